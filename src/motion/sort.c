/* Thousands of tweens can end in one step, and comparing those in pairs would cost more than all
 * else in their lives. So unless they are few or nearly in order, they go through a radix sort. */
#include "motion/sort.h"

#include "motion/table.h"

#include <string.h>

enum { FREE_MOVES = 160, MANY = 1000, NARROW_DIGIT = 7, WIDE_DIGIT = 11 };

/* Gives up once it has needed more than a move for each word. */
static bool insertion_sort(uint64_t *words, uint32_t count) {
    uint32_t moves = 0;
    for (uint32_t i = 1; i < count; i++) {
        const uint64_t word = words[i];
        uint32_t at = i;
        for (; at > 0 && words[at - 1] >> SLOT_BITS > word >> SLOT_BITS; at--) {
            words[at] = words[at - 1];
        }
        words[at] = word;
        moves += i - at;
        if (moves > FREE_MOVES + i) {
            return false;
        }
    }
    return true;
}

static void sort_by_digit(const uint64_t *from, uint64_t *to, uint32_t count, int shift,
                          uint32_t mask) {
    uint32_t starts[1 << WIDE_DIGIT];
    memset(starts, 0, (mask + 1) * sizeof *starts);
    for (uint32_t i = 0; i < count; i++) {
        starts[from[i] >> shift & mask]++;
    }
    for (uint32_t value = 0, start = 0; value <= mask; value++) {
        const uint32_t tally = starts[value];
        starts[value] = start;
        start += tally;
    }
    for (uint32_t i = 0; i < count; i++) {
        to[starts[from[i] >> shift & mask]++] = from[i];
    }
}

static void radix_sort(uint64_t *words, uint32_t count) {
    uint64_t differing = 0;
    for (uint32_t i = 1; i < count; i++) {
        differing |= words[i] ^ words[0];
    }
    const int width = count < MANY ? NARROW_DIGIT : WIDE_DIGIT;
    uint64_t *from = words;
    for (int shift = SLOT_BITS; shift < 64 && differing >> shift != 0; shift += width) {
        uint64_t *to = from == words ? words - count : words;
        sort_by_digit(from, to, count, shift, (1u << width) - 1);
        from = to;
    }
    if (from != words) {
        memcpy(words, from, count * sizeof *words);
    }
}

void gr_sort(uint64_t *words, uint32_t count) {
    if (!insertion_sort(words, count)) {
        radix_sort(words, count);
    }
}
