// A frame as a list of commands, back to front. Everything that is drawn comes down to these.
#pragma once

#include "gfx/canvas.h"
#include "gfx/sprites.h"

// Where an image lies: its top left corner, and the steps to its next column and its next row.
typedef struct Transform {
    Vec corner;
    Vec across;
    Vec down;
} Transform;

typedef struct DrawCommand {
    Sprite *sprite; // NULL fills `bounds` with the tint
    Transform transform;
    Rect bounds;   // nothing is painted outside this
    Rect solid;    // nothing behind this shows
    uint32_t tint; // a premultiplied pixel
    bool additive;
    bool stretched; // only the image's middle column, drawn out along the whole of `across`
    uint64_t digest;
} DrawCommand;

// Starts zeroed, and keeps its memory from frame to frame.
typedef struct DrawList {
    DrawCommand *items;
    int32_t count;
    int32_t capacity;
} DrawList;

void draw_list_add(DrawList *list, const DrawCommand *command);
void draw_list_free(DrawList *list);

static inline Vec transform_point(const Transform *transform, float u, float v) {
    return (Vec){transform->corner.x + transform->across.x * u + transform->down.x * v,
                 transform->corner.y + transform->across.y * u + transform->down.y * v};
}

// Neither turned, scaled nor mirrored.
static inline bool transform_is_translation(const Transform *transform) {
    return transform->across.x == 1 && transform->across.y == 0 && transform->down.x == 0 &&
           transform->down.y == 1;
}

// The parts of the window in which one frame can differ from the one before.

enum { DAMAGE_CAPACITY = 48 };

// The areas may overlap.
typedef struct Damage {
    Rect areas[DAMAGE_CAPACITY];
    int32_t count;
} Damage;

void damage_add(Damage *damage, Rect area);
int64_t damage_size(const Damage *damage);
// Reads only the digests and bounds of `before`, whose sprites may be gone.
void damage_compare(Damage *damage, const DrawList *before, const DrawList *now);
