// What Blitz, Zen and Duel share: a board, a score and a review.
#pragma once

#include "match/review.h"
#include "sim/board.h"
#include "sim/mode.h"
#include "sim/progress.h"

typedef struct RoundStats {
    int32_t moves; // swaps that stayed
    int32_t gems;
    int32_t specials;
    int32_t best_cascade;
    int32_t best_combo; // Blitz only
} RoundStats;

// After a step, `board.outcome` says what it cleared, colour by colour.
typedef struct Round {
    Board board;
    BoardKind kind;
    BoardEvents events;
    int64_t score;
    RoundStats stats;
    Review review;
    bool open;    // swaps are taken; a mode may clear this
    bool started; // a swap has been taken
} Round;

// Starts a round from the settings as they are now, `sim->round_seed` and `sim->opening`.
void round_begin(Sim *sim);
// The same, going on from a saved game, unless the opening has a board.
void round_resume(Sim *sim, const ZenGame *game);
// The same on a board of the mode's own making. `settings` give the timing.
void round_begin_match(Sim *sim, const Settings *settings, const Match *match);
void round_step(Sim *sim);
// Its tweens are gone: whatever was moving counts as arrived, without a refresh.
void round_close(Round *round);

SwapAnswer round_ask_swap(const Round *round, Swap swap);
void round_swap(Sim *sim, const Command *command);
// For a mode's `hint`: the best swap that is allowed now, or the one that is worth least, which
// gets a player going and wins them nothing.
Hint round_best_hint(const Sim *sim);
Hint round_plain_hint(const Sim *sim);
// The statistics of any round with a board, and one of the mode's own.
Result round_result(const Round *round, const char *heading, Stat own);
void round_announce(Round *round, BoardEventKind kind, int32_t count);
void round_forget_events(Round *round);
void round_visit(const Sim *sim, Visitor *visitor);
