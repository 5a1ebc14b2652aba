// Painting commands into memory. SDL's software renderer snaps to whole pixels, cannot blend
// premultiplied colours, and allocates for each turned or scaled copy, so this stands in for it.
#pragma once

#include "gfx/draw_list.h"

// Rows of 0xAARRGGBB.
typedef struct Target {
    uint32_t *pixels;
    ptrdiff_t stride;
} Target;

// Paints the commands over `area`, but for what later ones hide.
void software_paint(Target target, const DrawList *list, Rect area);
// It is one of these two, which give the same pixels. The second is only on x86-64.
void software_paint_plain(Target target, const DrawList *list, Rect area);
void software_paint_avx2(Target target, const DrawList *list, Rect area);
