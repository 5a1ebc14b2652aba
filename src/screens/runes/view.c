#include "screens/runes/view.h"

#include "view/language.h"

// A hover may name any cell at all; its stone is drawn no further out than this.
static Cell within_sight(Cell corner) {
    enum { REACH = 4 * SHAPE_SIDE_MAX };
    return (Cell){clamp_i32(corner.row, -REACH, REACH), clamp_i32(corner.column, -REACH, REACH)};
}

// Not in a recording of commands, nor in one of input made in a window of another size.
static bool follows_pointer(const View *view, int32_t id) {
    const Input *input = view->input;
    return runes_input(input)->carried.id == id && runes_input(input)->carried.by_pointer &&
           input->layout.window.w == view->layout.window.w &&
           input->layout.window.h == view->layout.window.h;
}

static StoneGoal goal_carried(const View *view, const RunesLayout *layout, const RuneRow *rune) {
    const RuneHover *hover = &view->sim->runes.hover;
    if (!follows_pointer(view, hover->id)) {
        const Cell corner = within_sight(hover->corner);
        return (StoneGoal){HOME_CARRIED, corner,
                           stone_pose(&rune->shape, layout->tablet, corner, hover->turns)};
    }
    const Cell grip = runes_input(view->input)->carried.grip;
    // It stays in sight while Turn is pressed.
    const Point at = rect_holds(layout->buttons, view->input->pointer)
                         ? rect_centre(layout->inventory)
                         : view->input->pointer;
    const int32_t side = layout->tablet.side;
    const CellGrid held = {{at.x - side / 2, at.y - side / 2}, side};
    return (StoneGoal){
        HOME_CARRIED,
        .pose = stone_pose(&rune->shape, held, (Cell){-grip.row, -grip.column}, hover->turns)};
}

// A stone whose tile is scrolled out of sight dwindles away at the edge of the list.
static StoneGoal goal_on_tile(const View *view, const RunesLayout *layout, int32_t index) {
    const RuneBoard *runes = &view->sim->runes;
    const RuneTile tile = runes_tile(layout, runes, index, (int32_t)runes_view(view)->scroll.value);
    StonePose pose = stone_pose(&runes->shelf[index].row->shape, tile.stone, (Cell){0, 0}, 0);
    const int32_t y = (int32_t)pose.at.y;
    const int32_t seen = clamp_i32(y, layout->list.y, layout->list.y + layout->list.h);
    if (seen != y) {
        pose.at.y = (float)seen;
        pose.side = 0;
    }
    return (StoneGoal){HOME_TILE, .pose = pose};
}

static StoneGoal goal_of(const View *view, const RunesLayout *layout, int32_t index) {
    const RuneBoard *runes = &view->sim->runes;
    const ShelfRune *rune = &runes->shelf[index];
    if (runes->hovering && runes->hover.id == rune->place.id) {
        return goal_carried(view, layout, rune->row);
    }
    if (!rune->place.placed) {
        return goal_on_tile(view, layout, index);
    }
    return (StoneGoal){
        HOME_TABLET, rune->place.cell,
        stone_pose(&rune->row->shape, layout->tablet, rune->place.cell, rune->place.turns)};
}

static StonePose pose_now(const Flight *flight) {
    const StonePose to = flight->goal.pose;
    const float left = flight->left.value;
    return (StonePose){
        vec_lerp(to.at, flight->from.at, left),
        lerp(to.side, flight->from.side, clamp_unit(left)),
        to.degrees + left * short_way(flight->from.degrees - to.degrees),
    };
}

static void set_off(View *view, Flight *flight, const StoneGoal *goal) {
    const bool refused = view->sim->runes.event == RUNE_EVENT_REFUSED;
    const bool dropped = flight->goal.home == HOME_CARRIED && goal->home == HOME_TABLET && !refused;
    const int64_t duration_us = dropped                              ? QUICK_US
                                : refused || goal->home == HOME_TILE ? CALM_US
                                                                     : BRISK_US;
    flight->from = pose_now(flight);
    eased_fade(view->motion, &flight->left, 1, 0,
               view_setting(view, SETTING_REDUCED_MOTION) ? 0 : duration_us,
               refused ? GR_EASE_OUT_BACK : GR_EASE_OUT_CUBIC);
}

