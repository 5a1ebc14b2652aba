#include "view/backdrop.h"

#include "view/widgets.h"

enum { STAR_COUNT = 36, CORNER_SIZE = 150 };

static const char background[] = "background";

void backdrop_update(View *view) {
    Backdrop *backdrop = &view->backdrop;
    const Assets assets = view->context.assets;
    if (!backdrop->looked) {
        backdrop->looked = true;
        backdrop->has_background =
            asset_is_mods(assets, asset_picture(assets, "art/background").text);
    }
    const char *scenery = sim_hud(view->sim).scenery;
    const Label name = label_of("scenery/%s", scenery ? scenery : background);
    const bool shows =
        (scenery || backdrop->has_background) && !view_setting(view, SETTING_HIGH_CONTRAST);
    const Rect window = view->layout.window;
    slow_art_update(
        view, &backdrop->landscape,
        (SlowArtDef){
            shows ? name.text : NULL, PICTURE_SCENERY, {window.w, window.h}, CALM_US, background});
}

static void draw_night_sky(const View *view) {
    const Rect window = view->layout.window;
    canvas_gradient(view->canvas, "backdrop/sky", window);
    Random sky = random_seeded(7, RANDOM_VIEW);
    for (int32_t i = 0; i < STAR_COUNT; i++) {
        const int32_t x = random_below(&sky, window.w);
        const int32_t y = random_below(&sky, window.h);
        const float fade = (float)random_between(&sky, 45, 85) / 100;
        const int32_t size = px(view, 8 + 5 * (i % 3));
        canvas_art(view->canvas, "backdrop/star", size, size,
                   (Pose){.at = vec_from_point((Point){x, y}), .fade = fade});
    }
    draw_corners(view, window, "backdrop/corner", px(view, CORNER_SIZE));
}

static void draw_landscape(const View *view, const LoadedArt *landscape) {
    const Rect window = view->layout.window;
    if (!landscape->picture.image.pixels) {
        draw_night_sky(view);
    }
    loaded_art_draw(view->canvas, landscape, (Point){window.w, window.h},
                    (Pose){.at = vec_from_point(rect_centre(window))});
}

void backdrop_draw(const View *view) {
    const SlowArt *landscape = &view->backdrop.landscape;
    if (view_setting(view, SETTING_HIGH_CONTRAST)) {
        canvas_fill(view->canvas, view->layout.window, BLACK);
        return;
    }
    if (landscape->veil > 0) {
        draw_landscape(view, &landscape->leaving);
    }
    canvas_push(view->canvas, (Group){.fade = landscape->veil});
    draw_landscape(view, &landscape->shown);
    canvas_pop(view->canvas);
}
