#include "view/duel/yard_scene.h"

#include "view/duel/press_report.h"
#include "view/duel/timeline.h"
#include "view/view.h"

static void enter(View *view) {
    arena_view_enter(view, &view->yard.arena);
}

static void leave(View *view) {
    arena_view_leave(view, &view->yard.arena);
}

static void observe(View *view) {
    arena_view_observe(view, &view->yard.arena, yard_layout(&view->layout).arena);
}

// Gives the room inside it.
static Rect draw_tile(View *view, Rect box) {
    canvas_panel(view->canvas, box, panel_raised(view));
    return rect_inset(box, px(view, 12));
}

static void draw(View *view) {
    const YardLayout yard = yard_layout(&view->layout);
    arena_view_draw(view, &view->yard.arena, yard.arena);
    timeline_draw(view, draw_tile(view, yard.timeline));
    press_report_draw(view, draw_tile(view, yard.explanation));
}

const Scene yard_scene = {.enter = enter,
                          .leave = leave,
                          .observe = observe,
                          .draw = draw,
                          .is_moving = arena_view_is_moving};
