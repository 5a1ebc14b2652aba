// A picture under assets/art/cast whose origin is its pivot. Its viewBox gives its size and where
// that origin lies, so redrawing a part needs no change here.
#ifndef VIEW_DUEL_CUTOUT_H
#define VIEW_DUEL_CUTOUT_H

#include "view/canvas/canvas.h"

enum { CUTOUT_NAME_CAPACITY = 48 };

typedef struct Cutout {
    char art[CUTOUT_NAME_CAPACITY];
    Rect box; // of no width if there is no such picture
} Cutout;

// A file that is not there is no fault: not every look has every part.
Cutout cutout_load(const char *assets, const char *folder, const char *name, Faults *faults);

// It is rasterised at `detail` pixels to its unit, and drawn at `scale`. Holding `detail` steady
// while the camera moves saves rasterising it again. The pose's pivot is replaced.
void cutout_draw(Canvas *canvas, const Cutout *cutout, float detail, float scale, Pose pose);

static inline bool cutout_exists(const Cutout *cutout) {
    return cutout->box.w > 0;
}

#endif
