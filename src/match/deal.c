#include "match/deal.h"

// Enough for three colours on the largest board, with much to spare.
enum { UNTANGLE_TRIES = 20000 };
// Only terrain can make these run out.
enum { RECOLOUR_TRIES = 1000, DEAL_TRIES = 300 };

static void origins_reset(Origins *origins) {
    for (int32_t row = 0; row < BOARD_SIDE_MAX; row++) {
        for (int32_t column = 0; column < BOARD_SIDE_MAX; column++) {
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
        gem.special = gem.special == SPECIAL_EMPTY ? SPECIAL_NONE : gem.special;
        gem.colour = (uint8_t)random_below(&dealer->random, dealer->colours);
        bitboard_put(gems, cell, gem);
    }
}

bool deal_break_runs(Match *match, Mask cells) {
    for (int32_t tries = 0; tries < RECOLOUR_TRIES; tries++) {
        const Mask matched = mask_and(bitboard_runs(&match->gems).cells, cells);
        if (!mask_any(matched)) {
            return true;
        }
        recolour(&match->dealer, &match->gems, matched);
    }
    return false;
}

bool deal_anew(Match *match, Mask cells) {
    for (int32_t tries = 0; tries < DEAL_TRIES; tries++) {
        recolour(&match->dealer, &match->gems, cells);
        if (!deal_break_runs(match, cells)) {
            return false;
        }
        if (!match_is_dead(match)) {
            return true;
        }
    }
    return false;
}

static void scramble(Match *match, Mask left, Origins *origins) {
    for (Cell cell; mask_take(&left, &cell);) {
        move_gems(&match->gems, origins,
                  (Swap){cell, deal_pick(&match->dealer, mask_or(left, mask_of(cell)))});
    }
}

// With few colours, a board without a run hardly ever comes up by chance. So this swaps a gem of a
// run with any other, and keeps the swap unless it leaves more gems in runs.
static bool untangle(Match *match, Mask cells, Origins *origins) {
    BitBoard *gems = &match->gems;
    for (int32_t tries = 0; tries < UNTANGLE_TRIES; tries++) {
        const Mask matched = mask_and(bitboard_runs(gems).cells, cells);
        if (!mask_any(matched) && !match_is_dead(match)) {
            return true;
        }
        Swap swap = {.first = deal_pick(&match->dealer, mask_any(matched) ? matched : cells)};
        swap.second = deal_pick(&match->dealer, cells);
        move_gems(gems, origins, swap);
        if (mask_count(mask_and(bitboard_runs(gems).cells, cells)) > mask_count(matched)) {
            move_gems(gems, origins, swap);
        }
    }
    return false;
}

bool deal_shuffle(Match *match, Origins *origins) {
    const BitBoard dead = match->gems;
    const Mask cells = mask_and(match_loose(match), bitboard_gems(&dead));
    origins_reset(origins);
    scramble(match, cells, origins);
    if (mask_any(cells) && untangle(match, cells, origins)) {
        return true;
    }
    match->gems = dead;
    origins_reset(origins);
    const bool dealt = deal_anew(match, mask_without(cells, bitboard_specials(&dead)));
    match->gems = dealt ? match->gems : dead;
    return dealt;
}

uint64_t dealer_digest(const Dealer *dealer, Script script) {
    uint64_t digest = digest_add(dealer->random.state, dealer->colours);
    for (int32_t i = dealer->script_used; i < script.count; i++) {
        digest = digest_add(digest, script.colours[i]);
    }
    return digest;
}
