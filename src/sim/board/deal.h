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

void origins_reset(Origins *origins);
void origins_swap(Origins *origins, Swap swap);

// Each of these three leaves a board with no match and a legal move.
BitBoard deal_board(Dealer *dealer, Mask cells);
// Keeps the same gems, or where they allow no such board, the same specials.
void deal_shuffle(Dealer *dealer, BitBoard *gems, Origins *origins);
// Moves few gems, and none on a board that is like that already.
void deal_mend(Dealer *dealer, BitBoard *gems, Origins *origins);

// Fills the empty cells column by column from the left, lowest first. With `calm`, no colour that
// the generator picks makes a run.
void deal_refill(Dealer *dealer, BitBoard *gems, Mask holes, bool calm);

#endif
