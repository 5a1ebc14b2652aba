// The edge that keeps text readable over a busy picture.
#pragma once

#include "gfx/image.h"

// The image's shape in white, spread by `width` pixels in every direction.
Image outline_of(const Image *image, int32_t width);
