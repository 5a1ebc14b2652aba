// The designer's bench.
#ifndef SIM_MODES_YARD_H
#define SIM_MODES_YARD_H

#include "sim/command.h"
#include "sim/visitor.h"

typedef struct Yard {
    int32_t ticks;
} Yard;

void yard_enter(Sim *sim);
void yard_step(Sim *sim);
void yard_hit(Sim *sim, const Command *command);
void yard_strike(Sim *sim, const Command *command);

#endif
