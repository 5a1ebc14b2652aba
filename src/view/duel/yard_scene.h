// The yard: the arena and its timeline.
#ifndef VIEW_DUEL_YARD_SCENE_H
#define VIEW_DUEL_YARD_SCENE_H

#include "view/duel/arena_view.h"

typedef struct YardView {
    ArenaView arena;
} YardView;

extern const Scene yard_scene;

#endif