static void forget(View *view, Flight *flight) {
    gr_tween_cancel(view->motion, flight->left.tween);
    *flight = (Flight){0};
}

// Brings each goal up to date, and sets off the stones whose goal is a new one.
static void flights_follow(View *view, const RunesLayout *layout) {
    const RuneBoard *runes = &view->sim->runes;
    for (int32_t i = 0; i < runes->shelf_count; i++) {
        Flight *flight = &runes_view(view)->flights[i];
        const StoneGoal goal = goal_of(view, layout, i);
        if (flight->id != runes->shelf[i].place.id) {
            forget(view, flight);
            flight->id = runes->shelf[i].place.id;
        } else if (goal.home != flight->goal.home ||
                   !cell_equal(goal.corner, flight->goal.corner) ||
                   goal.pose.degrees != flight->goal.pose.degrees) {
            set_off(view, flight, &goal);
        }
        flight->goal = goal;
    }
}

static void flights_forget(View *view) {
    for (int32_t i = 0; i < RUNE_LIMIT; i++) {
        forget(view, &runes_view(view)->flights[i]);
    }
}

bool flight_rests(const View *view, int32_t index, StoneHome home) {
    const Flight *flight = &runes_view(view)->flights[index];
    return flight->goal.home == home && !gr_tween_is_active(view->motion, flight->left.tween);
}

// Drawn at the tablet's size and scaled, so that no frame needs pictures of its own.
static void draw_in_air(const View *view, const RunesLayout *layout, int32_t index,
                        StoneStyle style) {
    StonePose pose = pose_now(&runes_view(view)->flights[index]);
    const float grow = pose.side / (float)layout->tablet.side - 1;
    pose.side = (float)layout->tablet.side;
    canvas_push(view->canvas, (Group){.centre = pose.at, .grow = {grow, grow}});
    stone_draw(view, view->sim->runes.shelf[index].row, pose, style);
    canvas_pop(view->canvas);
}

// The stones in the air, the carried one on top.
static void flights_draw(const View *view, const RunesLayout *layout) {
    const RuneBoard *runes = &view->sim->runes;
    for (int32_t i = 0; i < runes->shelf_count; i++) {
        const StoneHome home = runes_view(view)->flights[i].goal.home;
        if (home != HOME_CARRIED && !flight_rests(view, i, home)) {
            draw_in_air(view, layout, i, STONE_LIT);
        }
    }
    if (runes->hovering) {
        const ShelfRune *held = runes_find(runes, runes->hover.id);
        draw_in_air(view, layout, (int32_t)(held - runes->shelf), STONE_HELD);
    }
}

static RunesFrame frame_of(const View *view) {
    const RuneBoard *runes = &view->sim->runes;
    const ShelfRune *held = runes->hovering ? runes_find(runes, runes->hover.id) : NULL;
    const CarriedRune *carried = &runes_input(view->input)->carried;
    const bool over_inventory = carried->id != 0 && carried->over_inventory;
    return (RunesFrame){
        .layout = runes_layout(&view->layout, runes),
        .held = held,
        .pointed = held ? NULL : runes_pointed(view->input),
        .check = held && !over_inventory ? &runes->hover.check : NULL,
        .by_keys = view->input->device != DEVICE_POINTER,
    };
}

static void follow(View *view, const RunesLayout *layout) {
    const bool at_once = runes_input(view->input)->on_bar || view->context.still ||
                         view_setting(view, SETTING_REDUCED_MOTION);
    eased_to(view->motion, &runes_view(view)->scroll, (float)runes_scroll(view->input),
             at_once ? 0 : BRISK_US, GR_EASE_OUT_CUBIC);
    flights_follow(view, layout);
}

static void enter(View *view) {
    eased_set(view->motion, &runes_view(view)->scroll, 0);
    flights_forget(view);
    runes_view(view)->held = 0;
    runes_mark_new(view, runes_input(view->input)->carried.id);
    runes_view(view)->kit_digest = view->sim->runes.kit_digest;
    if (view->sim->runes.gifted) {
        audio_play(view->audio, SOUND_LEVEL_UP);
    }
}

static void leave(View *view) {
    slow_art_free(view, &runes_view(view)->circle);
    runes_view(view)->fresh_count = 0;
}

