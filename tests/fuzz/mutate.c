#include "fuzz/mutate.h"

#include "base/basics.h"

#include <string.h>

enum { CHANGES_MAX = 3, REPEATS_MAX = 600 };

static const char line_ends[] = "\n";
static const char word_ends[] = "\n ,/=@";

static const char *const awkward_words[] = {
    "",      "0",   "-1",    "1",      "12",         "13",          "255",
    "65536", "1,5", "0.001", "-0",     "2147483647", "-2147483648", "9223372036854775808",
    "1e99",  "nan", "\"",    "%s%n",   "\r",         "\t",          "\xEF\xBB\xBF",
    "\xFF",  ";",   "#",     "../../", "?",          "Any",         "\xEB\xB3",
};

// The run of bytes around a random place, up to one of `ends` on each side.
static Bytes pick_piece(Bytes text, const char *ends, Random *random) {
    size_t start = (size_t)random_below(random, (int32_t)text.size + 1);
    size_t end = start;
    while (start > 0 && !strchr(ends, text.data[start - 1])) {
        start--;
    }
    while (end < text.size && !strchr(ends, text.data[end])) {
        end++;
    }
    return (Bytes){text.data + start, end - start};
}

static Bytes pick_line(Bytes text, Random *random) {
    Bytes line = pick_piece(text, line_ends, random);
    line.size += line.data + line.size < text.data + text.size;
    return line;
}

// `old` is a part of the mutant, and `fresh` is not. A change that would not fit is left out.
static void replace(Mutant *mutant, Bytes old, Bytes fresh, int32_t times) {
    const size_t start = (size_t)(old.data - mutant->data);
    const size_t tail = (size_t)mutant->size - start - old.size;
    const size_t added = fresh.size * (size_t)times;
    if (start + added + tail <= MUTANT_CAPACITY) {
        memmove(mutant->data + start + added, old.data + old.size, tail);
        for (size_t at = 0; at < added; at += fresh.size) {
            memcpy(mutant->data + start + at, fresh.data, fresh.size);
        }
        mutant->size = (int32_t)(start + added + tail);
    }
}

static void change(Mutant *mutant, Bytes donor, Random *random) {
    const Bytes text = {mutant->data, (size_t)mutant->size};
    const Bytes word = pick_piece(text, word_ends, random);
    const Bytes line = pick_line(text, random);
    const Bytes donor_word = pick_piece(donor, word_ends, random);
    const Bytes donor_line = pick_line(donor, random);
    const char *awkward = awkward_words[random_below(random, COUNT_OF(awkward_words))];
    const char byte = (char)random_next(random);
    const int32_t repeats = random_between(random, 2, REPEATS_MAX);
    switch (random_below(random, 10)) {
    case 0: replace(mutant, (Bytes){word.data, word.size > 0}, (Bytes){&byte, 1}, 1); break;
    case 1: replace(mutant, word, donor_word, 1); break;
    case 2: replace(mutant, word, donor_word, repeats); break;
    case 3: replace(mutant, line, donor_line, 0); break;
    case 4: replace(mutant, (Bytes){line.data, 0}, donor_line, 1); break;
    case 5: replace(mutant, line, donor_line, repeats); break;
    case 6: mutant->size = random_below(random, mutant->size + 1); break;
    default: replace(mutant, word, (Bytes){awkward, strlen(awkward)}, 1); break;
    }
}

void mutate(Mutant *mutant, Bytes seed, Bytes donor, Random *random) {
    mutant->size = min_i32((int32_t)seed.size, MUTANT_CAPACITY);
    memcpy(mutant->data, seed.data, (size_t)mutant->size);
    for (int32_t left = random_between(random, 1, CHANGES_MAX); left > 0; left--) {
        change(mutant, donor, random);
    }
}
