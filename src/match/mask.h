// A set of cells, one bit each. A column is 16 bits with row 0 lowest, and a word holds four
// columns, so ascending bits go column by column from the left. The four spare bits of each column
// keep a shift of a row or two from reaching the next.
#pragma once

#include "base/basics.h"

enum {
    BOARD_SIDE_MIN = 5,
    BOARD_SIDE_MAX = 12,
    MASK_WORDS = 3,
    WORD_BITS = 64,
    // How many bits away the neighbouring cells are.
    STEP_DOWN = 1,
    STEP_ACROSS = 16,
    SPARE_BITS = STEP_ACROSS - BOARD_SIDE_MAX,
    COLUMN_BITS = (1 << BOARD_SIDE_MAX) - 1,
    COLUMNS_PER_WORD = WORD_BITS / STEP_ACROSS,
    BOARD_CELLS_MAX = BOARD_SIDE_MAX * BOARD_SIDE_MAX,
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

// The cells that share a side with one of these, and perhaps spare bits.
static inline Mask mask_beside(Mask cells) {
    return mask_or(mask_or(mask_at(cells, STEP_DOWN), mask_at(cells, -STEP_DOWN)),
                   mask_or(mask_at(cells, STEP_ACROSS), mask_at(cells, -STEP_ACROSS)));
}

// For these two the word must not be 0.
static inline int32_t word_lowest_bit(uint64_t bits) {
    return __builtin_ctzll(bits);
}

static inline int32_t word_highest_bit(uint64_t bits) {
    return WORD_BITS - 1 - __builtin_clzll(bits);
}

// Not every x86-64 counts bits in one instruction, and this is quicker than three library calls.
static inline int32_t mask_count(Mask mask) {
    uint64_t sums = 0;
    for (int32_t word = 0; word < MASK_WORDS; word++) {
        const uint64_t twos =
            mask.words[word] - (mask.words[word] >> 1 & UINT64_C(0x5555555555555555));
        sums += (twos & UINT64_C(0x3333333333333333)) + (twos >> 2 & UINT64_C(0x3333333333333333));
    }
    sums = (sums & UINT64_C(0x0f0f0f0f0f0f0f0f)) + (sums >> 4 & UINT64_C(0x0f0f0f0f0f0f0f0f));
    return (int32_t)(sums * UINT64_C(0x0101010101010101) >> 56);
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

static inline Cell cell_of_bit(int32_t word, int32_t bit) {
    return (Cell){bit & (STEP_ACROSS - 1),
                  word * COLUMNS_PER_WORD + (int32_t)((uint32_t)bit / STEP_ACROSS)};
}

// The highest cell of the leftmost column. The mask must not be empty.
static inline Cell mask_first(Mask mask) {
    const int32_t word = mask.words[0] ? 0 : mask.words[1] ? 1 : 2;
    return cell_of_bit(word, word_lowest_bit(word == 0   ? mask.words[0]
                                             : word == 1 ? mask.words[1]
                                                         : mask.words[2]));
}

// By rows from the top, and then from the left.
static inline Cell mask_first_by_rows(Mask mask) {
    uint64_t rows = mask.words[0] | mask.words[1] | mask.words[2];
    rows |= rows >> 2 * STEP_ACROSS;
    const uint64_t row = WORD_TOP_ROW << word_lowest_bit(rows | rows >> STEP_ACROSS);
    return mask_first(mask_and(mask, (Mask){{row, row, row}}));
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

// Bits `low` to `high` of a word, as far as the word has them.
static inline uint64_t bit_span(int32_t low, int32_t high) {
    if (high < 0 || low >= WORD_BITS) {
        return 0;
    }
    return UINT64_MAX << max_i32(low, 0) & UINT64_MAX >> max_i32(WORD_BITS - 1 - high, 0);
}

// The cells between two corners, both included, as far as the largest board reaches.
static inline Mask mask_box(Cell top_left, Cell bottom_right) {
    const uint64_t rows = (bit_span(top_left.row, bottom_right.row) & COLUMN_BITS) * WORD_TOP_ROW;
    const int32_t low = top_left.column * STEP_ACROSS;
    const int32_t high = (bottom_right.column + 1) * STEP_ACROSS - 1;
    Mask box;
    for (int32_t word = 0; word < MASK_WORDS; word++) {
        box.words[word] = rows & bit_span(low - word * WORD_BITS, high - word * WORD_BITS);
    }
    return box;
}

// Counts from 0 in the order of `mask_take`. The mask must have that many.
static inline Cell mask_nth(Mask mask, int32_t index) {
    for (int32_t word = 0; word < MASK_WORDS; word++) {
        for (uint64_t bits = mask.words[word]; bits; bits &= bits - 1) {
            if (index-- == 0) {
                return cell_of_bit(word, word_lowest_bit(bits));
            }
        }
    }
    return (Cell){0, 0};
}
