#include "view/duel/arena_view.h"

#include "sim/modes/duel.h"
#include "view/duel/arena_flourishes.h"
#include "view/duel/bars.h"
#include "view/duel/warning.h"
#include "view/view.h"

#include <string.h>

enum { VICTORY_PAUSE_TICKS = 55, FRAME_WIDTH = 3 };

// A reload of the tables can change the monster's look in mid-fight.
static void cast_parts(View *view, ArenaView *arena) {
    const MonsterRow *monster = view->sim->arena.monster;
    const Build *builds[SIDE_COUNT] = {build_of(BUILD_HERO),
                                       build_of(monster ? (int32_t)monster->look : LOOK_DUMMY)};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (arena->actors[side].puppet.build != builds[side]) {
            arena->actors[side].puppet =
                puppet_load(view->context.assets, builds[side], canvas_errors(view->canvas));
        }
    }
}

void arena_view_enter(View *view, ArenaView *arena) {
    memset(arena, 0, sizeof *arena);
    arena->repertoire.assets = view->context.assets;
    arena->scenery = scenery_load(view->context.assets, canvas_errors(view->canvas));
    arena->tokens = tokens_load(view->context.assets, canvas_errors(view->canvas));
    cast_parts(view, arena);
}

void arena_view_leave(View *view, ArenaView *arena) {
    camera_stop(&arena->rig, view->motion);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        gr_tween_cancel(view->motion, arena->wounds[side].tween);
        gr_tween_cancel(view->motion, arena->actors[side].sting.tween);
    }
    gr_tween_cancel(view->motion, arena->gasp.tween);
    repertoire_free(&arena->repertoire);
}

void arena_view_observe(View *view, ArenaView *arena, Rect frame) {
    const Arena *fight = &view->sim->arena;
    const bool gasps = duel_is_winded(view->sim) &&
                       duel_state(view->sim)->outcome == DUEL_UNDECIDED &&
                       !fighter_is_acting(&fight->fighters[SIDE_HERO]) &&
                       fight->fighters[SIDE_HERO].clock >= arena->next_gasp;
    if (fight->event_count == 0 && !gasps) {
        return;
    }
    const Camera camera = camera_follow(&arena->rig, view->motion, view->sim, frame);
    for (int32_t i = 0; i < fight->event_count; i++) {
        arena_flourish(view, arena, &camera, fight->events[i]);
    }
    if (gasps) {
        arena_flourish(view, arena, &camera,
                       (ArenaEvent){ARENA_REFUSED, SIDE_HERO, REFUSAL_STAMINA});
    }
}

static Moment moment_of(const View *view, Side side) {
    const Sim *sim = view->sim;
    const DuelOutcome its_win = side == SIDE_HERO ? DUEL_WON : DUEL_LOST;
    Moment moment = {.fighter = &sim->arena.fighters[side],
                     .ahead_us = sim->finished ? 0 : view->ahead_us};
    moment.victory_us =
        (int64_t)(duel_state(sim)->aftermath - VICTORY_PAUSE_TICKS) * TICK_US + moment.ahead_us;
    moment.victorious =
        !sim->arena.sparring && duel_state(sim)->outcome == its_win && moment.victory_us >= 0;
    return moment;
}

static void draw_fight(View *view, const ArenaView *arena, const Camera *camera) {
    const Actor *actors = arena->actors;
    const Warning warning = warning_of(view->sim);
    const Side behind =
        actors[SIDE_HERO].spot.y > actors[SIDE_FOE].spot.y + 0.2f ? SIDE_HERO : SIDE_FOE;
    warning_draw_ground(view, &warning, camera, &actors[SIDE_FOE]);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        actor_draw_shadow(view, &actors[side], &arena->tokens);
    }
    actor_draw(view, &actors[behind], &arena->tokens);
    actor_draw(view, &actors[side_opposite(behind)], &arena->tokens);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        actor_draw_bolt(view, &actors[side], &actors[side_opposite(side)], &arena->tokens);
    }
    warning_draw_cues(view, &warning, camera, actors, &arena->tokens);
}

static void show_clip_errors(View *view, Errors *errors) {
    if (errors->count > 0) {
        banner_show(view, BANNER_WARNING, errors->text);
        errors_report(errors);
    }
}

void arena_view_draw(View *view, ArenaView *arena, Rect frame) {
    const Camera camera = camera_follow(&arena->rig, view->motion, view->sim, frame);
    cast_parts(view, arena);
    repertoire_refresh(&arena->repertoire);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        actor_pose(&arena->actors[side], &arena->repertoire, &camera, moment_of(view, side));
    }
    arena->actors[SIDE_HERO].placing.tilt = arena->rig.lean.value;
    show_clip_errors(view, &arena->repertoire.errors);

    const int32_t edge = px(view, FRAME_WIDTH);
    canvas_push(view->canvas, (Group){.clip = rect_inset(frame, edge - edge / 3)});
    scenery_draw(view, &arena->scenery, &camera,
                 (float)arena->actors[SIDE_HERO].animator.shown_us / 1e6f);
    // Only the fighters shake, which spares repainting the scenery.
    canvas_push(view->canvas, (Group){.offset = effects_shake_offset(view)});
    draw_fight(view, arena, &camera);
    canvas_pop(view->canvas);
    canvas_pop(view->canvas);
    canvas_panel(
        view->canvas, frame,
        (Panel){.edge = colour_mix(DEEP_GOLD, GOLD, 0.4f), .radius = 3 * edge, .edge_width = edge});
    bars_draw(view, arena, frame);
}

bool arena_view_is_moving(const View *view) {
    return !view->sim->paused && !view->sim->finished && view->input->slowdown != 0;
}
