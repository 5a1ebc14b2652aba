// The sim's clock. The state at tick T is the state after T steps.
#pragma once

#include "base/basics.h"

typedef int32_t Tick;

enum {
    US_PER_MS = 1000,
    TICK_MS = 10,
    TICK_US = TICK_MS * US_PER_MS,
    TICKS_PER_SECOND = 1000 / TICK_MS,
    LAST_TICK = 7 * 24 * 60 * 60 * TICKS_PER_SECOND, // a week: the longest recording
};

static inline Tick ticks_from_ms_rounded_up(int32_t ms) {
    return divide_up(ms, TICK_MS);
}
