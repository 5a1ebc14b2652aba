#include "sim/modes/runes.h"

#include "sim/sim.h"

void runes_start(Sim *sim, bool own_all) {
    (void)sim;
    (void)own_all;
}

void runes_enter(Sim *sim) {
    (void)sim;
}

void runes_refit(Sim *sim) {
    (void)sim;
}

void runes_hover(Sim *sim, const Command *command) {
    (void)sim;
    (void)command;
}

void runes_place(Sim *sim, const Command *command) {
    (void)sim;
    (void)command;
}

void runes_remove(Sim *sim, const Command *command) {
    (void)sim;
    (void)command;
}

void runes_clear(Sim *sim, const Command *command) {
    (void)sim;
    (void)command;
}

void runes_undo(Sim *sim, const Command *command) {
    (void)sim;
    (void)command;
}

void runes_forget_events(RuneBoard *runes) {
    (void)runes;
}

void runes_visit(const Sim *sim, Visitor *visitor) {
    (void)sim;
    (void)visitor;
}
