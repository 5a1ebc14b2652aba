// Sprites from the SVG files under assets/art, from gradients, and from the caller's own images.
#include "base/hash.h"
#include "gfx/state.h"
#include "platform/system.h"

#include <stdlib.h>
#include <string.h>

// Channels are kept in 1/256 of a level until the last step, which rounds them by ordered dither.
enum { CHANNELS = 4, DITHER_SIDE = 4, DITHER_RUN = DITHER_SIDE * CHANNELS };

static const uint8_t dither_pattern[DITHER_SIDE][DITHER_SIDE] = {
    {8, 136, 40, 168}, {200, 72, 232, 104}, {56, 184, 24, 152}, {248, 120, 216, 88}};

static uint32_t pixel_at(const TrimmedImage *small, int32_t x, int32_t y) {
    x = clamp_i32(x, 0, small->size.x - 1) - small->corner.x;
    y = clamp_i32(y, 0, small->size.y - 1) - small->corner.y;
    return image_row(&small->image,
                     clamp_i32(y, -1, small->image.h))[clamp_i32(x, -1, small->image.w)];
}

// The small picture is itself in steps of one level. Averaging brings back what lay between them.
static void smooth_row(const TrimmedImage *small, int32_t y, uint16_t *row) {
    for (int32_t x = 0; x <= small->size.x; x++) {
        uint16_t sums[CHANNELS] = {0};
        for (int32_t i = 0; i < 9; i++) {
            const uint32_t pixel = pixel_at(small, x + i % 3 - 1, y + i / 3 - 1);
            const int32_t weight = 16 * (i % 3 == 1 ? 2 : 1) * (i / 3 == 1 ? 2 : 1);
            uint8_t bytes[CHANNELS];
            memcpy(bytes, &pixel, sizeof bytes);
            for (int32_t c = 0; c < CHANNELS; c++) {
                sums[c] = (uint16_t)(sums[c] + bytes[c] * weight);
            }
        }
        memcpy(row + (ptrdiff_t)x * CHANNELS, sums, sizeof sums);
    }
}

// Where pixel `index` of `large` falls among `small`, in 1/256 of a pixel.
static int32_t position(int32_t index, int32_t large, int32_t small) {
    return (int32_t)((int64_t)index * (small - 1) * 256 / max_i32(large - 1, 1));
}

static void widen_row(const TrimmedImage *small, int32_t y, uint16_t *narrow, uint16_t *wide,
                      int32_t w) {
    smooth_row(small, y, narrow);
    const uint32_t step = (uint32_t)(((small->size.x - 1) << 16) / max_i32(w - 1, 1));
    for (int32_t x = 0; x < w; x++) {
        const uint32_t at = (uint32_t)x * step;
        const uint16_t *left = narrow + (size_t)(at >> 16) * CHANNELS;
        const uint32_t share = at >> 8 & 0xff;
        for (int32_t c = 0; c < CHANNELS; c++) {
            *wide++ = (uint16_t)((left[c] * (256 - share) + left[c + CHANNELS] * share) >> 8);
        }
    }
}

static void blend_rows(uint8_t *restrict to, const uint16_t *restrict above,
                       const uint16_t *restrict below, int32_t count, int32_t share, int32_t y) {
    uint16_t dither[DITHER_RUN];
    for (int32_t i = 0; i < DITHER_RUN; i++) {
        dither[i] = dither_pattern[y % DITHER_SIDE][i / CHANNELS];
    }
    const uint16_t lower = (uint16_t)(share << 8);
    const uint16_t upper = (uint16_t)(UINT16_MAX - lower);
    for (int32_t start = 0; start < count; start += DITHER_RUN) {
        const int32_t run = min_i32(DITHER_RUN, count - start);
        for (int32_t i = 0; i < run; i++) {
            const uint16_t a = (uint16_t)((uint32_t)above[start + i] * upper >> 16);
            const uint16_t b = (uint16_t)((uint32_t)below[start + i] * lower >> 16);
            to[start + i] = (uint8_t)((uint16_t)(a + b + dither[i]) >> 8);
        }
    }
}

static bool gradient_is_opaque(const TrimmedImage *small) {
    uint32_t common = UINT32_MAX;
    for (int32_t y = 0; y < small->size.y; y++) {
        for (int32_t x = 0; x < small->size.x; x++) {
            common &= pixel_at(small, x, y);
        }
    }
    return small->image.pixels && common >> 24 == UINT8_MAX;
}

static bool rows_are_alike(const TrimmedImage *small) {
    bool alike = small->image.pixels != NULL;
    for (int32_t i = 0; alike && i < small->size.x * small->size.y; i++) {
        const int32_t x = i % small->size.x;
        alike = pixel_at(small, x, i / small->size.x) == pixel_at(small, x, 0);
    }
    return alike;
}

