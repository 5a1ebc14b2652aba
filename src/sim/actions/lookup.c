#include "sim/actions/lookup.h"

#include "base/random.h"

#include <stdlib.h>

bool lookup_create(Lookup *lookup, int32_t most_keys) {
    size_t size = 2;
    while (size < 2 * (size_t)most_keys) {
        size *= 2;
    }
    *lookup = (Lookup){malloc(size * sizeof *lookup->slots), size - 1};
    for (size_t i = 0; lookup->slots && i < size; i++) {
        lookup->slots[i] = (LookupSlot){0, NO_ROW};
    }
    return lookup->slots != NULL;
}

void lookup_destroy(Lookup *lookup) {
    free(lookup->slots);
    *lookup = (Lookup){0};
}

// The key's slot, or the free one where it would go. At least half of them are free.
static LookupSlot *slot_for(const Lookup *lookup, uint64_t key) {
    size_t at = (size_t)random_mix(key) & lookup->mask;
    while (lookup->slots[at].row != NO_ROW && lookup->slots[at].key != key) {
        at = (at + 1) & lookup->mask;
    }
    return &lookup->slots[at];
}

int32_t lookup_find(const Lookup *lookup, uint64_t key) {
    return slot_for(lookup, key)->row;
}

void lookup_put(Lookup *lookup, uint64_t key, int32_t row) {
    *slot_for(lookup, key) = (LookupSlot){key, row};
}
