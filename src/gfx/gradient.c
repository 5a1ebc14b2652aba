#include "gfx/gradient.h"

#include <stdlib.h>
#include <string.h>

// Channels are kept in 1/256 of a level until the last step, which rounds them by ordered dither.
enum { CHANNELS = 4, DITHER_SIDE = 4, DITHER_RUN = DITHER_SIDE * CHANNELS };
enum { TILE_HEIGHT = 16 * DITHER_SIDE };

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

bool gradient_is_opaque(const TrimmedImage *small) {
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

Image gradient_stretch(const TrimmedImage *small, int32_t w, int32_t h) {
    h = rows_are_alike(small) ? min_i32(h, TILE_HEIGHT) : h;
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
