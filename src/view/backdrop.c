#include "view/backdrop.h"

#include "base/hash.h"
#include "platform/files.h"
#include "view/widgets.h"

enum { STAR_COUNT = 36, CORNER_SIZE = 150 };

static void show(View *view, Landscape landscape) {
    Backdrop *backdrop = &view->backdrop;
    image_free(&backdrop->leaving.picture.image);
    backdrop->leaving = backdrop->shown;
    backdrop->shown = landscape;
    backdrop->veil = view->context.still ? 0 : 1;
    gr_tween_cancel(view->motion, backdrop->tween);
    gr_tween_to(view->motion, &backdrop->tween, &backdrop->veil, 0, CALM_US, GR_EASE_IN_OUT_SINE);
}

static const char background[] = "background";

// A mod's background stands in for each landscape that the mod does not have.
static Path path_of(Assets assets, const char *name) {
    const Path own = asset_picture(assets, label_of("art/scenery/%s", name).text);
    const Path everywhere = asset_picture(assets, "art/background");
    return asset_is_mods(assets, own.text) || !asset_is_mods(assets, everywhere.text) ? own
                                                                                      : everywhere;
}

static const char *wanted_name(View *view) {
    Backdrop *backdrop = &view->backdrop;
    const Assets assets = view->context.assets;
    if (!backdrop->looked) {
        backdrop->looked = true;
        backdrop->has_background = asset_is_mods(assets, path_of(assets, background).text);
    }
    const char *name = sim_hud(view->sim).scenery;
    return name || !backdrop->has_background ? name : background;
}

static void ask_for(View *view, const char *name) {
    Backdrop *backdrop = &view->backdrop;
    const Rect window = view->layout.window;
    const PictureRequest request = {
        path_of(view->context.assets, name), PICTURE_SCENERY, {window.w, window.h}};
    backdrop->loader = backdrop->loader ? backdrop->loader : loader_create();
    const bool shipped = !asset_is_mods(view->context.assets, request.path.text);
    backdrop->request = backdrop->loader ? loader_request(backdrop->loader, &request, shipped) : 0;
}

static void collect(View *view, const char *name) {
    Backdrop *backdrop = &view->backdrop;
    PictureFile file;
    if (view->context.still) {
        loader_wait(backdrop->loader);
    }
    if (loader_collect(backdrop->loader, backdrop->request, &file)) {
        backdrop->request = 0;
        show(view, (Landscape){backdrop->wanted, file.trimmed});
        if (file.cause[0]) {
            const Path path = path_of(view->context.assets, name);
            error_at(canvas_errors(view->canvas), (FileLocation){path.text, 0}, "%s", file.cause);
        }
    }
}

void backdrop_update(View *view) {
    Backdrop *backdrop = &view->backdrop;
    const Rect window = view->layout.window;
    const char *name = view_setting(view, SETTING_HIGH_CONTRAST) ? NULL : wanted_name(view);
    const uint64_t key =
        name ? digest_add(digest_add(digest_add_text((uint64_t)view->reloads, name), window.w),
                          window.h)
             : 0;
    if (key != backdrop->wanted) {
        backdrop->wanted = key;
        if (backdrop->request) {
            loader_cancel(backdrop->loader, backdrop->request);
            backdrop->request = 0;
        }
        if (key != backdrop->shown.key && name) {
            ask_for(view, name);
        } else if (key != backdrop->shown.key) {
            show(view, (Landscape){0});
        }
    }
    if (backdrop->request) {
        collect(view, name);
    }
    if (backdrop->veil <= 0) {
        image_free(&backdrop->leaving.picture.image);
    }
}

void backdrop_close(Backdrop *backdrop) {
    loader_destroy(backdrop->loader);
    image_free(&backdrop->shown.picture.image);
    image_free(&backdrop->leaving.picture.image);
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

// One that was made for another size of window is stretched to cover this one.
static void draw_landscape(const View *view, const Landscape *landscape) {
    const Rect window = view->layout.window;
    const Point size = landscape->picture.size;
    if (!landscape->picture.image.pixels) {
        draw_night_sky(view);
        return;
    }
    const float grow = fmaxf((float)window.w / (float)size.x, (float)window.h / (float)size.y) - 1;
    canvas_image(view->canvas, &landscape->picture, landscape->key,
                 (Pose){vec_from_point(rect_centre(window)), .grow = {grow, grow}});
}

void backdrop_draw(const View *view) {
    const Backdrop *backdrop = &view->backdrop;
    if (view_setting(view, SETTING_HIGH_CONTRAST)) {
        canvas_fill(view->canvas, view->layout.window, BLACK);
        return;
    }
    if (backdrop->veil > 0) {
        draw_landscape(view, &backdrop->leaving);
    }
    canvas_push(view->canvas, (Group){.fade = backdrop->veil});
    draw_landscape(view, &backdrop->shown);
    canvas_pop(view->canvas);
}
