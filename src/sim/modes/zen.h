// No clock, with levels and undo.
#ifndef SIM_MODES_ZEN_H
#define SIM_MODES_ZEN_H

#include "sim/round.h"

enum { ZEN_UNDO_DEPTH = 256 };

// All that an undo puts back.
typedef struct ZenStep {
    BitBoard gems;
    Dealer dealer;
    int64_t score;
    RoundStats stats;
    Review review;
    uint64_t digest; // of this step and those before it
} ZenStep;

typedef struct Zen {
    ZenStep steps[ZEN_UNDO_DEPTH + 1]; // a ring of the times that the board came to rest
    int32_t newest;
    int32_t undos; // steps before the newest
} Zen;

typedef struct ZenLevel {
    int32_t number; // from 1
    int64_t earned; // points since it began
    int64_t needed; // points from its beginning to the next
} ZenLevel;

void zen_enter(Sim *sim);
void zen_step(Sim *sim);
ZenLevel zen_level(int64_t score);
// Only a board at rest goes back; `zen.undos` says whether there is a move to take back at all.
bool zen_can_undo(const Sim *sim);
void zen_undo(Sim *sim, const Command *command);
bool zen_is_earning(const Sim *sim);
void zen_visit(const Sim *sim, Visitor *visitor);

#endif
