// The player's say over the hero.
#pragma once

#include "sim/command.h"
#include "sim/row.h"
#include "sim/ticks.h"

CommandHandler hero_move, hero_gait, hero_press, hero_release, hero_stance, hero_weapon;

// A mode adds COMMAND_PRESS itself.
#define HERO_COMMANDS                                                                         \
    [COMMAND_MOVE] = hero_move, [COMMAND_GAIT] = hero_gait, [COMMAND_RELEASE] = hero_release, \
    [COMMAND_STANCE] = hero_stance, [COMMAND_WEAPON] = hero_weapon

// How a dodge pressed now would meet the foe's coming blow. The cue, the hand on the hero and the
// bot all go by this.

// A roll protects for 0.3 s, which is over before someone watching the board can react to a cue.
// So in a duel the cue comes this much sooner, and a press in that time is held back.
enum { DODGE_HOLD_TICKS = 350 / TICK_MS };

typedef enum DodgeTiming {
    DODGE_NEEDLESS, // no blow is coming, or the hero has no dodge that stops it
    DODGE_EARLY,
    DODGE_SOON, // it would work within DODGE_HOLD_TICKS; never in the yard
    DODGE_NOW,
    DODGE_LATE,
} DodgeTiming;

DodgeTiming dodge_timing(const Sim *sim);
// Whether a guard raised now would have its Parry window open as the coming blow lands.
bool parry_is_timely(const Sim *sim);
// With no direction held a dodge goes forward, into the foe. So when a duel's blow is coming, this
// gives the sign of a y to hold for the press, towards the middle of the floor. Otherwise it is 0.
int32_t dodge_sidestep(const Sim *sim);

static inline bool dodge_is_cued(DodgeTiming timing) {
    return timing == DODGE_SOON || timing == DODGE_NOW;
}
