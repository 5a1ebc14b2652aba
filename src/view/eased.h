// A number that moves for show, with the tween that moves it. It starts zeroed, and must stay where
// it is in memory while it moves.
#ifndef VIEW_EASED_H
#define VIEW_EASED_H

#include <gemreel/motion.h>

typedef struct Eased {
    float value;
    gr_tween tween;
} Eased;

// Stops it there.
void eased_set(gr_motion *motion, Eased *eased, float value);
// Heads for `to`, unless it is on its way already, so this may be called in every frame.
void eased_to(gr_motion *motion, Eased *eased, float to, int64_t duration_us, gr_easing easing);
// Sets it to `from` now, and takes it to 0 after the delay.
void eased_fade(gr_motion *motion, Eased *eased, float from, int64_t delay_us, int64_t duration_us,
                gr_easing easing);

#endif
