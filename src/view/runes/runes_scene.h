// The rune board and the inventory.
#ifndef VIEW_RUNES_RUNES_SCENE_H
#define VIEW_RUNES_RUNES_SCENE_H

#include "view/scene.h"

typedef struct RunesView {
    int32_t frames;
} RunesView;

extern const Scene runes_scene;

// The row of the result popup that shows a rune just won.
void rune_prize_draw(View *view, Rect box, int32_t id);

#endif
