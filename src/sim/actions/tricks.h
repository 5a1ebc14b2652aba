// Where a fight meets the board: the foe's tricks, what matches earn the hero, and the runes that
// change the rules. Duel uses all of it, and so does the yard against a monster.
#pragma once

#include "sim/actions/action_tables.h"
#include "sim/command.h"

// Call once the arena is open and the round has begun.
void tricks_begin(Sim *sim);
// Call after the board and the arena have each taken their step.
void tricks_step(Sim *sim);
// Whether the foe may change the board.
bool tricks_are_in_play(const Sim *sim);

// What the board earns with the weapon in hand, for each of SOURCE_COUNT.
const Gain *gains_in_force(const Sim *sim);
// Gives the hero what the board's last step earned.
void gains_collect(Sim *sim);
