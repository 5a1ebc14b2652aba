#include "sim/modes/yard.h"

#include "sim/sim.h"

void yard_enter(Sim *sim) {
    (void)sim;
}

void yard_step(Sim *sim) {
    (void)sim;
}

void yard_hit(Sim *sim, const Command *command) {
    (void)sim;
    (void)command;
}

void yard_strike(Sim *sim, const Command *command) {
    (void)sim;
    (void)command;
}
