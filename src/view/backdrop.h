// The night sky behind every screen.
#ifndef VIEW_BACKDROP_H
#define VIEW_BACKDROP_H

#include "view/scene.h"

void backdrop_draw(View *view);

#endif
