// Sixty seconds against the clock.
#pragma once

#include "sim/command.h"
#include "sim/ticks.h"
#include "sim/visitor.h"

enum {
    BLITZ_TICKS = 60 * TICKS_PER_SECOND,
    BLITZ_COMBO_TICKS = 3 * TICKS_PER_SECOND,
    BLITZ_FEVER_TICKS = 6 * TICKS_PER_SECOND,
    BLITZ_MULTIPLIER_MAX = 9,
    BLITZ_METER_FULL = 1000,
    BLITZ_GAUGE_FULL = 100,
};

typedef enum BlitzPhase {
    BLITZ_READY, // the first swap starts the clock
    BLITZ_RUNNING,
    BLITZ_TIME_UP, // the last cascade finishes
    BLITZ_LAST_HURRAH,
} BlitzPhase;

typedef struct Blitz {
    BlitzPhase phase;
    Tick ticks_left;    // of BLITZ_TICKS
    int32_t multiplier; // of all points; each match of more than three by a swap adds 1
    int32_t combo;      // moves in quick succession
    Tick combo_ticks;   // left in which to add to it, of BLITZ_COMBO_TICKS
    int32_t meter;      // towards fever, of BLITZ_METER_FULL; runs down from full during it
    Tick fever_ticks;   // left, of BLITZ_FEVER_TICKS; 0 without fever
    int32_t gauge;      // towards a bomb, of BLITZ_GAUGE_FULL; stays 0 with specials off
} Blitz;

// What matches pay now: fever adds 1.
static inline int32_t blitz_multiplier(const Blitz *blitz) {
    return blitz->multiplier + (blitz->fever_ticks > 0);
}

const Blitz *blitz_state(const Sim *sim);
