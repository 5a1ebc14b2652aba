// The two kinds of picture. Each is measured first, and then drawn at the size that follows.
#pragma once

#include "base/geometry.h"

#include <cairo.h>
#include <glib.h>

typedef struct Extent {
    double w;
    double h;
} Extent;

// A function that fails sets `error` to the cause, in words for the user.
#define DECODER_ERROR g_quark_from_static_string("gemreel-picture")

typedef struct Decoder {
    bool (*measure)(const char *path, Extent *extent, GError **error);
    // Scales the picture to `size`, and draws as much of its middle as `target` holds.
    bool (*draw)(const char *path, Point size, cairo_surface_t *target, GError **error);
} Decoder;

// The corner of the part that `target` holds.
static inline Point middle_of(Point size, cairo_surface_t *target) {
    return (Point){(size.x - cairo_image_surface_get_width(target)) / 2,
                   (size.y - cairo_image_surface_get_height(target)) / 2};
}

extern const Decoder svg_decoder;
extern const Decoder bitmap_decoder;
