// A frame as a list of marks, back to front. Everything that is drawn comes down to these.
#ifndef GFX_MARKS_H
#define GFX_MARKS_H

#include "gfx/canvas.h"
#include "gfx/sprites.h"

// Where an image lies: its top left corner, and the steps to its next column and its next row.
typedef struct Placing {
    Vec corner;
    Vec across;
    Vec down;
} Placing;

typedef struct Mark {
    Sprite *sprite; // NULL fills `bounds` with the tint
    Placing placing;
    Rect bounds;   // nothing is painted outside this
    Rect solid;    // nothing behind this shows
    uint32_t tint; // a premultiplied pixel
    bool additive;
    bool streak; // only the image's middle column, drawn out along the whole of `across`
    uint64_t digest;
} Mark;

// Starts zeroed, and keeps its memory from frame to frame.
typedef struct Marks {
    Mark *items;
    int32_t count;
    int32_t capacity;
} Marks;

void marks_add(Marks *marks, const Mark *mark);
void marks_free(Marks *marks);

static inline Vec placing_point(const Placing *placing, float u, float v) {
    return (Vec){placing->corner.x + placing->across.x * u + placing->down.x * v,
                 placing->corner.y + placing->across.y * u + placing->down.y * v};
}

// Neither turned, scaled nor mirrored.
static inline bool placing_is_plain(const Placing *placing) {
    return placing->across.x == 1 && placing->across.y == 0 && placing->down.x == 0 &&
           placing->down.y == 1;
}

#endif
