// Reading a picture as the game does, and looking at the result.
#pragma once

#include "gfx/picture_file.h"

#define OPAQUE(rgb) (UINT32_C(0xff000000) | (rgb))

// It lasts until the next is read.
const PictureFile *read_picture(const char *path, PictureFit fit, int32_t w, int32_t h);
// Whole, at 100 pixels high, and without an error.
const Image *shown(const char *path);
const char *cause_of(const char *path);
// Premultiplied 0xAARRGGBB; each channel may be out by `slack`.
void assert_pixel(const Image *image, int32_t x, int32_t y, uint32_t wanted, int32_t slack);
// A group's teardown.
int stop_reading(void **state);
