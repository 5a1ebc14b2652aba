/* Thousands of tweens can end in one step, and comparing those in pairs would cost more than all
 * else in their lives. So unless they are few or nearly in order, they go through a radix sort. */
#include "motion/sort.h"

#include "motion/table.h"

#include <string.h>

enum { FREE_MOVES = 160, MANY = 1000, NARROW_DIGIT = 7, WIDE_DIGIT = 11 };

static bool is_before(uint64_t a, uint64_t b) {
    return a >> SLOT_BITS < b >> SLOT_BITS;
}

/* Gives up once it has needed more than a move for each word. */
static bool insertion_sort(uint64_t *words, uint32_t count) {
    uint32_t moves = 0;
    for (uint32_t i = 1; i < count; i++) {
        const uint64_t word = words[i];
        uint32_t at = i;
        for (; at > 0 && is_before(word, words[at - 1]); at--) {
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

static void radix_sort(uint64_t *words, uint32_t count, uint64_t *spare) {
    uint64_t differing = 0;
    for (uint32_t i = 1; i < count; i++) {
        differing |= words[i] ^ words[0];
    }
    const int width = count < MANY ? NARROW_DIGIT : WIDE_DIGIT;
    uint64_t *from = words;
    for (int shift = SLOT_BITS; shift < 64 && differing >> shift != 0; shift += width) {
        uint64_t *to = from == words ? spare : words;
        sort_by_digit(from, to, count, shift, (1u << width) - 1);
        from = to;
    }
    if (from != words) {
        memcpy(words, from, count * sizeof *words);
    }
}

/* Slower, but needs only half the room. */
static void sort_in_halves(uint64_t *words, uint32_t count, uint64_t *spare) {
    const uint32_t half = count / 2;
    radix_sort(words, half, spare);
    radix_sort(words + half, count - half, spare);
    memcpy(spare, words, half * sizeof *words);
    for (uint32_t left = 0, right = half, at = 0; left < half; at++) {
        const bool takes_right = right < count && is_before(words[right], spare[left]);
        words[at] = takes_right ? words[right++] : spare[left++];
    }
}

void gr_sort(uint64_t *words, uint32_t count, uint64_t *room) {
    if (insertion_sort(words, count)) {
        return;
    }
    if ((size_t)(words - room) >= count) {
        radix_sort(words, count, words - count);
    } else {
        sort_in_halves(words, count, room);
    }
}
