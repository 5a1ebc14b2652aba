#include "view/title/title_scene.h"

#include "view/view.h"

static void draw(View *view) {
    (void)view;
}

const Scene title_scene = {.draw = draw};

bool title_scene_cards_changed(View *view, RawInput *raw) {
    (void)view;
    (void)raw;
    return false;
}
