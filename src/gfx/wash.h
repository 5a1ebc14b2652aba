// Stretching a small, soft picture over a large area without bands.
#ifndef GFX_WASH_H
#define GFX_WASH_H

#include "gfx/image.h"

Image wash_stretch(const Cutout *small, int32_t w, int32_t h);
bool wash_is_opaque(const Cutout *small);

#endif
