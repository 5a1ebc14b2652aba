// Sixty seconds against the clock.
#ifndef SIM_MODES_BLITZ_H
#define SIM_MODES_BLITZ_H

#include "sim/command.h"
#include "sim/visitor.h"

typedef struct Blitz {
    int32_t ticks;
} Blitz;

void blitz_enter(Sim *sim);
void blitz_step(Sim *sim);
void blitz_visit(const Sim *sim, Visitor *visitor);

#endif
