// What the fighters of a duel do of their own accord.
#ifndef SIM_MODES_DUEL_TACTICS_H
#define SIM_MODES_DUEL_TACTICS_H

#include "sim/command.h"

// The hero's footwork, and the charge pressing Attack.
void tactics_hero(Sim *sim);
// Whether a charge is waiting for the hero's stamina to return.
bool tactics_is_winded(const Sim *sim);
// The monster rests, closes in and attacks.
void tactics_foe(Sim *sim);
// Picks the monster's next attack, and how long it rests first.
void tactics_plan_foe(Sim *sim);

#endif
