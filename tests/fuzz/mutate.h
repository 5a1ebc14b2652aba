// Seeded damage to a text file, of the kinds that reach deep into a reader.
#pragma once

#include "base/random.h"
#include "fuzz/readers.h"

enum { MUTANT_CAPACITY = 1 << 17 };

typedef struct Mutant {
    int32_t size;
    char data[MUTANT_CAPACITY];
} Mutant;

// Makes `mutant` a copy of `seed` with a few changes, some of them pieces of `donor`.
void mutate(Mutant *mutant, Bytes seed, Bytes donor, Random *random);
