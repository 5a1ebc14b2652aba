/* Thousands of tweens can end in one step, and comparing those in pairs would cost more than all
 * else in their lives. So all but a few go through a radix sort. */
#include "motion/sort.h"

#include <string.h>

enum { FEW = 24, MANY = 1000, NARROW_DIGIT = 7, WIDE_DIGIT = 11 };

static void insertion_sort(uint32_t *entries, uint32_t *keys, uint32_t count) {
    for (uint32_t i = 1; i < count; i++) {
        const uint32_t entry = entries[i];
        const uint32_t key = keys[i];
        uint32_t at = i;
        for (; at > 0 && keys[at - 1] > key; at--) {
            keys[at] = keys[at - 1];
            entries[at] = entries[at - 1];
        }
        keys[at] = key;
        entries[at] = entry;
    }
}

static uint32_t differing_bits(const uint32_t *keys, uint32_t count) {
    uint32_t bits = 0;
    for (uint32_t i = 1; i < count; i++) {
        bits |= keys[i] ^ keys[0];
    }
    return bits;
}

typedef struct Digit {
    int shift;
    uint32_t mask;
} Digit;

static uint32_t digit_of(uint32_t key, Digit digit) {
    return key >> digit.shift & digit.mask;
}

/* Where the run of each value of the digit starts. */
static void lay_out(const uint32_t *keys, uint32_t count, Digit digit, uint32_t *starts) {
    memset(starts, 0, (digit.mask + 1) * sizeof *starts);
    for (uint32_t i = 0; i < count; i++) {
        starts[digit_of(keys[i], digit)]++;
    }
    for (uint32_t value = 0, start = 0; value <= digit.mask; value++) {
        const uint32_t tally = starts[value];
        starts[value] = start;
        start += tally;
    }
}

/* Three arrays take turns to hold the entries, the keys and nothing. */
static void radix_sort(uint32_t *entries, uint32_t *keys, uint32_t count) {
    uint32_t *const result = entries;
    uint32_t *spare = keys + count;
    const int width = count < MANY ? NARROW_DIGIT : WIDE_DIGIT;
    uint32_t starts[1 << WIDE_DIGIT];
    Digit digit = {0, (1u << width) - 1};
    for (uint32_t bits = differing_bits(keys, count); bits != 0; digit.shift += width) {
        lay_out(keys, count, digit, starts);
        for (uint32_t i = 0; i < count; i++) {
            spare[starts[digit_of(keys[i], digit)]++] = entries[i];
        }
        bits >>= width;
        /* Each start has become an end, so keys that are still needed follow backwards. */
        for (uint32_t i = bits != 0 ? count : 0; i-- > 0;) {
            entries[--starts[digit_of(keys[i], digit)]] = keys[i];
        }
        uint32_t *const emptied = keys;
        keys = entries;
        entries = spare;
        spare = emptied;
    }
    memmove(result, entries, count * sizeof *result);
}

void gr_sort(uint32_t *entries, uint32_t *keys, uint32_t count) {
    if (count <= FEW) {
        insertion_sort(entries, keys, count);
    } else {
        radix_sort(entries, keys, count);
    }
}
