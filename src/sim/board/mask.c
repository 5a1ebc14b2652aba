#include "sim/board/mask.h"

// Bits `low` to `high` of a word, as far as the word has them.
static uint64_t bit_span(int32_t low, int32_t high) {
    if (high < 0 || low >= WORD_BITS) {
        return 0;
    }
    return UINT64_MAX << max_i32(low, 0) & UINT64_MAX >> max_i32(WORD_BITS - 1 - high, 0);
}

Mask mask_box(Cell top_left, Cell bottom_right) {
    const uint64_t rows = (bit_span(top_left.row, bottom_right.row) & COLUMN_BITS) * WORD_TOP_ROW;
    const int32_t low = top_left.column * STEP_ACROSS;
    const int32_t high = (bottom_right.column + 1) * STEP_ACROSS - 1;
    Mask box;
    for (int32_t word = 0; word < MASK_WORDS; word++) {
        box.words[word] = rows & bit_span(low - word * WORD_BITS, high - word * WORD_BITS);
    }
    return box;
}

Cell mask_nth(Mask mask, int32_t index) {
    for (; index > 0; index--) {
        mask = mask_xor(mask, mask_of(mask_first(mask)));
    }
    return mask_first(mask);
}
