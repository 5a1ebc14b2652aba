// The pause menu, which hides the board.
#ifndef VIEW_MENUS_PAUSE_SCENE_H
#define VIEW_MENUS_PAUSE_SCENE_H

#include "view/scene.h"

extern const Scene pause_scene;

#endif
