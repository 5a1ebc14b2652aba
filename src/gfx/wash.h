// Stretching a small, soft picture over a large area without bands.
#ifndef GFX_WASH_H
#define GFX_WASH_H

#include "gfx/image.h"

Image gradient_stretch(const TrimmedImage *small, int32_t w, int32_t h);
bool gradient_is_opaque(const TrimmedImage *small);

#endif
