// No clock, with levels and undo.
#ifndef SIM_MODES_ZEN_H
#define SIM_MODES_ZEN_H

#include "sim/command.h"
#include "sim/visitor.h"

typedef struct Zen {
    int32_t ticks;
} Zen;

void zen_enter(Sim *sim);
void zen_step(Sim *sim);
void zen_undo(Sim *sim, const Command *command);
void zen_visit(const Sim *sim, Visitor *visitor);

#endif
