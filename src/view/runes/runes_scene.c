#include "view/runes/runes_scene.h"

#include "view/view.h"

static void draw(View *view) {
    (void)view;
}

const Scene runes_scene = {.draw = draw};

void rune_prize_draw(View *view, Rect box, int32_t id) {
    (void)view;
    (void)box;
    (void)id;
}
