/* Questions about one tween. */
#include "motion/state.h"

bool gr_tween_is_some(gr_tween tween) {
    return tween.serial != 0;
}

bool gr_tween_equal(gr_tween a, gr_tween b) {
    return a.index == b.index && a.serial == b.serial;
}

int64_t gr_tween_remaining_us(const gr_motion *motion, gr_tween tween) {
    const Slot *slot = tweens_find(&motion->tweens, tween);
    if (slot == NULL) {
        return 0;
    }
    return time_until(tweens_end(&motion->tweens, slot), motion->now);
}

bool gr_tween_is_active(const gr_motion *motion, gr_tween tween) {
    return gr_tween_remaining_us(motion, tween) > 0;
}

static Value sample(const gr_motion *motion, gr_tween tween, int64_t ahead_us) {
    const Slot *slot = tweens_find(&motion->tweens, tween);
    if (slot == NULL) {
        return (Value){{0}};
    }
    const Timeline timeline = gr_tweens_unpack(&motion->tweens, slot);
    const int64_t ahead = earlier(later(ahead_us, -GR_MAX_US), GR_MAX_US);
    return gr_timeline_value(&timeline, motion->now + ahead);
}

float gr_tween_sample(const gr_motion *motion, gr_tween tween, int64_t ahead_us) {
    return sample(motion, tween, ahead_us).channel[0];
}

gr_vec2 gr_tween_sample_vec2(const gr_motion *motion, gr_tween tween, int64_t ahead_us) {
    return value_as_vec2(sample(motion, tween, ahead_us));
}

gr_color gr_tween_sample_color(const gr_motion *motion, gr_tween tween, int64_t ahead_us) {
    return gr_value_as_color(sample(motion, tween, ahead_us));
}
