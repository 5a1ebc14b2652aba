#include "sim/runes/kit.h"

#include <string.h>

// Where that id is, or would go.
static int32_t index_of(const RuneKit *kit, int32_t id) {
    int32_t low = 0;
    for (int32_t high = kit->count; low < high;) {
        const int32_t middle = (low + high) / 2;
        if (kit->owned[middle].id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

const OwnedRune *rune_kit_find(const RuneKit *kit, int32_t id) {
    const int32_t at = index_of(kit, id);
    return at < kit->count && kit->owned[at].id == id ? &kit->owned[at] : NULL;
}

bool rune_kit_add(RuneKit *kit, OwnedRune rune) {
    if (kit->count == RUNE_LIMIT || rune_kit_find(kit, rune.id)) {
        return false;
    }
    const int32_t at = index_of(kit, rune.id);
    memmove(kit->owned + at + 1, kit->owned + at, (size_t)(kit->count - at) * sizeof rune);
    kit->owned[at] = rune;
    kit->count++;
    return true;
}

void rune_kit_put(RuneKit *kit, OwnedRune rune) {
    kit->owned[index_of(kit, rune.id)] = rune;
}

bool owned_rune_equal(const OwnedRune *a, const OwnedRune *b) {
    return a->id == b->id && a->placed == b->placed && cell_equal(a->cell, b->cell) &&
           a->turns == b->turns;
}
