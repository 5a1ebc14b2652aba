#include "view/runes/flights.h"

#include "view/view.h"

// A hover may name any cell at all; its stone is drawn no further out than this.
static Cell within_sight(Cell corner) {
    enum { REACH = 4 * SHAPE_SIDE_MAX };
    return (Cell){clamp_i32(corner.row, -REACH, REACH), clamp_i32(corner.column, -REACH, REACH)};
}

// Not in a recording of commands, nor in one of input made in a window of another size.
static bool follows_pointer(const View *view, int32_t id) {
    const Input *input = view->input;
    return input->runes.hand.id == id && input->runes.hand.by_pointer &&
           input->layout.window.w == view->layout.window.w &&
           input->layout.window.h == view->layout.window.h;
}

static StoneGoal goal_in_hand(const View *view, const RunesLayout *layout, const RuneRow *rune) {
    const RuneHover *hover = &view->sim->runes.hover;
    if (!follows_pointer(view, hover->id)) {
        const Cell corner = within_sight(hover->corner);
        return (StoneGoal){HOME_HAND, corner,
                           stone_pose(&rune->shape, layout->tablet, corner, hover->turns)};
    }
    const Cell grip = view->input->runes.hand.grip;
    const Point at = view->input->pointer;
    const int32_t side = layout->tablet.side;
    const Lattice held = {{at.x - side / 2, at.y - side / 2}, side};
    return (StoneGoal){
        HOME_HAND,
        .pose = stone_pose(&rune->shape, held, (Cell){-grip.row, -grip.column}, hover->turns)};
}

// A stone whose tile is scrolled out of sight dwindles away at the edge of the list.
static StoneGoal goal_on_tile(const View *view, const RunesLayout *layout, int32_t index) {
    const RuneBoard *runes = &view->sim->runes;
    const RuneTile tile = runes_tile(layout, runes, index, (int32_t)view->runes.scroll.value);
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
        return goal_in_hand(view, layout, rune->row);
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
    const bool dropped = flight->goal.home == HOME_HAND && goal->home == HOME_TABLET && !refused;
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

void flights_follow(View *view, const RunesLayout *layout) {
    const RuneBoard *runes = &view->sim->runes;
    for (int32_t i = 0; i < runes->shelf_count; i++) {
        Flight *flight = &view->runes.flights[i];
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

void flights_forget(View *view) {
    for (int32_t i = 0; i < RUNE_LIMIT; i++) {
        forget(view, &view->runes.flights[i]);
    }
}

bool flight_rests(const View *view, int32_t index, StoneHome home) {
    const Flight *flight = &view->runes.flights[index];
    return flight->goal.home == home && !gr_tween_is_active(view->motion, flight->left.tween);
}

// Drawn at the tablet's size and scaled, so that no frame needs pictures of its own.
static void draw_in_air(View *view, const RunesLayout *layout, int32_t index, StoneStyle style) {
    StonePose pose = pose_now(&view->runes.flights[index]);
    const float grow = pose.side / (float)layout->tablet.side - 1;
    pose.side = (float)layout->tablet.side;
    canvas_push(view->canvas, (Group){.centre = pose.at, .grow = {grow, grow}});
    stone_draw(view, view->sim->runes.shelf[index].row, pose, style);
    canvas_pop(view->canvas);
}

void flights_draw(View *view, const RunesLayout *layout) {
    const RuneBoard *runes = &view->sim->runes;
    for (int32_t i = 0; i < runes->shelf_count; i++) {
        const StoneHome home = view->runes.flights[i].goal.home;
        if (home != HOME_HAND && !flight_rests(view, i, home)) {
            draw_in_air(view, layout, i, STONE_LIT);
        }
    }
    if (runes->hovering) {
        const ShelfRune *held = runes_find(runes, runes->hover.id);
        draw_in_air(view, layout, (int32_t)(held - runes->shelf), STONE_HELD);
    }
}
