// Each pixel takes the most opaque one within a disc that has a soft rim. The disc is put together
// from its rows, which saves visiting each of its pixels.
#include "gfx/outline.h"

#include "gfx/vec.h"

#include <math.h>
#include <stdlib.h>

static void stamp(uint8_t *restrict to, const uint8_t *restrict from, ptrdiff_t count,
                  float strength) {
    const uint16_t weight = (uint16_t)(256 * strength);
    for (ptrdiff_t i = 0; i < count; i++) {
        const uint8_t level = (uint8_t)((uint16_t)(from[i] * weight) >> 8);
        to[i] = level > to[i] ? level : to[i];
    }
}

static float strength_at(int32_t x, int32_t y, int32_t width) {
    return clamp_unit((float)width + 1 - hypotf((float)x, (float)y));
}

Image outline_of(const Image *image, int32_t width) {
    Image outline = image_create(image->w + 2 * width, image->h + 2 * width);
    // Three planes of opacities, with rows of the outline's length: a move is then one offset.
    const ptrdiff_t stride = outline.w;
    const ptrdiff_t size = stride * outline.h;
    uint8_t *shape = outline.pixels ? calloc(3, (size_t)size) : NULL;
    if (!shape) {
        image_free(&outline);
        return outline;
    }
    uint8_t *smeared = shape + size; // from side to side, by less than `solid`
    uint8_t *spread = smeared + size;
    const ptrdiff_t count = stride * (image->h - 1) + image->w;
    for (int32_t y = 0; y < image->h; y++) {
        const uint32_t *row = image_row(image, y);
        for (int32_t x = 0, w = image->w; x < w; x++) {
            shape[y * stride + x] = (uint8_t)(row[x] >> 24);
        }
    }
    for (int32_t y = width, solid = 0; y >= 0; y--) {
        for (; strength_at(solid, y, width) >= 1; solid++) {
            stamp(smeared + width - solid, shape, count, 1);
            stamp(smeared + width + solid, shape, count, 1);
        }
        for (int32_t side = -1; side <= 1; side += 2) {
            uint8_t *to = spread + (width + side * y) * stride;
            stamp(to, smeared, stride * image->h, 1);
            for (int32_t x = solid; strength_at(x, y, width) > 0; x++) {
                stamp(to + width - x, shape, count, strength_at(x, y, width));
                stamp(to + width + x, shape, count, strength_at(x, y, width));
            }
        }
    }
    for (int32_t y = 0; y < outline.h; y++) {
        uint32_t *row = image_row(&outline, y);
        for (int32_t x = 0; x < outline.w; x++) {
            row[x] = spread[y * stride + x] * 0x01010101U;
        }
    }
    free(shape);
    return outline;
}
