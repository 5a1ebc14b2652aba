#include "view/eased.h"

void eased_set(gr_motion *motion, Eased *eased, float value) {
    gr_tween_cancel(motion, eased->tween);
    eased->value = value;
}

void eased_to(gr_motion *motion, Eased *eased, float to, int64_t duration_us, gr_easing easing) {
    gr_tween_to(motion, &eased->tween, &eased->value, to, duration_us, easing);
}

void eased_fade(gr_motion *motion, Eased *eased, float from, int64_t delay_us, int64_t duration_us,
                gr_easing easing) {
    gr_tween_def def = gr_tween_default();
    def.target = &eased->value;
    def.from = eased->value = from;
    def.to = 0;
    def.delay_us = delay_us;
    def.duration_us = duration_us;
    def.easing = easing;
    if (!gr_tween_replace(motion, &eased->tween, &def)) {
        eased->value = 0;
    }
}
