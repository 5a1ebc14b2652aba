#include "sim/actions/arena.h"

#include "sim/sim.h"

void arena_change_tables(Sim *sim) {
    (void)sim;
}

void arena_forget_events(Arena *arena) {
    (void)arena;
}

void arena_visit(const Sim *sim, Visitor *visitor) {
    (void)sim;
    (void)visitor;
}
