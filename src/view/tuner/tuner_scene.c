#include "view/tuner/tuner_scene.h"

#include "view/view.h"

static void draw(View *view) {
    (void)view;
}

const Scene tuner_scene = {.draw = draw, .see_through = true};
