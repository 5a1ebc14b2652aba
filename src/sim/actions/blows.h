// Whom a Hit window reaches, and what a blow does to a fighter.
#ifndef SIM_ACTIONS_BLOWS_H
#define SIM_ACTIONS_BLOWS_H

#include "sim/actions/arena.h"

// A blow lands now. `stagger_time` is in milliseconds, and 0 for an ordinary one.
void blow_land(Arena *arena, Side victim, int32_t damage, int32_t stagger_time);
// Lets the fighter's open Hit window land, once, if the other is in its reach.
void blow_swing(Arena *arena, Side side);

#endif
