#include "view/duel/yard_scene.h"

#include "view/view.h"

static void draw(View *view) {
    (void)view;
}

const Scene yard_scene = {.draw = draw};
