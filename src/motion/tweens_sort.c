/* Puts the tweens that ended in one step in order. Thousands can, and comparing those in pairs
 * would cost more than all else in their lives, so all but a few go through a radix sort. */
#include "motion/tweens.h"

#include <string.h>

enum { FEW = 32, DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS };

typedef enum SortBy { BY_END, BY_START } SortBy;

typedef struct Sorter {
    const Tweens *tweens;
    uint32_t last_serial;
    uint32_t *spare;
} Sorter;

static inline int64_t key_of(const Sorter *sorter, SortBy by, uint32_t index) {
    const Slot *slot = &sorter->tweens->slots[index];
    /* Serials wrap round, but the ages that they give do not. */
    const uint32_t age = sorter->last_serial - slot->serial;
    return by == BY_END ? tweens_end(sorter->tweens, slot) : UINT32_MAX - age;
}

static void insertion_sort(const Sorter *sorter, SortBy by, uint32_t *slots, uint32_t count) {
    int64_t keys[FEW];
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t slot = slots[i];
        const int64_t key = key_of(sorter, by, slot);
        uint32_t at = i;
        for (; at > 0 && keys[at - 1] > key; at--) {
            keys[at] = keys[at - 1];
            slots[at] = slots[at - 1];
        }
        keys[at] = key;
        slots[at] = slot;
    }
}

static void radix_sort(const Sorter *sorter, SortBy by, uint32_t *slots, uint32_t count) {
    int64_t least = NEVER;
    int64_t most = 0;
    for (uint32_t i = 0; i < count; i++) {
        const int64_t key = key_of(sorter, by, slots[i]);
        least = earlier(least, key);
        most = later(most, key);
    }
    for (int shift = 0; (most - least) >> shift > 0; shift += DIGIT_BITS) {
        uint32_t starts[DIGITS + 1] = {0};
        for (uint32_t i = 0; i < count; i++) {
            starts[((key_of(sorter, by, slots[i]) - least) >> shift) % DIGITS + 1]++;
        }
        for (int digit = 1; digit < DIGITS; digit++) {
            starts[digit] += starts[digit - 1];
        }
        for (uint32_t i = 0; i < count; i++) {
            sorter->spare[starts[((key_of(sorter, by, slots[i]) - least) >> shift) % DIGITS]++] =
                slots[i];
        }
        memcpy(slots, sorter->spare, count * sizeof *slots);
    }
}

static void sort(const Sorter *sorter, SortBy by, uint32_t *slots, uint32_t count) {
    (count <= FEW ? insertion_sort : radix_sort)(sorter, by, slots, count);
}

void gr_tweens_sort(const Tweens *tweens, uint32_t last_serial, uint32_t *slots, uint32_t *spare,
                    uint32_t count) {
    const Sorter sorter = {tweens, last_serial, spare};
    sort(&sorter, BY_END, slots, count);
    for (uint32_t first = 0, next = 1; first < count; first = next++) {
        const int64_t end = key_of(&sorter, BY_END, slots[first]);
        while (next < count && key_of(&sorter, BY_END, slots[next]) == end) {
            next++;
        }
        if (next - first > 1) {
            sort(&sorter, BY_START, slots + first, next - first);
        }
    }
}
