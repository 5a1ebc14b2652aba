// The move finder that the hint, the review and the bot share. It values a swap by the points that
// it is sure to make, before any bonus: cascades count, and gems that have yet to appear do not.
#pragma once

#include "match/match.h"

typedef struct ValuedSwap {
    Swap swap;
    int32_t points;
} ValuedSwap;

// Two specials are listed both ways round, since they go off at the second cell.
enum { SWAP_LIST_CAPACITY = 4 * BOARD_CELLS_MAX };

typedef struct SwapList {
    Swap items[SWAP_LIST_CAPACITY];
    int32_t count;
} SwapList;

// What a player can see of a board, and use.
typedef struct BoardSnapshot {
    Match match;
    Mask busy;
} BoardSnapshot;

// `unseen` are new gems that are still on their way in, and `busy` those that cannot be swapped
// yet.
BoardSnapshot finder_look(const Match *match, Mask unseen, Mask busy);
// The legal swaps of pieces that are not busy.
void finder_list(const Match *match, Mask busy, SwapList *list);
// 0 for a swap that would be taken back.
int32_t finder_value(const BoardSnapshot *snapshot, Swap swap);
// Worth 0 points when there is none.
ValuedSwap finder_best(const BoardSnapshot *snapshot);
ValuedSwap finder_plainest(const BoardSnapshot *snapshot);
