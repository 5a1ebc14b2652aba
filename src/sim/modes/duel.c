#include "sim/modes/duel.h"

#include "sim/sim.h"

void duel_enter(Sim *sim) {
    (void)sim;
}

void duel_step(Sim *sim) {
    (void)sim;
}

void duel_visit(const Sim *sim, Visitor *visitor) {
    (void)sim;
    (void)visitor;
}
