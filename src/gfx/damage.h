// The parts of the window in which one frame can differ from the one before.
#ifndef GFX_DAMAGE_H
#define GFX_DAMAGE_H

#include "gfx/marks.h"

enum { DAMAGE_CAPACITY = 48 };

// The areas may overlap.
typedef struct Damage {
    Rect areas[DAMAGE_CAPACITY];
    int32_t count;
} Damage;

void damage_add(Damage *damage, Rect area);
// Reads only the digests and bounds of `before`, whose sprites may be gone.
void damage_compare(Damage *damage, const Marks *before, const Marks *now);

#endif
