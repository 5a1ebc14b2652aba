// Stretching a small, soft picture over a large area without bands.
#ifndef VIEW_CANVAS_WASH_H
#define VIEW_CANVAS_WASH_H

#include "view/canvas/image.h"

Image wash_stretch(const Cutout *small, int32_t w, int32_t h);
bool wash_is_opaque(const Cutout *small);

#endif
