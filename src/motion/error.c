#include "motion/state.h"

gr_error gr_motion_error(const gr_motion *motion) {
    return motion->error;
}

const char *gr_error_text(gr_error error) {
    switch (error) {
    case GR_OK: return "no error";
    case GR_ERROR_TWEENS_FULL: return "the pool of tweens is full";
    case GR_ERROR_DETAILED_TWEENS_FULL: return "the pool of detailed tweens is full";
    case GR_ERROR_SEQUENCES_FULL: return "the pool of sequences is full";
    case GR_ERROR_SEQUENCE_STEPS_FULL: return "the pool of sequence steps is full";
    case GR_ERROR_WIDGETS_FULL: return "the pool of widgets is full";
    case GR_ERROR_INVALID: return "a value is out of its range";
    case GR_ERROR_ENDLESS: return "the loop would never end";
    case GR_ERROR_NESTED_STEP: return "a step was asked for inside a step";
    }
    return "unknown error";
}
