#include "sim/modes/blitz.h"

#include "sim/sim.h"

void blitz_enter(Sim *sim) {
    (void)sim;
}

void blitz_step(Sim *sim) {
    (void)sim;
}

void blitz_visit(const Sim *sim, Visitor *visitor) {
    (void)sim;
    (void)visitor;
}
