// The yard: the arena and its timeline.
#ifndef VIEW_DUEL_YARD_SCENE_H
#define VIEW_DUEL_YARD_SCENE_H

#include "view/scene.h"

typedef struct YardView {
    int32_t frames;
} YardView;

extern const Scene yard_scene;

#endif
