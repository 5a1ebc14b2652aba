// Stretching a small, soft picture over a large area without bands.
#pragma once

#include "gfx/image.h"

// If the picture changes only from left to right the result is short, to be repeated downwards.
Image gradient_stretch(const TrimmedImage *small, int32_t w, int32_t h);
bool gradient_is_opaque(const TrimmedImage *small);
