#include "sim/modes/zen.h"

#include "sim/sim.h"

void zen_enter(Sim *sim) {
    (void)sim;
}

void zen_step(Sim *sim) {
    (void)sim;
}

void zen_undo(Sim *sim, const Command *command) {
    (void)sim;
    (void)command;
}

void zen_visit(const Sim *sim, Visitor *visitor) {
    (void)sim;
    (void)visitor;
}