// Stretches a small, soft picture over a large area without bands.
static Image gradient_stretch(const TrimmedImage *small, int32_t w, int32_t h) {
    const Image large = small->image.pixels ? image_create(w, h) : (Image){0};
    const size_t row_length = (size_t)large.w * CHANNELS;
    uint16_t *rows = calloc(2 * row_length + (size_t)(small->size.x + 1) * CHANNELS, sizeof *rows);
    int32_t next = 0;
    for (int32_t y = 0; rows && y < large.h; y++) {
        const int32_t at = position(y, h, small->size.y);
        for (next = max_i32(next, at / 256); next <= at / 256 + 1; next++) {
            widen_row(small, next, rows + 2 * row_length, rows + (size_t)(next % 2) * row_length,
                      w);
        }
        blend_rows((uint8_t *)image_row(&large, y), rows + (size_t)(next % 2) * row_length,
                   rows + (size_t)(1 - next % 2) * row_length, w * CHANNELS, at % 256, y);
    }
    free(rows);
    return large;
}

enum {
    GRADIENT_SIDE = 80,
    TILE_HEIGHT = 16 * DITHER_SIDE, // of a gradient that changes only from left to right
    NEW_ART_SHARE = 25, // of the window: rasterising that takes as long as painting all of it
};

static Sprite *find(Canvas *canvas, SpriteKind kind, const char *name, int32_t w, int32_t h) {
    const uint64_t key = digest_add(digest_add(digest_add_text(0, name), w), h);
    return sprites_get(&canvas->sprites, kind, key);
}

static void rasterise(Canvas *canvas, Sprite *sprite, const char *name, int32_t w, int32_t h) {
    const Path path = asset_picture(canvas->assets, path_join("art", name).text);
    sprite->rasterised = true;
    if (asset_is_mods(canvas->assets, path.text)) {
        const PictureFile file =
            picture_file_read(&canvas->reader, &(PictureRequest){path, PICTURE_WHOLE, {w, h}});
        sprite->trimmed = file.trimmed;
        if (file.cause[0]) {
            SDL_SetError("%s", file.cause);
            canvas_report_file(canvas, path.text);
        }
        return;
    }
    SDL_Surface *surface = image_load_svg(path.text, w, h);
    if (!surface) {
        canvas_report_file(canvas, path.text);
        return;
    }
    sprite->trimmed = image_trim_surface(surface);
    SDL_FreeSurface(surface);
}

void canvas_art(Canvas *canvas, const char *name, int32_t w, int32_t h, Pose pose) {
    if (w < 1 || h < 1 || pose.fade >= 1) {
        return;
    }
    Sprite *sprite = find(canvas, SPRITE_ART, name, w, h);
    if (!sprite->rasterised) {
        if (canvas->new_art >= area_size(canvas->size) / NEW_ART_SHARE &&
            current_group(canvas)->can_wait) {
            return;
        }
        canvas->new_art += (int64_t)w * h;
        rasterise(canvas, sprite, name, min_i32(w, IMAGE_SIDE_LIMIT), min_i32(h, IMAGE_SIDE_LIMIT));
    }
    draw_sprite(canvas, sprite, pose, (Point){0});
}

void canvas_forget_art(Canvas *canvas) {
    sprites_clear(&canvas->sprites);
    canvas->draw_list.count = canvas->layer_count = 0; // they point at the sprites
    canvas->reported_count = 0;
    canvas->stale = true;
}

void canvas_gradient(Canvas *canvas, const char *name, Rect rect) {
    Sprite *sprite = find(canvas, SPRITE_GRADIENT, name, rect.w, rect.h);
    if (!sprite->rasterised) {
        Sprite small = {0};
        rasterise(canvas, &small, name, GRADIENT_SIDE, GRADIENT_SIDE);
        const int32_t h = rows_are_alike(&small.trimmed) ? min_i32(rect.h, TILE_HEIGHT) : rect.h;
        sprite->trimmed.image = gradient_stretch(&small.trimmed, rect.w, h);
        sprite->opaque = gradient_is_opaque(&small.trimmed);
        image_free(&small.trimmed.image);
        sprite->rasterised = true;
    }
    canvas_push(canvas, (Group){.clip = rect});
    for (int32_t y = 0; y < rect.h && sprite->trimmed.image.pixels; y += sprite->trimmed.image.h) {
        draw_sprite(canvas, sprite, (Pose){0}, (Point){rect.x, rect.y + y});
    }
    canvas_pop(canvas);
}

void canvas_image(Canvas *canvas, const TrimmedImage *trimmed, uint64_t key, Pose pose) {
    Sprite *sprite = sprites_get(&canvas->sprites, SPRITE_BORROWED, key);
    sprite->trimmed = *trimmed;
    sprite->opaque = trimmed->core.w == trimmed->image.w && trimmed->core.h == trimmed->image.h;
    draw_sprite(canvas, sprite, pose, (Point){0});
}
