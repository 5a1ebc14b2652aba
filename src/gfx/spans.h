// Arithmetic on runs of premultiplied pixels: the inner loops of painting without a GPU. All of it
// is in integers, and a pixel's result does not depend on where its run starts.
#ifndef GFX_SPANS_H
#define GFX_SPANS_H

#include "gfx/image.h"

enum { SPAN_ONE = 1 << 16 };

// A walk through an image, in 1/SPAN_ONE of a pixel from the centre of its border's first pixel.
typedef struct Walk {
    int32_t u, v;
    int32_t du, dv;
} Walk;

// Filters the image at `count` steps, each less than its size plus one from the start of its
// border. Gives the pixels: the image's own if they need no filtering, or else `room`.
const uint32_t *span_sample(const Image *image, Walk walk, int32_t count, uint32_t *room);

// Each of these multiplies `from` by `tint` first.
void span_over(uint32_t *to, const uint32_t *from, int32_t count, uint32_t tint);
void span_add(uint32_t *to, const uint32_t *from, int32_t count, uint32_t tint);
void span_fill(uint32_t *to, uint32_t from, int32_t count, uint32_t tint);

#endif
