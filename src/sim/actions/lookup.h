// A hash table from keys to row numbers, sized once.
#ifndef SIM_ACTIONS_LOOKUP_H
#define SIM_ACTIONS_LOOKUP_H

#include "base/basics.h"

enum { NO_ROW = -1 };

typedef struct LookupSlot {
    uint64_t key;
    int32_t row;
} LookupSlot;

typedef struct Lookup {
    LookupSlot *slots;
    size_t mask;
} Lookup;

// False when memory runs out.
bool lookup_create(Lookup *lookup, int32_t most_keys);
void lookup_destroy(Lookup *lookup);
int32_t lookup_find(const Lookup *lookup, uint64_t key);
void lookup_put(Lookup *lookup, uint64_t key, int32_t row);

#endif
