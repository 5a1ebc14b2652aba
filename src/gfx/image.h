// Pixels in memory, as 0xAARRGGBB with the colour already multiplied by alpha, so that filtering
// leaves no dark fringe. Nothing here needs the canvas: any thread may use it.
#pragma once

#include "base/geometry.h"
#include "gfx/pixel.h"

#include <SDL.h>

// A clear border of one pixel surrounds the w x h, so that a filter may read just outside it.
typedef struct Image {
    uint32_t *pixels; // NULL if there is nothing to show
    int32_t w;
    int32_t h;
} Image;

// A picture without its clear margins.
typedef struct TrimmedImage {
    Image image;
    Point size;   // of the whole, margins included
    Point corner; // of the image within that
    Rect core;    // a part of the image that is known to be opaque, or empty
} TrimmedImage;

enum { IMAGE_SIDE_LIMIT = 16384 };

// All clear. It has no pixels if the size is out of range or memory is short.
Image image_create(int32_t w, int32_t h);
void image_free(Image *image);
// What is left inside the narrowest even rim that holds every pixel that is not opaque.
Rect image_opaque_core(const Image *image);
TrimmedImage image_trim_surface(SDL_Surface *surface);
// Rasterised to fit w x h, in proportion. NULL, with SDL's error set, if it cannot be.
SDL_Surface *image_load_svg(const char *path, int32_t w, int32_t h);

// In pixels, from one row to the next.
static inline ptrdiff_t image_stride(const Image *image) {
    return image->w + 2;
}

static inline uint32_t *image_row(const Image *image, int32_t y) {
    return image->pixels + (y + 1) * image_stride(image) + 1;
}

static inline size_t image_bytes(const Image *image) {
    return (size_t)image_stride(image) * (size_t)(image->h + 2) * sizeof(uint32_t);
}
