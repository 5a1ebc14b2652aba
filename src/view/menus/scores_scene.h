// The top ten of Blitz.
#ifndef VIEW_MENUS_SCORES_SCENE_H
#define VIEW_MENUS_SCORES_SCENE_H

#include "view/scene.h"

extern const Scene scores_scene;

#endif
