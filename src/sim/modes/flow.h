// Going from screen to screen, and the commands that belong to no one mode.
#ifndef SIM_MODES_FLOW_H
#define SIM_MODES_FLOW_H

#include "sim/command.h"

void flow_open(Sim *sim, const Command *command);
void flow_daily(Sim *sim, const Command *command);
void flow_again(Sim *sim, const Command *command);
void flow_finish(Sim *sim, const Command *command);
void flow_settle(Sim *sim, const Command *command);
void flow_pause(Sim *sim, const Command *command);
void flow_resume(Sim *sim, const Command *command);
void flow_set(Sim *sim, const Command *command);
void flow_tables(Sim *sim, const Command *command);

// Whether the moves made so far would still earn something if the player did no more.
bool flow_is_earning(const Sim *sim);
// Steps the screen that is showing.
void flow_step(Sim *sim);
// A mode calls this when its round is over. Its state stays for the result to show.
void flow_show_result(Sim *sim);

#endif
