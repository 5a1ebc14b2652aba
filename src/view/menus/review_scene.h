// A board from the round just played, with the move made and a better one.
#ifndef VIEW_MENUS_REVIEW_SCENE_H
#define VIEW_MENUS_REVIEW_SCENE_H

#include "view/scene.h"

extern const Scene review_scene;

#endif
