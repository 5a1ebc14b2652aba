#include "sim/modes/hero_commands.h"

#include "sim/sim.h"

void hero_move(Sim *sim, const Command *command) {
    (void)sim;
    (void)command;
}

void hero_gait(Sim *sim, const Command *command) {
    (void)sim;
    (void)command;
}

void hero_press(Sim *sim, const Command *command) {
    (void)sim;
    (void)command;
}

void hero_release(Sim *sim, const Command *command) {
    (void)sim;
    (void)command;
}

void hero_stance(Sim *sim, const Command *command) {
    (void)sim;
    (void)command;
}

void hero_weapon(Sim *sim, const Command *command) {
    (void)sim;
    (void)command;
}
