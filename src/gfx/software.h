// Painting marks into memory. SDL's software renderer snaps to whole pixels, cannot blend
// premultiplied colours, and allocates for each turned or scaled copy, so this stands in for it.
#ifndef GFX_SOFTWARE_H
#define GFX_SOFTWARE_H

#include "gfx/marks.h"

// Rows of 0xAARRGGBB.
typedef struct Target {
    uint32_t *pixels;
    ptrdiff_t stride;
} Target;

// Paints the marks over `area`, but for what later ones hide.
void software_paint(Target target, const Marks *marks, Rect area);

#endif
