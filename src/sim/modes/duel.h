// Matches bank a charge, the charge strikes a monster, and the player keeps the hero alive. Each
// win is a rung up a ladder that begins again, harder, after its last monster.
#pragma once

#include "base/random.h"
#include "sim/command.h"
#include "sim/row.h"
#include "sim/ticks.h"
#include "sim/visitor.h"

typedef enum DuelOutcome { DUEL_UNDECIDED, DUEL_WON, DUEL_LOST } DuelOutcome;

// What the first fight asks the player to try.
typedef enum LessonStep {
    LESSON_NONE,
    LESSON_MATCH, // the monster waits until a match has struck it
    LESSON_DODGE,
    LESSON_GUARD,
    LESSON_MOVE,
} LessonStep;

typedef struct DuelTally {
    int32_t dodges;
    int32_t blocks;
    int32_t parries;
    int32_t wounds; // blows that hurt the hero
} DuelTally;

typedef struct Duel {
    int32_t rung; // being fought, from 0
    int32_t lap;  // times that the whole ladder has been climbed before it
    int32_t ladder_length;
    Tick ticks; // of fighting
    DuelOutcome outcome;
    Tick aftermath;       // since the outcome
    Tick ready;           // left of the pause with which it opens
    int32_t rune_won;     // its id, or 0
    int32_t unused_runes; // when it was decided, besides the prize
    DuelTally tally;

    LessonStep lesson;
    Tick lesson_ticks;  // in this step
    int32_t soft_blows; // that the monster has left to swing before the fight is in earnest

    bool steered;      // the player has moved the hero, so footwork is no longer automatic
    Tick unsteered;    // for which a charge has waited since the player let go
    Tick foe_rest;     // until the monster goes for its next attack
    NameKey foe_input; // which that is
    Random random;
} Duel;

const Duel *duel_state(const Sim *sim);
// Whether a charge is waiting for the hero's stamina to return.
bool duel_is_winded(const Sim *sim);
// Whether the fighters take only every other step, at the gentle pace.
bool duel_is_slowed(const Sim *sim);
