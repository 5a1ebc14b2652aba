#include "screens/viewer/view.h"

#include "screens/shared/board_view.h"
#include "screens/viewer/input.h"
#include "view/language.h"
#include "view/widgets.h"

#include <string.h>

static Label clock_of(Tick tick) {
    const int seconds = (int)(tick / TICKS_PER_SECOND);
    return label_of("%d:%02d", seconds / 60, seconds % 60);
}

void viewer_bar_draw(const View *view) {
    const ViewerLayout viewer = viewer_layout(&view->layout);
    const Tick tick = view->sim->tick;
    canvas_fill(view->canvas, viewer.bar, NIGHT);
    canvas_fill(view->canvas, (Rect){viewer.bar.x, viewer.bar.y, viewer.bar.w, px(view, 1)},
                DEEP_GOLD);
    const ViewerInput *wish = viewer_input(view->input);
    Label clock = label_of(_("%s / %s   tick %d"), clock_of(tick - wish->first).text,
                           clock_of(wish->last - wish->first).text, (int)tick);
    char *gap = strstr(clock.text, "  ");
    if (view->layout.portrait && gap) { // too narrow for one line
        gap[strspn(gap, " ") - 1] = '\n';
    }
    Rect rest = rect_inset(viewer.clock, px(view, SPACE_TINY));
    if (!view->layout.portrait && view->input->device != DEVICE_PAD) {
        char keys[160];
        snprintf(keys, sizeof keys, _("Space: pause    [%s] [%s]: step    Arrows: seek, speed"),
                 names_key(KEY_COMMA), names_key(KEY_PERIOD));
        canvas_text(view->canvas, rect_cut_right(&rest, rest.w * 3 / 5, 0),
                    text_style(view, 14, MIST, ALIGN_RIGHT), keys);
    }
    canvas_text(view->canvas, rest, text_style(view, TEXT_SMALL, CREAM, ALIGN_LEFT), clock.text);
    draw_controls(view);
}

void viewer_draw_desync(const View *view, int32_t first_bad_tick) {
    Rect picture = viewer_layout(&view->layout).picture;
    Rect strip = rect_cut_bottom(&picture, px(view, view->layout.portrait ? 60 : 36), 0);
    canvas_fill(view->canvas, strip, colour_mix(NIGHT, DANGER, 0.35f));
    const int32_t margin = px(view, SPACE_SMALL);
    strip = rect_inset_sides(strip, margin);
    draw_icon(view, "warning", rect_cut_left(&strip, px(view, 24), margin), CREAM);
    TextStyle style = text_style(view, TEXT_SMALL, CREAM, ALIGN_LEFT);
    style.wrap = true;
    const Label notice = label_of(
        _("This is not the game that was recorded: it differs at tick %d."), (int)first_bad_tick);
    canvas_text(view->canvas, strip, style, notice.text);
}

void viewer_draw_input(const View *view, const Command *swap, bool has_pointer) {
    const Input *input = view->input;
    if (swap && input->overlay == SCREEN_NONE && input_screen(input)->board_area) {
        const BoardPlace place = board_place(&view->layout, view->sim);
        const Swap cells = {swap->cells[0], swap->cells[1]};
        canvas_panel(view->canvas, swap_rect(place, cells),
                     (Panel){.edge = GOLD, .radius = place.side / 6, .edge_width = px(view, 3)});
        draw_swap_badge(view, place, cells, "icons/swap", GOLD);
    }
    if (has_pointer && input->device == DEVICE_POINTER) {
        draw_hand(view, vec_from_point(input->pointer), px(view, 40),
                  input->pointer_held ? GOLD : WHITE);
    }
}

// The program draws the bar itself, beneath the picture of another view.
const ScreenView viewer_screen_view = {0};
