#include "view/duel/duel_scene.h"

#include "sim/modes/duel.h"
#include "view/duel/bars.h"
#include "view/duel/prompts.h"
#include "view/duel/warning.h"
#include "view/view.h"

enum { FLIGHT_GAP_US = 45000, FLIGHTS_MAX = 5 };

static void enter(View *view) {
    board_view_enter(view);
    arena_view_enter(view, &view->duel.arena);
}

static void leave(View *view) {
    arena_view_leave(view, &view->duel.arena);
}

// Shows where the gems' charge goes.
static void fly_to_the_bank(View *view, const BoardEvent *event, Rect arena) {
    const Rect bank = bars_charge_box(view, arena);
    for (int32_t i = 0; i < min_i32(event->count, FLIGHTS_MAX); i++) {
        effects_add(view, (EffectDef){
                              .kind = EFFECT_FLIGHT,
                              .at = cell_centre(board_place(&view->layout, view->sim), event->cell),
                              .to = {(float)(bank.x + bank.h), rect_middle(bank).y},
                              .colour = gem_tint(event->gem),
                              .size = px(view, 30),
                              .delay_us = (int64_t)i * FLIGHT_GAP_US,
                          });
    }
}

static void observe(View *view) {
    const Rect arena = duel_layout(&view->layout).arena;
    const BoardEvents *events = &view->sim->round.events;
    board_view_observe(view);
    arena_view_observe(view, &view->duel.arena, arena);
    runes_mark_new(view, duel_state(view->sim)->rune_won);
    for (const BoardEvent *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == BOARD_EVENT_MATCH || event->kind == BOARD_EVENT_BLAST) {
            fly_to_the_bank(view, event, arena);
        }
    }
}

static void draw(View *view) {
    const DuelLayout duel = duel_layout(&view->layout);
    const BoardPlace board = board_place(&view->layout, view->sim);
    const Warning warning = warning_of(view->sim);
    arena_view_draw(view, &view->duel.arena, duel.arena);
    prompts_draw(view, duel.tip);
    board_view_draw(view);
    warning_draw_edge(view, &warning, rect_inset(board.cells, -board.frame));
}

static bool is_moving(const View *view) {
    return arena_view_is_moving(view) || board_view_is_moving(view);
}

const Scene duel_scene = {
    .enter = enter, .leave = leave, .observe = observe, .draw = draw, .is_moving = is_moving};
