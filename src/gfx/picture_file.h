// Reading one PNG, JPEG or SVG file. Any thread may do it.
#pragma once

#include "gfx/image.h"

enum {
    PICTURE_MEGAPIXEL_LIMIT = 50,
    PICTURE_SIDE_LIMIT = 16384,
    SVG_MIB_LIMIT = 4,
    KEPT_WIDTH_LIMIT = 8000, // fits a texture on any GPU
    CAUSE_CAPACITY = 128,
};

typedef struct PictureFile {
    double aspect; // width over height; for an SVG that was only measured, a little over
    TrimmedImage trimmed;
    char cause[CAUSE_CAPACITY]; // empty unless it could not be read
} PictureFile;

// By its ending, in any letter case. Hidden files are not.
bool picture_file_is_named(const char *name);
// At `height` pixels, or at 0 only measured. The caller frees its image.
PictureFile picture_file_read(const char *path, int32_t height);
