// The runes that a player owns.
#ifndef SIM_RUNES_KIT_H
#define SIM_RUNES_KIT_H

#include "sim/progress.h"

// NULL if it is not owned.
const OwnedRune *rune_kit_find(const RuneKit *kit, int32_t id);
// Keeps the kit in order. False if the rune is there already, or the kit is full.
bool rune_kit_add(RuneKit *kit, OwnedRune rune);
// Says where a rune that is owned lies now.
void rune_kit_put(RuneKit *kit, OwnedRune rune);

bool owned_rune_equal(const OwnedRune *a, const OwnedRune *b);

#endif
