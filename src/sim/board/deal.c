#include "sim/board/deal.h"

// Enough for three colours on the largest board, with much to spare.
enum { UNTANGLE_TRIES = 20000 };

static void origins_reset(Origins *origins) {
    for (int32_t row = 0; row < BOARD_SIDE_MOST; row++) {
        for (int32_t column = 0; column < BOARD_SIDE_MOST; column++) {
            origins->of[row][column] = (Cell){row, column};
        }
    }
}

static void move_gems(BitBoard *gems, Origins *origins, Swap swap) {
    bitboard_swap(gems, swap);
    const Cell first = origins->of[swap.first.row][swap.first.column];
    origins->of[swap.first.row][swap.first.column] =
        origins->of[swap.second.row][swap.second.column];
    origins->of[swap.second.row][swap.second.column] = first;
}

Cell deal_pick(Dealer *dealer, Mask cells) {
    return mask_nth(cells, random_below(&dealer->random, mask_count(cells)));
}

static void recolour(Dealer *dealer, BitBoard *gems, Mask cells) {
    for (Cell cell; mask_take(&cells, &cell);) {
        Gem gem = bitboard_gem(gems, cell);
        gem.colour = (uint8_t)random_below(&dealer->random, dealer->colours);
        bitboard_put(gems, cell, gem);
    }
}

void deal_break_runs(Dealer *dealer, BitBoard *gems, Mask cells) {
    for (Mask matched; mask_any(matched = mask_and(bitboard_runs(gems).cells, cells));) {
        recolour(dealer, gems, matched);
    }
}

void deal_anew(Dealer *dealer, BitBoard *gems, Mask cells) {
    do {
        recolour(dealer, gems, cells);
        deal_break_runs(dealer, gems, cells);
    } while (bitboard_is_dead(gems));
}

static void scramble(Dealer *dealer, BitBoard *gems, Origins *origins) {
    Mask left = bitboard_filled(gems);
    for (Cell cell; mask_take(&left, &cell);) {
        move_gems(gems, origins, (Swap){cell, deal_pick(dealer, mask_or(left, mask_of(cell)))});
    }
}

// With few colours, a board without a match hardly ever comes up by chance. So this swaps a gem of
// a run with any other, and keeps the swap unless it leaves more gems in runs.
static bool untangle(Dealer *dealer, BitBoard *gems, Origins *origins) {
    const Mask cells = bitboard_filled(gems);
    for (int32_t tries = 0; tries < UNTANGLE_TRIES; tries++) {
        const Mask matched = bitboard_runs(gems).cells;
        if (!mask_any(matched) && !bitboard_is_dead(gems)) {
            return true;
        }
        Swap swap = {.first = deal_pick(dealer, mask_any(matched) ? matched : cells)};
        swap.second = deal_pick(dealer, cells);
        move_gems(gems, origins, swap);
        if (mask_count(bitboard_runs(gems).cells) > mask_count(matched)) {
            move_gems(gems, origins, swap);
        }
    }
    return false;
}

void deal_shuffle(Dealer *dealer, BitBoard *gems, Origins *origins) {
    const BitBoard dead = *gems;
    origins_reset(origins);
    scramble(dealer, gems, origins);
    if (!untangle(dealer, gems, origins)) {
        *gems = dead;
        origins_reset(origins);
        deal_anew(dealer, gems, mask_without(bitboard_filled(gems), bitboard_specials(gems)));
    }
}

static uint32_t next_colour(Dealer *dealer) {
    if (dealer->script_used < dealer->script_count) {
        return dealer->script[dealer->script_used++];
    }
    return (uint32_t)random_below(&dealer->random, dealer->colours);
}

void deal_refill(Dealer *dealer, BitBoard *gems, Mask holes) {
    for (int32_t word = 0; word < MASK_WORDS; word++) {
        // Each pass fills the lowest hole of the leftmost column that has one.
        for (uint64_t left = holes.words[word]; left;) {
            const uint64_t lowest_holes = left & ~(left >> 1);
            const uint64_t hole = lowest_holes & -lowest_holes;
            const uint32_t code = next_colour(dealer) + 1;
            for (int32_t plane = 0; plane < COLOUR_PLANES; plane++) {
                gems->planes[plane].words[word] |= hole * (code >> plane & 1);
            }
            left ^= hole;
        }
    }
}

uint64_t dealer_digest(const Dealer *dealer) {
    uint64_t digest = digest_add(dealer->random.state, dealer->colours);
    for (int32_t i = dealer->script_used; i < dealer->script_count; i++) {
        digest = digest_add(digest, dealer->script[i]);
    }
    return digest;
}
