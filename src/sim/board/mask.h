// A set of cells, one bit each. A column is 16 bits with row 0 lowest, and a word holds four
// columns, so ascending bits go column by column from the left. The four spare bits of each column
// keep a shift of a row or two from reaching the next.
#ifndef SIM_BOARD_MASK_H
#define SIM_BOARD_MASK_H

#include "sim/board/gem.h"

enum {
    MASK_WORDS = 3,
    WORD_BITS = 64,
    // How many bits away the neighbouring cells are.
    STEP_DOWN = 1,
    STEP_ACROSS = 16,
    SPARE_BITS = STEP_ACROSS - BOARD_SIDE_MOST,
    COLUMN_BITS = (1 << BOARD_SIDE_MOST) - 1,
    COLUMNS_PER_WORD = WORD_BITS / STEP_ACROSS,
    BOARD_CELLS_MOST = BOARD_SIDE_MOST * BOARD_SIDE_MOST,
};

#define WORD_TOP_ROW UINT64_C(0x0001000100010001)

typedef struct Mask {
    uint64_t words[MASK_WORDS];
} Mask;

static inline Mask mask_and(Mask a, Mask b) {
    return (Mask){{a.words[0] & b.words[0], a.words[1] & b.words[1], a.words[2] & b.words[2]}};
}

static inline Mask mask_or(Mask a, Mask b) {
    return (Mask){{a.words[0] | b.words[0], a.words[1] | b.words[1], a.words[2] | b.words[2]}};
}

static inline Mask mask_xor(Mask a, Mask b) {
    return (Mask){{a.words[0] ^ b.words[0], a.words[1] ^ b.words[1], a.words[2] ^ b.words[2]}};
}

static inline Mask mask_without(Mask a, Mask b) {
    return (Mask){{a.words[0] & ~b.words[0], a.words[1] & ~b.words[1], a.words[2] & ~b.words[2]}};
}

static inline bool mask_any(Mask mask) {
    return (mask.words[0] | mask.words[1] | mask.words[2]) != 0;
}

// The cells that have one of the mask's at this many steps from them; 1 to 63 either way. Spare
// bits may come out set, so intersect the result with real cells.
static inline Mask mask_at(Mask mask, int32_t steps) {
    const uint64_t *words = mask.words;
    if (steps > 0 && steps <= SPARE_BITS) {
        return (Mask){{words[0] >> steps, words[1] >> steps, words[2] >> steps}};
    }
    if (steps < 0 && steps >= -SPARE_BITS) {
        return (Mask){{words[0] << -steps, words[1] << -steps, words[2] << -steps}};
    }
    if (steps > 0) {
        const int32_t rest = WORD_BITS - steps;
        return (Mask){{words[0] >> steps | words[1] << rest, words[1] >> steps | words[2] << rest,
                       words[2] >> steps}};
    }
    const int32_t rest = WORD_BITS + steps;
    return (Mask){{words[0] << -steps, words[1] << -steps | words[0] >> rest,
                   words[2] << -steps | words[1] >> rest}};
}

static inline int32_t word_count_bits(uint64_t bits) {
    bits -= bits >> 1 & UINT64_C(0x5555555555555555);
    bits = (bits & UINT64_C(0x3333333333333333)) + (bits >> 2 & UINT64_C(0x3333333333333333));
    bits = (bits + (bits >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    return (int32_t)(bits * UINT64_C(0x0101010101010101) >> 56);
}

// The word must not be 0.
static inline int32_t word_lowest_bit(uint64_t bits) {
#ifdef __GNUC__
    return __builtin_ctzll(bits);
#else
    return word_count_bits(~bits & (bits - 1));
#endif
}

static inline int32_t mask_count(Mask mask) {
    return word_count_bits(mask.words[0]) + word_count_bits(mask.words[1]) +
           word_count_bits(mask.words[2]);
}

static inline int32_t cell_word(Cell cell) {
    return (int32_t)((uint32_t)cell.column / COLUMNS_PER_WORD);
}

static inline int32_t cell_bit(Cell cell) {
    return (int32_t)((uint32_t)cell.column % COLUMNS_PER_WORD) * STEP_ACROSS + cell.row;
}

static inline Mask mask_of(Cell cell) {
    const uint64_t bit = UINT64_C(1) << cell_bit(cell);
    const int32_t word = cell_word(cell);
    return (Mask){{word == 0 ? bit : 0, word == 1 ? bit : 0, word == 2 ? bit : 0}};
}

static inline bool mask_has(Mask mask, Cell cell) {
    return mask_any(mask_and(mask, mask_of(cell)));
}

// A bit for each of its rows.
static inline uint32_t mask_column(const Mask *mask, int32_t column) {
    const Cell top = {0, column};
    return (uint32_t)(mask->words[cell_word(top)] >> cell_bit(top)) & COLUMN_BITS;
}

// The highest cell of the leftmost column. The mask must not be empty.
static inline Cell mask_first(Mask mask) {
    const int32_t word = mask.words[0] ? 0 : mask.words[1] ? 1 : 2;
    const uint64_t bits = word == 0 ? mask.words[0] : word == 1 ? mask.words[1] : mask.words[2];
    const uint32_t bit = (uint32_t)word_lowest_bit(bits);
    return (Cell){(int32_t)(bit % STEP_ACROSS),
                  word * COLUMNS_PER_WORD + (int32_t)(bit / STEP_ACROSS)};
}

// Takes the first cell out, for loops: `for (Cell cell; mask_take(&left, &cell);)`.
static inline bool mask_take(Mask *mask, Cell *cell) {
    if (!mask_any(*mask)) {
        return false;
    }
    *cell = mask_first(*mask);
    *mask = mask_xor(*mask, mask_of(*cell));
    return true;
}

// The cells between two corners, both included, as far as the largest board reaches.
Mask mask_box(Cell top_left, Cell bottom_right);
// Counts from 0 in the order of `mask_take`. The mask must have that many.
Cell mask_nth(Mask mask, int32_t index);

#endif
