// The moves of a round at which a much better one was on the board, gathered as they are played.
#pragma once

#include "match/finder.h"

enum { REVIEW_CAPACITY = 5 };

typedef struct Miss {
    GemGrid grid;   // before the move
    int32_t number; // of the move, from 1
    ValuedSwap played;
    ValuedSwap better;
    uint32_t chance; // tells the better swap again as it falls; 0 once it has left the board
} Miss;

// The most points missed come first.
typedef struct Review {
    Miss misses[REVIEW_CAPACITY];
    int32_t count;
} Review;

// Call just before the swap is made. `grid` is the board to show for it.
void review_judge(Review *review, const BoardSnapshot *snapshot, const GemGrid *grid, Swap swap,
                  int32_t number);
uint64_t review_digest(const Review *review);
