// Duel: the arena beside the board.
#ifndef VIEW_DUEL_DUEL_SCENE_H
#define VIEW_DUEL_DUEL_SCENE_H

#include "view/duel/arena_view.h"

typedef struct DuelView {
    ArenaView arena;
} DuelView;

extern const Scene duel_scene;

#endif
