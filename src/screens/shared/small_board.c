#include "screens/shared/small_board.h"

#include "screens/screens.h"
#include "screens/shared/board_view.h"
#include "view/widgets.h"

void small_board_open(SmallBoard *small, const View *view, const SandboxDef *def) {
    const Layout layout = small->view ? small->view->layout : view->layout;
    small_board_close(small);
    small->sandbox = sandbox_create(view->sim, def);
    if (!small->sandbox) {
        return;
    }
    small->sim = sandbox_sim(small->sandbox);
    input_start(&small->input, small->sim, screen_table);
    small->view = view_create(view->canvas, &small->input, view->screens, view->context);
    if (small->view) {
        small->view->layout = layout;
        small->view->base = small->input.base;
        board_view_enter(small->view);
    }
    small->seen = view->sim->tick;
}

void small_board_close(SmallBoard *small) {
    view_destroy(small->view);
    sandbox_destroy(small->sandbox);
    *small = (SmallBoard){0};
}

void small_board_swap(SmallBoard *small, Swap swap) {
    if (small->view) {
        sandbox_swap(small->sandbox, swap);
        board_view_observe(small->view);
        small->rested = 0;
    }
}

void small_board_observe(SmallBoard *small, const View *view) {
    if (small->view && small->seen != view->sim->tick) {
        small->seen = view->sim->tick;
        sandbox_step(small->sandbox);
        view_advance(small->view, TICK_US);
        board_view_observe(small->view);
        small->rested = board_is_at_rest(&small->sim->round.board) ? small->rested + 1 : 0;
    }
}

// Its view is laid out for a window in which the board would be the size of the box.
void small_board_update(SmallBoard *small, const View *view, Rect box) {
    if (small->view) {
        const Layout usual = layout_for(STANDARD_WIDTH, STANDARD_HEIGHT);
        const int32_t side = round_layout(&usual).board.w;
        small->view->layout =
            layout_for(STANDARD_WIDTH * box.w / side, STANDARD_HEIGHT * box.w / side);
        small->view->ahead_us = view->ahead_us;
        board_view_update(small->view);
        effects_update(small->view);
    }
}

static void push_into(const SmallBoard *small, Rect box) {
    const Point from = rect_centre(round_layout(&small->view->layout).board);
    const Point to = rect_centre(box);
    canvas_push(small->view->canvas,
                (Group){.offset = vec_from_point((Point){to.x - from.x, to.y - from.y})});
}

void small_board_draw(const SmallBoard *small, const View *view, Rect box) {
    if (small->view) {
        push_into(small, box);
        board_view_draw(small->view);
        canvas_push(view->canvas, (Group){.clip = round_layout(&small->view->layout).board});
        effects_draw(small->view, LAYER_LIGHT, LAYER_WORDS);
        canvas_pop(view->canvas);
        canvas_pop(view->canvas);
    }
}

// Where four cells meet, on a long side of the outline that the last icon has not taken.
static Point icon_point(Rect cells, Point taken) {
    const Point centre = rect_centre(cells);
    const Point near = cells.w > cells.h ? (Point){centre.x, cells.y} : (Point){cells.x, centre.y};
    return point_gap(near, taken) > 0 ? near
                                      : (Point){2 * centre.x - near.x, 2 * centre.y - near.y};
}

void small_board_mark(const SmallBoard *small, Rect box, const SwapMarker *markers, int32_t count) {
    const View *view = small->view;
    if (!view) {
        return;
    }
    const BoardPlace place = board_place(&view->layout, small->sim);
    const int32_t width = max_i32(2, place.side / 16);
    const int32_t size = place.side * 3 / 10;
    push_into(small, box);
    for (int32_t i = 0; i < count; i++) {
        canvas_panel(
            view->canvas, rect_inset(swap_rect(place, markers[i].swap), -width / 2),
            (Panel){.edge = markers[i].colour, .radius = place.side / 6, .edge_width = width});
    }
    Point at = {0};
    for (int32_t i = 0; i < count; i++) {
        at = icon_point(swap_rect(place, markers[i].swap), at);
        const Rect badge = rect_around(at, size, size);
        canvas_panel(view->canvas, badge, (Panel){.top = markers[i].colour, .radius = size / 2});
        draw_icon(view, markers[i].icon, rect_inset(badge, size / 6), NIGHT);
    }
    canvas_pop(view->canvas);
}
