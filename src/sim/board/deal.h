// Where gems come from: first boards, shuffles and refills.
#ifndef SIM_BOARD_DEAL_H
#define SIM_BOARD_DEAL_H

#include "sim/board/bitboard.h"
#include "sim/random.h"

typedef struct Dealer {
    Random random;
    int32_t colours;
    const uint8_t *script; // the colours of the first new gems; must outlast the dealer
    int32_t script_count;
    int32_t script_used;
} Dealer;

// For each cell, where its gem was before.
typedef struct Origins {
    Cell of[BOARD_SIDE_MOST][BOARD_SIDE_MOST];
} Origins;

// One of these cells, of which there must be some.
Cell deal_pick(Dealer *dealer, Mask cells);

// Gives these cells plain gems, so that the board has no match and a legal move.
void deal_anew(Dealer *dealer, BitBoard *gems, Mask cells);
// Gives a dead board no match and a legal move: with the same gems, or else the same specials.
void deal_shuffle(Dealer *dealer, BitBoard *gems, Origins *origins);
// Fills the holes at the top, column by column from the left and lowest first.
void deal_refill(Dealer *dealer, BitBoard *gems, Mask holes);
// Gives other colours to those of these cells that are in a run, until none is.
void deal_break_runs(Dealer *dealer, BitBoard *gems, Mask cells);
uint64_t dealer_digest(const Dealer *dealer);

#endif
