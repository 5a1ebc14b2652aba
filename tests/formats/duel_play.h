// The bot fighting on one rung of the ladder, for the tests and the benchmark.
#pragma once

#include "sim/bot.h"
#include "sim/modes/duel.h"
#include "sim/sim.h"

// Keys pressed to a beat, whatever the monster does.
typedef enum Rhythm {
    RHYTHM_NONE,
    RHYTHM_DODGE,
    RHYTHM_SIDESTEP, // W and S in turn
    RHYTHM_PACE,     // A and D in turn
    RHYTHM_TAP_GUARD,
    RHYTHM_HOLD_GUARD, // for half of each beat
    RHYTHM_MIXED,      // a dodge and a guard in turn
    RHYTHM_COUNT
} Rhythm;

typedef struct DuelPlan {
    const Tables *tables;
    int32_t rung;
    HeroStyle style;
    Weapon weapon;
    Rhythm rhythm; // in place of the style
    Tick beat;
    Tick swap_period; // the bot looks at the board once in this many ticks; 2 if 0
    bool gentle;
} DuelPlan;

// Sums over the fights.
typedef struct DuelRecord {
    int32_t wins;
    int32_t health; // that the hero had left, in whole points
    Tick ticks;
    DuelTally tally;
} DuelRecord;

// The caller destroys it.
Sim *duel_play_open(const DuelPlan *plan, uint64_t seed);
// One fight for each seed from 1. The bot swaps at half its usual pace, about once in two and a
// half seconds, as a person does who also has a monster to watch.
DuelRecord duel_play(const DuelPlan *plan, int32_t fights);
// The wins of the plan's rhythm at the beat that does best, swapping at the bot's full pace.
int32_t duel_play_blind(DuelPlan plan, int32_t fights);
