// Stretching a small, soft picture over a large area without bands.
#ifndef VIEW_CANVAS_WASH_H
#define VIEW_CANVAS_WASH_H

#include "view/canvas/sprites.h"

void wash_stretch(Sprite *large, const Sprite *small, int32_t w, int32_t h);

#endif
