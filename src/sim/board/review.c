#include "sim/board/review.h"

// A much better move makes this many times the points, and this many more.
enum { MISS_RATIO = 2, MISS_POINTS = 100 };

static int32_t points_missed(const Miss *miss) {
    return miss->better.points - miss->played.points;
}

// With a swap or a run still to be cleared, nobody could say which board to show.
static bool can_be_judged(const Board *board) {
    return board_is_at_rest(board) ||
           (board->waiting_count == 0 && !mask_any(bitboard_runs(&board->gems).cells));
}

// Makes room in the order, and returns NULL for a miss too small to have a place.
static Miss *place_for(Review *review, int32_t missed) {
    int32_t place = review->count;
    for (; place > 0 && points_missed(&review->misses[place - 1]) < missed; place--) {
        if (place < REVIEW_CAPACITY) {
            review->misses[place] = review->misses[place - 1];
        }
    }
    review->count = min_i32(review->count + 1, REVIEW_CAPACITY);
    return place < REVIEW_CAPACITY ? &review->misses[place] : NULL;
}

void review_judge(Review *review, const Board *board, Swap swap, int32_t number) {
    if (!can_be_judged(board)) {
        return;
    }
    const Sight sight = finder_look(board);
    const ValuedSwap played = {swap, finder_value(&sight, swap)};
    if (played.points == 0) {
        return; // a slip, which is taken back and loses no move
    }
    const ValuedSwap better = finder_best(&sight);
    if (better.points < max_i32(played.points * MISS_RATIO, played.points + MISS_POINTS)) {
        return;
    }
    Miss *miss = place_for(review, better.points - played.points);
    if (miss) {
        *miss = (Miss){board_grid(board), number, played, better};
    }
}

uint64_t review_digest(const Review *review) {
    uint64_t digest = 0;
    for (const Miss *miss = review->misses; miss != review->misses + review->count; miss++) {
        digest = digest_add(digest_add(digest, miss->number), points_missed(miss));
        digest = swap_digest(digest, miss->better.swap);
    }
    return digest;
}
