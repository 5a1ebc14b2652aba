// The cache of everything that has been rasterised, found by a digest of what it shows.
#ifndef GFX_SPRITES_H
#define GFX_SPRITES_H

#include "gfx/image.h"

typedef enum SpriteKind {
    SPRITE_ART,
    SPRITE_GRADIENT,
    SPRITE_WORD,
    SPRITE_OUTLINE,
    SPRITE_PANEL,
    SPRITE_ARC,
    SPRITE_LINE,
    SPRITE_LENT, // its pixels belong to the caller
} SpriteKind;

typedef struct Sprite {
    struct Sprite *next;
    uint64_t key;
    SpriteKind kind;
    int64_t last_frame;
    bool made; // rasterised, or tried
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

uint64_t key_add_bytes(uint64_t key, const char *bytes, size_t size);

static inline uint64_t key_add(uint64_t key, uint32_t high, uint32_t low) {
    key = (key ^ ((uint64_t)high << 32 | low)) * UINT64_C(0x9e3779b97f4a7c15);
    key = (key ^ key >> 32) * UINT64_C(0xbf58476d1ce4e5b9);
    return key ^ key >> 29;
}

static inline uint64_t key_add_pair(uint64_t key, int32_t a, int32_t b) {
    return key_add(key, (uint32_t)a, (uint32_t)b);
}

#endif
