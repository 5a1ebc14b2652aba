#include "view/language.h"
#include "view/widgets.h"

enum { WIDTH = 228, HEIGHT = 54, STAY_US = 3200000 };

// Without width while the board or a control is in each lower corner. The toast then waits.
static Rect find_place(const View *view) {
    const Input *input = view->input;
    const bool beneath = view->screens[input->screen]->see_through;
    const Screen *screen = input->screens[beneath ? input->base : input->screen];
    const Rect board = screen->board_area ? screen->board_area(&view->layout) : (Rect){0};
    const Rect room = rect_inset(view->layout.window, px(view, SPACE_SMALL));
    Rect box = {0, room.y + room.h - px(view, HEIGHT), px(view, WIDTH), px(view, HEIGHT)};
    for (int32_t corner = 0; corner < 2; corner++) {
        box.x = room.x + corner * (room.w - box.w);
        bool taken = !area_is_empty(area_overlap(box, board));
        for (int32_t i = 0; i < input->controls.count; i++) {
            taken |= !area_is_empty(area_overlap(box, input->controls.items[i].rect));
        }
        if (!taken) {
            return box;
        }
    }
    return (Rect){0};
}

void toast_update(View *view) {
    Toast *toast = &view->toast;
    const uint32_t untold = achievements_earned(view_records(view)->values) & ~toast->told;
    if (untold && toast->life.value == 0 && toast->rise.value == 0 && find_place(view).w > 0) {
        const int32_t index = word_lowest_bit(untold);
        toast->told |= 1U << index;
        toast->shown = &achievements[index];
        eased_fade(view->motion, &toast->life, 1, STAY_US, 1, GR_EASE_LINEAR);
        audio_play(view->audio, SOUND_STAR);
    }
    eased_to(view->motion, &toast->rise, toast->life.value, BRISK_US, GR_EASE_OUT_QUAD);
}

void toast_draw(const View *view) {
    const Toast *toast = &view->toast;
    Rect box = toast->rise.value > 0 ? find_place(view) : (Rect){0};
    if (box.w == 0) {
        return;
    }
    const float grow =
        view_setting(view, SETTING_REDUCED_MOTION) ? 0 : 0.3f * (toast->rise.value - 1);
    canvas_push(
        view->canvas,
        (Group){.centre = rect_middle(box), .grow = {grow, grow}, .fade = 1 - toast->rise.value});
    Panel panel = panel_raised(view);
    panel.edge = GOLD;
    panel.edge_width = px(view, 2);
    canvas_panel(view->canvas, box, panel);
    box = rect_inset(box, px(view, 5));
    draw_emblem(view, rect_cut_left(&box, box.h, px(view, SPACE_SMALL)), toast->shown->icon, true);
    canvas_text(view->canvas, rect_cut_top(&box, box.h * 2 / 5, 0),
                text_style(view, 14, GOLD, ALIGN_LEFT), _("Achievement"));
    canvas_text(view->canvas, box, display_style(view, 22, CREAM, ALIGN_LEFT),
                _(toast->shown->name));
    canvas_pop(view->canvas);
}
