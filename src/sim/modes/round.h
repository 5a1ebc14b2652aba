// What Blitz, Zen and Duel share: a board, a score and a review.
#ifndef SIM_MODES_ROUND_H
#define SIM_MODES_ROUND_H

#include "sim/command.h"
#include "sim/visitor.h"

typedef struct Round {
    int32_t ticks;
} Round;

void round_swap(Sim *sim, const Command *command);
// Its tweens are gone: whatever was moving counts as arrived, without a refresh.
void round_close(Round *round);
void round_forget_events(Round *round);
void round_visit(const Sim *sim, Visitor *visitor);

#endif
