#include "match/review.h"

#include <stddef.h>

// A much better move makes this many times the points, and this many more.
enum { MISS_RATIO = 2, MISS_POINTS = 200 };

static int32_t points_missed(const Miss *miss) {
    return miss->better.points - miss->played.points;
}

// A swap's columns and gems, which stay the same when the gems fall together. Never 0.
static uint32_t chance_of(const BoardSnapshot *snapshot, Swap swap) {
    const Cell cells[] = {swap.first, swap.second};
    uint32_t chance = 1;
    for (int32_t i = 0; i < COUNT_OF(cells); i++) {
        const Gem gem = bitboard_gem(&snapshot->match.gems, cells[i]);
        chance = chance << 12 | (uint32_t)(cells[i].column << 8 | gem.colour << 4 | gem.special);
    }
    return chance;
}

static void forget_gone_chances(Review *review, const BoardSnapshot *snapshot) {
    SwapList list;
    finder_list(&snapshot->match, (Mask){0}, &list);
    for (Miss *miss = review->misses; miss != review->misses + review->count; miss++) {
        bool stands = false;
        for (int32_t i = 0; i < list.count && miss->chance && !stands; i++) {
            stands = chance_of(snapshot, list.items[i]) == miss->chance;
        }
        miss->chance = stands ? miss->chance : 0;
    }
}

static bool is_listed(const Review *review, uint32_t chance) {
    for (int32_t i = 0; i < review->count; i++) {
        if (review->misses[i].chance == chance) {
            return true;
        }
    }
    return false;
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

void review_judge(Review *review, const BoardSnapshot *snapshot, const GemGrid *grid, Swap swap,
                  int32_t number) {
    const ValuedSwap played = {swap, finder_value(snapshot, swap)};
    if (played.points == 0) {
        return; // a slip, which is taken back and loses no move
    }
    forget_gone_chances(review, snapshot);
    const ValuedSwap better = finder_best(snapshot);
    if (better.points < max_i32(played.points * MISS_RATIO, played.points + MISS_POINTS)) {
        return;
    }
    const uint32_t chance = chance_of(snapshot, better.swap);
    Miss *miss =
        is_listed(review, chance) ? NULL : place_for(review, better.points - played.points);
    if (miss) {
        *miss = (Miss){*grid, number, played, better, chance};
    }
}

uint64_t review_digest(const Review *review) {
    uint64_t digest = 0;
    for (const Miss *miss = review->misses; miss != review->misses + review->count; miss++) {
        digest = digest_add(digest_add(digest, miss->number), points_missed(miss));
        digest = swap_digest(digest_add(digest, miss->chance), miss->better.swap);
    }
    return digest;
}
