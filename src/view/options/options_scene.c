#include "view/options/options_scene.h"

#include "view/view.h"

static void draw(View *view) {
    (void)view;
}

const Scene options_scene = {.draw = draw};
