#include "sim/modes/round.h"

#include "sim/sim.h"

void round_swap(Sim *sim, const Command *command) {
    (void)sim;
    (void)command;
}

void round_close(Round *round) {
    (void)round;
}

void round_forget_events(Round *round) {
    (void)round;
}

void round_visit(const Sim *sim, Visitor *visitor) {
    (void)sim;
    (void)visitor;
}
