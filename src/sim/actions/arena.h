// The hero and a foe.
#ifndef SIM_ACTIONS_ARENA_H
#define SIM_ACTIONS_ARENA_H

#include "sim/command.h"
#include "sim/visitor.h"

typedef struct Arena {
    int32_t ticks;
} Arena;

// sim->tables has just changed.
void arena_change_tables(Sim *sim);
void arena_forget_events(Arena *arena);
void arena_visit(const Sim *sim, Visitor *visitor);

#endif
