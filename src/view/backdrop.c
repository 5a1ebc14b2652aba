#include "view/backdrop.h"

#include "view/view.h"

enum { STAR_COUNT = 36, CORNER_SIZE = 150 };

static void draw_stars(View *view) {
    const Rect window = view->layout.window;
    Random sky = random_seeded(7, RANDOM_VIEW);
    for (int32_t i = 0; i < STAR_COUNT; i++) {
        const int32_t x = random_below(&sky, window.w);
        const int32_t y = random_below(&sky, window.h);
        const float fade = (float)random_between(&sky, 45, 85) / 100;
        const int32_t size = px(view, 8 + 5 * (i % 3));
        canvas_art(view->canvas, "backdrop/star", size, size,
                   (Pose){.at = vec_from_point((Point){x, y}), .fade = fade});
    }
}

void backdrop_draw(View *view) {
    if (view_setting(view, SETTING_HIGH_CONTRAST)) {
        canvas_fill(view->canvas, view->layout.window, BLACK);
        return;
    }
    canvas_gradient(view->canvas, "backdrop/sky", view->layout.window);
    draw_stars(view);
    draw_corners(view, view->layout.window, "backdrop/corner", px(view, CORNER_SIZE));
}
