// The bot fighting on one rung of the ladder, for the tests and the benchmark.
#pragma once

#include "sim/bot.h"
#include "sim/modes/duel.h"
#include "sim/sim.h"

typedef struct DuelPlan {
    const Tables *tables;
    int32_t rung;
    HeroStyle style;
    Weapon weapon;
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
