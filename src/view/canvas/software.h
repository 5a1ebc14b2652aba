// Painting marks into memory. SDL's software renderer snaps to whole pixels, cannot blend
// premultiplied colours, and allocates for each turned or scaled copy, so this stands in for it.
#ifndef VIEW_CANVAS_SOFTWARE_H
#define VIEW_CANVAS_SOFTWARE_H

#include "view/canvas/marks.h"

// Rows of 0xAARRGGBB.
typedef struct Target {
    uint32_t *pixels;
    ptrdiff_t stride;
} Target;

// Paints all of `area` afresh, but for what solid marks hide. The first mark must be solid.
void software_paint(Target target, const Marks *marks, Rect area);
// Paints one mark over what is there, within its bounds and `area`.
void software_paint_mark(Target target, const Mark *mark, Rect area);

#endif
