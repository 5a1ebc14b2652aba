#include "gfx/sprites.h"

#include "base/hash.h"

#include <stdlib.h>

enum { SWEEP_FRAMES = 64, LONG_IDLE = 3600, SHORT_IDLE = 120 };

Sprite *sprites_get(Sprites *sprites, SpriteKind kind, uint64_t key) {
    key = digest_add(key, kind);
    Sprite **bucket = &sprites->buckets[key % SPRITE_BUCKETS];
    Sprite *sprite = *bucket;
    while (sprite && sprite->key != key) {
        sprite = sprite->next;
    }
    if (!sprite) {
        sprite = malloc(sizeof *sprite);
        if (!sprite) {
            abort();
        }
        *sprite = (Sprite){.next = *bucket, .key = key, .kind = kind};
        *bucket = sprite;
        sprites->created++;
    }
    sprite->last_frame = sprites->frame;
    return sprite;
}

// How many frames it may lie unused. Shapes are cheap, and an animation leaves a trail of them.
static int64_t idle_limit(SpriteKind kind) {
    switch (kind) {
    case SPRITE_BORROWED:
    case SPRITE_ARC: return 0;
    case SPRITE_PANEL:
    case SPRITE_GRADIENT: return SHORT_IDLE;
    default: return LONG_IDLE;
    }
}

static size_t bytes_of(const Sprite *sprite) {
    return sizeof *sprite +
           (sprite->kind == SPRITE_BORROWED ? 0 : image_bytes(&sprite->trimmed.image));
}

static void destroy(Sprite *sprite) {
    if (sprite->texture) {
        SDL_DestroyTexture(sprite->texture);
    }
    if (sprite->kind != SPRITE_BORROWED) {
        image_free(&sprite->trimmed.image);
    }
    free(sprite);
}

// Drops what has been unused for more than `max_idle` frames. Gives the unused bytes that remain.
static size_t sweep(Sprites *sprites, int64_t max_idle) {
    size_t spare = 0;
    for (int32_t i = 0; i < SPRITE_BUCKETS; i++) {
        for (Sprite **link = &sprites->buckets[i]; *link;) {
            Sprite *sprite = *link;
            const int64_t idle = sprites->frame - sprite->last_frame;
            if (idle > max_idle || idle > idle_limit(sprite->kind)) {
                *link = sprite->next;
                destroy(sprite);
            } else {
                spare += idle > 0 ? bytes_of(sprite) : 0;
                link = &sprite->next;
            }
        }
    }
    return spare;
}

void sprites_end_frame(Sprites *sprites, size_t spare_bytes) {
    if (sprites->created != sprites->created_at_sweep || sprites->frame % SWEEP_FRAMES == 0) {
        int64_t max_idle = LONG_IDLE;
        while (sweep(sprites, max_idle) > spare_bytes) {
            max_idle /= 4;
        }
        sprites->created_at_sweep = sprites->created;
    }
    sprites->frame++;
}

void sprites_clear(Sprites *sprites) {
    sweep(sprites, -1);
}

size_t sprites_bytes(const Sprites *sprites) {
    size_t bytes = 0;
    for (int32_t i = 0; i < SPRITE_BUCKETS; i++) {
        for (const Sprite *sprite = sprites->buckets[i]; sprite; sprite = sprite->next) {
            bytes += bytes_of(sprite);
        }
    }
    return bytes;
}
