#include "view/title/title_scene.h"

#include "view/title/cards.h"
#include "view/view.h"

enum { SHADE_REACH = 200 };

static void leave(View *view) {
    lane_pictures_release(view);
    card_lifts_stop(view);
    view->title.look.begun = false;
}

// The cards sink into the night behind the logo and the menu.
static void draw_shading(View *view, TitleLayout places) {
    const Rect window = view->layout.window;
    const int32_t reach = px(view, SHADE_REACH);
    if (!view->layout.portrait && view_setting(view, SETTING_HIGH_CONTRAST)) {
        canvas_fill(view->canvas, (Rect){0, 0, places.logo.x + places.logo.w, window.h}, BLACK);
        return;
    }
    if (!view->layout.portrait) {
        canvas_gradient(view->canvas, "title/shade",
                        (Rect){0, 0, places.menu.x + places.menu.w + reach, window.h});
        return;
    }
    const Colour dark = colour_with_opacity(NIGHT, 0.88f);
    const Colour clear = colour_with_opacity(NIGHT, 0);
    const int32_t top = places.logo.y + places.logo.h * 2 / 3;
    const int32_t bottom = places.menu.y + reach / 4;
    canvas_fill(view->canvas, (Rect){0, 0, window.w, top}, dark);
    canvas_panel(view->canvas, (Rect){0, top, window.w, reach * 2 / 3},
                 (Panel){.top = dark, .bottom = clear});
    canvas_panel(view->canvas, (Rect){0, bottom - reach * 2 / 3, window.w, reach * 2 / 3},
                 (Panel){.top = clear, .bottom = dark});
    canvas_fill(view->canvas, (Rect){0, bottom, window.w, window.h - bottom}, dark);
}

static void draw(View *view) {
    const Reel reel = lane_look(view);
    lane_pictures_update(view, &reel);
    card_lifts_update(view);
    cards_draw(view, &reel);
    cards_draw_lifted(view, &reel);
    if (view_setting(view, SETTING_OVERLAY) && view->top != PAGE_TUNER) {
        const TitleLayout places = title_layout(&view->layout);
        draw_shading(view, places);
        canvas_art(view->canvas, "logo", places.logo.w, places.logo.h,
                   (Pose){.at = rect_middle(places.logo)});
    }
    if (view->top == PAGE_NONE) {
        draw_controls(view);
    }
    cards_draw_captions(view, &reel);
}

static bool is_moving(const View *view) {
    return title_lanes_are_moving(view->input) || view->title.pictures.loading;
}

const Scene title_scene = {
    .leave = leave, .draw = draw, .is_moving = is_moving, .draws_controls = true};
