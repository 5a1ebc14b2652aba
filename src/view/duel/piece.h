// A picture under assets/art/cast whose origin is its pivot. Its viewBox gives its size and where
// that origin lies, so redrawing a part needs no change here.
#ifndef VIEW_DUEL_PIECE_H
#define VIEW_DUEL_PIECE_H

#include "gfx/canvas.h"

enum { PIECE_NAME_CAPACITY = 48 };

typedef struct Piece {
    char art[PIECE_NAME_CAPACITY];
    Rect box; // of no width if there is no such picture
} Piece;

// A file that is not there is no error: not every look has every part.
Piece piece_load(const char *assets, const char *folder, const char *name, Errors *errors);

// It is rasterised at `detail` pixels to its unit, and drawn at `scale`. Holding `detail` steady
// while the camera moves saves rasterising it again. The pose's pivot is replaced.
void piece_draw(Canvas *canvas, const Piece *piece, float detail, float scale, Pose pose);

static inline bool piece_exists(const Piece *piece) {
    return piece->box.w > 0;
}

#endif
