/* The inside of a gr_motion. Functions that the library's files share begin with gr_, like the
 * public ones, so that they cannot clash with a program's own. */
#ifndef MOTION_STATE_H
#define MOTION_STATE_H

#include "motion/lanes.h"
#include "motion/roster.h"
#include "motion/sequences.h"
#include "motion/tweens.h"
#include "motion/widgets.h"

typedef enum StepPhase { BETWEEN_STEPS, ADVANCING, CALLING_HANDLERS } StepPhase;

struct gr_motion {
    int64_t now;
    StepPhase phase;
    bool destroyed; /* from inside a step, which frees it on the way out */
    gr_error error;
    uint32_t last_serial, last_owner;
    size_t bytes;
    Tweens tweens;
    Sequences sequences;
    Widgets widgets;
};

/* Counts up for each thing made, skipping 0. It tells a stale id from a live one in the same slot,
 * and says which of two tweens was started first. */
static inline uint32_t next_number(uint32_t *last) {
    if (++*last == 0) {
        *last = 1;
    }
    return *last;
}

/* Returns `condition`, and records the error if that is false. */
static inline bool require(gr_motion *motion, bool condition, gr_error error) {
    if (!condition) {
        motion->error = error;
    }
    return condition;
}

#endif
