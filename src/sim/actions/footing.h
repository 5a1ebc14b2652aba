// How a fighter gets about: its own feet, root motion, and which way it faces.
#ifndef SIM_ACTIONS_FOOTING_H
#define SIM_ACTIONS_FOOTING_H

#include "sim/actions/fighter.h"

// The larger of the two decides, and x wins a tie. +x is Forward and +y is Left.
Direction footing_direction(Spot stick);
// Any way but (0, 0) is taken at the gait's full speed.
void footing_steer(Fighter *fighter, Spot way);
// How far an animation's root motion has gone by a time.
int32_t footing_root_distance(const Choice *choice, int64_t time_us);

// One step, by the windows that are open at its start. The caller keeps it within bounds.
void footing_move(Fighter *fighter);
void footing_turn(Fighter *fighter, Spot foe);

#endif
