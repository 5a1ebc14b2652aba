// Duel: the arena beside the board.
#ifndef VIEW_DUEL_DUEL_SCENE_H
#define VIEW_DUEL_DUEL_SCENE_H

#include "view/scene.h"

typedef struct DuelView {
    int32_t frames;
} DuelView;

extern const Scene duel_scene;

#endif
