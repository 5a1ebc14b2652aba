// The rune board and its commands.
#ifndef SIM_MODES_RUNES_H
#define SIM_MODES_RUNES_H

#include "sim/command.h"
#include "sim/visitor.h"

typedef struct RuneBoard {
    int32_t ticks;
} RuneBoard;

void runes_start(Sim *sim, bool own_all);
void runes_enter(Sim *sim);
// After a change of table or grid.
void runes_refit(Sim *sim);
void runes_hover(Sim *sim, const Command *command);
void runes_place(Sim *sim, const Command *command);
void runes_remove(Sim *sim, const Command *command);
void runes_clear(Sim *sim, const Command *command);
void runes_undo(Sim *sim, const Command *command);
void runes_forget_events(RuneBoard *runes);
void runes_visit(const Sim *sim, Visitor *visitor);

#endif
