// The player's say over the hero.
#ifndef SIM_MODES_HERO_COMMANDS_H
#define SIM_MODES_HERO_COMMANDS_H

#include "sim/actions/kinds.h"
#include "sim/command.h"

void hero_move(Sim *sim, const Command *command);
void hero_gait(Sim *sim, const Command *command);
void hero_press(Sim *sim, const Command *command);
void hero_release(Sim *sim, const Command *command);
void hero_stance(Sim *sim, const Command *command);
void hero_weapon(Sim *sim, const Command *command);

#endif