bool runes_is_new(const View *view, int32_t id) {
    for (int32_t i = 0; i < runes_view(view)->fresh_count; i++) {
        if (runes_view(view)->fresh[i] == id) {
            return true;
        }
    }
    return false;
}

void runes_mark_new(View *view, int32_t id) {
    RunesView *state = runes_view(view);
    if (id != 0 && state->fresh_count < RUNE_LIMIT && !runes_is_new(view, id)) {
        state->fresh[state->fresh_count++] = id;
    }
}

static void celebrate(View *view, const RunesLayout *layout, const ShelfRune *rune) {
    const RuneGrid *grid = &view->sim->runes.grid;
    const ShapeCells cells = shape_cells(&grid->outline);
    EffectDef def = {.colour = rune_effect_colour(rune->row->effect),
                     .size = layout->tablet.side,
                     .count = 5,
                     .delay_us = QUICK_US / 2};
    for (int32_t i = 0; i < cells.count; i++) {
        if (rune_grid_at(grid, cells.items[i]) == rune->place.id) {
            def.at = rect_middle(cell_grid_rect(layout->tablet, cells.items[i]));
            def.kind = EFFECT_FLASH;
            effects_add(view, def);
            def.kind = EFFECT_SPARKS;
            effects_add(view, def);
        }
    }
}

static void play_carry_sounds(View *view, const RunesFrame *frame) {
    RunesView *state = runes_view(view);
    const RuneBoard *runes = &view->sim->runes;
    const int32_t held = frame->held ? frame->held->place.id : 0;
    const int32_t pointed = frame->pointed ? frame->pointed->place.id : 0;
    if (held != 0 && held != state->held) {
        audio_play(view->audio, SOUND_RUNE_LIFT);
    } else if (held != 0 && runes->hover.turns != state->turns) {
        audio_play(view->audio, SOUND_RUNE_TURN);
    } else if (held != state->held && runes->kit_digest == state->kit_digest) {
        audio_play(view->audio,
                   runes->event == RUNE_EVENT_REFUSED ? SOUND_RUNE_REFUSE : SOUND_BACK);
    } else if (held == state->held && pointed != 0 && pointed != state->pointed) {
        audio_play(view->audio, SOUND_HOVER);
    }
    state->held = held;
    state->turns = runes->hover.turns;
    state->pointed = pointed;
}

static void observe(View *view) {
    const RuneBoard *runes = &view->sim->runes;
    const RunesFrame frame = frame_of(view);
    follow(view, &frame.layout);
    play_carry_sounds(view, &frame);
    if (runes_view(view)->kit_digest == runes->kit_digest) {
        return;
    }
    runes_view(view)->kit_digest = runes->kit_digest;
    if (runes->event == RUNE_EVENT_PLACED) {
        audio_play(view->audio, SOUND_RUNE_PLACE);
        celebrate(view, &frame.layout, runes_find(runes, runes->event_id));
    } else {
        audio_play(view->audio, runes->event == RUNE_EVENT_UNDONE ? SOUND_UNDO : SOUND_RUNE_LIFT);
    }
}

static void update(View *view) {
    const RunesLayout layout = runes_layout(&view->layout, &view->sim->runes);
    follow(view, &layout);
    const int32_t side = min_i32(layout.altar.w, layout.altar.h);
    slow_art_update(view, &runes_view(view)->circle,
                    (SlowArtDef){"runes/circle", PICTURE_WHOLE, {side, side}, .fade_us = BRISK_US});
}

static void draw(const View *view) {
    const RunesFrame frame = frame_of(view);
    draw_heading(view, frame.layout.heading, _("Runes"));
    tablet_draw(view, &frame);
    totals_draw(view, &frame);
    inventory_draw(view, &frame);
    hints_draw(view, &frame);
    draw_controls(view);
    flights_draw(view, &frame.layout);
    if (frame.check) {
        tablet_draw_marks(view, &frame);
    }
}

const ScreenView runes_screen_view = {
    .state_size = sizeof(RunesView),
    .update = update,
    .enter = enter,
    .leave = leave,
    .observe = observe,
    .draw = draw,
    .draws_controls = true, // under the carried rune
};
