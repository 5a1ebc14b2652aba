// Apart from image.h, for what has no SDL.
#pragma once

#include <stdint.h>

static inline uint32_t pixel_premultiplied(uint32_t r, uint32_t g, uint32_t b, uint32_t a) {
    return a << 24 | (r * a + 127) / 255 << 16 | (g * a + 127) / 255 << 8 | (b * a + 127) / 255;
}
