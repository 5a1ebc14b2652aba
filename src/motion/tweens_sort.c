/* Puts the tweens that ended in one step in order. Thousands can, and comparing those in pairs
 * would cost more than all else in their lives, so all but a few go through a radix sort. */
#include "motion/tweens.h"

#include <string.h>

enum { FEW = 24, MANY = 1000, NARROW_DIGIT = 7, WIDE_DIGIT = 11 };

typedef enum SortBy { BY_END, BY_AGE } SortBy;

typedef struct Sorter {
    const Tweens *tweens;
    const Block *blocks; /* these two are copied out so that they stay in registers */
    int64_t time;
    uint32_t last_serial;
    uint32_t *spare;
} Sorter;

NEVER_INLINE int64_t detailed_end(const Tweens *tweens, uint32_t entry) {
    return tweens_end(tweens, &tweens->slots[entry - DETAILED_ENTRY]);
}

ALWAYS_INLINE uint64_t key_of(Sorter sorter, SortBy by, uint32_t entry) {
    const Tweens *tweens = sorter.tweens;
    if (by == BY_AGE) {
        /* Serials wrap round, but the ages that they give do not. */
        return sorter.last_serial - tweens->slots[tweens_slot_of_entry(tweens, entry)].serial;
    }
    if (entry >= DETAILED_ENTRY) {
        return (uint64_t)(detailed_end(tweens, entry) - sorter.time);
    }
    const Block *block = &sorter.blocks[entry / BLOCK_LANES];
    return (uint64_t)time_left_in(block->end_and_slot[entry % BLOCK_LANES], sorter.time);
}

ALWAYS_INLINE void insertion_sort(Sorter sorter, SortBy by, uint32_t *entries, uint32_t count) {
    uint64_t keys[FEW];
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t entry = entries[i];
        const uint64_t key = key_of(sorter, by, entry);
        uint32_t at = i;
        for (; at > 0 && keys[at - 1] > key; at--) {
            keys[at] = keys[at - 1];
            entries[at] = entries[at - 1];
        }
        keys[at] = key;
        entries[at] = entry;
    }
}

/* Turns a tally of each digit into where its run starts, and clears the tally. */
static void lay_out(uint32_t *tally, uint32_t *starts, uint32_t digits) {
    for (uint32_t digit = 0, start = 0; digit < digits; digit++) {
        starts[digit] = start;
        start += tally[digit];
        tally[digit] = 0;
    }
}

/* Looking a key up is the dear part, so each pass also tallies the digit of the next. */
ALWAYS_INLINE void radix_sort(Sorter sorter, SortBy by, uint32_t *entries, uint32_t count) {
    const int width = count < MANY ? NARROW_DIGIT : WIDE_DIGIT;
    const uint32_t mask = (1u << width) - 1;
    uint32_t tally[1 << WIDE_DIGIT];
    uint32_t starts[1 << WIDE_DIGIT];
    memset(tally, 0, (mask + 1) * sizeof *tally);
    uint64_t bits_in_use = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint64_t key = key_of(sorter, by, entries[i]);
        bits_in_use |= key;
        tally[key & mask]++;
    }

    uint32_t *from = entries;
    uint32_t *to = sorter.spare;
    for (int shift = 0; bits_in_use >> shift != 0; shift += width) {
        lay_out(tally, starts, mask + 1);
        for (uint32_t i = 0; i < count; i++) {
            const uint64_t digits = key_of(sorter, by, from[i]) >> shift;
            to[starts[digits & mask]++] = from[i];
            tally[digits >> width & mask]++;
        }
        uint32_t *const sorted = to;
        to = from;
        from = sorted;
    }
    memmove(entries, from, count * sizeof *entries);
}

ALWAYS_INLINE void sort(Sorter sorter, SortBy by, uint32_t *entries, uint32_t count) {
    if (count <= FEW) {
        insertion_sort(sorter, by, entries, count);
    } else {
        radix_sort(sorter, by, entries, count);
    }
}

/* Puts the oldest first among the tweens that end when the one at `at` does. Returns the last. */
static uint32_t sort_tie(Sorter sorter, uint32_t *entries, uint32_t count, uint32_t at) {
    const uint64_t end = key_of(sorter, BY_END, entries[at]);
    uint32_t first = at;
    uint32_t last = at;
    while (first > 0 && key_of(sorter, BY_END, entries[first - 1]) == end) {
        first--;
    }
    while (last + 1 < count && key_of(sorter, BY_END, entries[last + 1]) == end) {
        last++;
    }
    sort(sorter, BY_AGE, entries + first, last - first + 1);
    for (uint32_t low = first, high = last; low < high; low++, high--) {
        const uint32_t youngest = entries[low];
        entries[low] = entries[high];
        entries[high] = youngest;
    }
    return last;
}

NEVER_INLINE void sort_ties(Sorter sorter, uint32_t *entries, uint32_t count) {
    uint64_t end_before = UINT64_MAX;
    uint64_t age_before = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint64_t end = key_of(sorter, BY_END, entries[i]);
        const uint64_t age = key_of(sorter, BY_AGE, entries[i]);
        /* One branch that is seldom taken, where && would make two that are hard to predict. */
        if ((end == end_before) & (age > age_before)) {
            i = sort_tie(sorter, entries, count, i);
        }
        end_before = end;
        age_before = age;
    }
}

static bool is_oldest_first(Sorter sorter, const uint32_t *entries, uint32_t count) {
    uint64_t age_before = UINT64_MAX;
    for (uint32_t i = 0; i < count; i++) {
        const uint64_t age = key_of(sorter, BY_AGE, entries[i]);
        if (age > age_before) {
            return false;
        }
        age_before = age;
    }
    return true;
}

void gr_tweens_sort(const Tweens *tweens, uint32_t last_serial, uint32_t *entries, uint32_t *spare,
                    uint32_t count) {
    Sorter sorter = {tweens, tweens->lanes.blocks, tweens->lanes.time, last_serial, NULL};
    sorter.spare = spare;
    /* The sort is stable, so ties that go into it in order come out in order. */
    const bool ties_are_in_order = is_oldest_first(sorter, entries, count);
    sort(sorter, BY_END, entries, count);
    if (!ties_are_in_order) {
        sort_ties(sorter, entries, count);
    }
}
