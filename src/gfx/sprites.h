// The cache of everything that has been rasterised, found by a digest of what it shows.
#pragma once

#include "gfx/image.h"

typedef enum SpriteKind {
    SPRITE_ART,
    SPRITE_GRADIENT,
    SPRITE_WORD,
    SPRITE_OUTLINE,
    SPRITE_PANEL,
    SPRITE_ARC,
    SPRITE_LINE,
    SPRITE_BORROWED, // its pixels belong to the caller
} SpriteKind;

typedef struct Sprite {
    struct Sprite *next;
    uint64_t key;
    SpriteKind kind;
    int64_t last_frame;
    bool rasterised; // rasterised, or tried
    bool opaque;
    TrimmedImage trimmed;
    SDL_Texture *texture;
} Sprite;

enum { SPRITE_BUCKETS = 512 };

// Starts zeroed.
typedef struct Sprites {
    Sprite *buckets[SPRITE_BUCKETS];
    int64_t frame;
    int64_t created;
    int64_t created_at_sweep;
} Sprites;

// The sprite of this kind and key, blank if it is new. It lasts at least until the frame ends.
Sprite *sprites_get(Sprites *sprites, SpriteKind kind, uint64_t key);
// Drops what has long been unused, and more until the unused fit in `spare_bytes`.
void sprites_end_frame(Sprites *sprites, size_t spare_bytes);
void sprites_clear(Sprites *sprites);
size_t sprites_bytes(const Sprites *sprites);
