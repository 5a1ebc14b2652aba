#include "view/duel/duel_scene.h"

#include "view/view.h"

static void draw(View *view) {
    (void)view;
}

const Scene duel_scene = {.draw = draw};
