// The two kinds of picture. Each is measured first, and then drawn at the size that follows.
// bitmap.c and svg.c read them or, where their libraries cannot be had, sdl.c.
#pragma once

#include "gfx/picture_message.h"

typedef struct Extent {
    double w;
    double h;
} Extent;

// Rows of pixels as an Image has them, but with no border. It starts clear.
typedef struct Bitmap {
    uint32_t *pixels;
    Point size;
} Bitmap;

// A function that fails gives the reply its cause.
typedef struct Decoder {
    bool (*measure)(const char *path, Extent *extent, PictureReply *reply);
    // Scales the picture to `size`, and draws as much of its middle as `target` holds.
    bool (*draw)(const char *path, Point size, Bitmap target, PictureReply *reply);
} Decoder;

bool decoders_start(void);
extern const Decoder svg_decoder;
extern const Decoder bitmap_decoder;

// In words for the user, of which it keeps the first line. Always false.
bool refuse(PictureReply *reply, const char *format, ...) PRINTF_LIKE(2, 3);
bool refuse_as_unknown(PictureReply *reply);
bool check_bitmap_size(Point size, PictureReply *reply);

// The corner of the part that `target` holds.
static inline Point middle_of(Point size, Bitmap target) {
    return (Point){(size.x - target.size.x) / 2, (size.y - target.size.y) / 2};
}
