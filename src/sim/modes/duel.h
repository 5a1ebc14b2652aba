// Matches strike a monster.
#ifndef SIM_MODES_DUEL_H
#define SIM_MODES_DUEL_H

#include "sim/command.h"
#include "sim/visitor.h"

typedef struct Duel {
    int32_t ticks;
} Duel;

void duel_enter(Sim *sim);
void duel_step(Sim *sim);
void duel_visit(const Sim *sim, Visitor *visitor);

#endif
