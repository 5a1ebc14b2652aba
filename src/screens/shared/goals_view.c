#include "screens/shared/goals_view.h"

#include "screens/shared/board_view.h"
#include "view/language.h"
#include "view/widgets.h"

#include <string.h>

enum { FLIGHT_US = 560000, FLIGHT_STAGGER_US = 40000 };

static const Match *match_of(const View *view) {
    return &view->sim->round.board.match;
}

void goals_enter(View *view, GoalsView *goals) {
    for (int32_t i = 0; i < GOAL_FLIGHT_CAPACITY; i++) {
        eased_set(view->motion, &goals->flights[i].left, 0);
    }
    for (int32_t i = 0; i < GOAL_CAPACITY; i++) {
        goals->uncollected[i] = goals->shown[i] = match_of(view)->goals[i].left;
    }
}

static bool serves(const BoardEvent *event, Goal goal) {
    switch (goal.kind) {
    case GOAL_ICE: return event->kind == BOARD_EVENT_ICE_HIT;
    case GOAL_CRATES: return event->kind == BOARD_EVENT_CRATE_HIT && event->count == 0;
    case GOAL_CHAINS: return event->kind == BOARD_EVENT_UNCHAINED;
    case GOAL_KEYS: return event->kind == BOARD_EVENT_KEY_LEFT;
    case GOAL_COLOUR:
        return event->kind == BOARD_EVENT_REMOVED && event->gem.special != SPECIAL_PRISM &&
               event->gem.colour == goal.colour;
    default: return false;
    }
}

// Too many at once are simply counted.
static void launch(View *view, GoalsView *goals, int32_t goal, Cell from, int64_t delay_us) {
    for (GoalFlight *flight = goals->flights; flight < goals->flights + GOAL_FLIGHT_CAPACITY;
         flight++) {
        if (flight->left.value <= 0) {
            flight->goal = goal;
            flight->from = from;
            eased_fade(view->motion, &flight->left, 1, delay_us, FLIGHT_US, GR_EASE_LINEAR);
            return;
        }
    }
}

// The rules count a key as soon as it is bound to leave; the player, when it has.
static int32_t left_to_collect(const View *view, Goal goal) {
    const Board *board = &view->sim->round.board;
    for (int32_t i = 0; goal.kind == GOAL_KEYS && i < board->exit_count; i++) {
        goal.left += board->exits[i].reason != MOVE_NONE;
    }
    return goal.left;
}

// What a blast takes flies only once the blast has reached it.
static int64_t breaks_in_us(View *view, const BoardEvent *event) {
    return event->kind == BOARD_EVENT_KEY_LEFT
               ? 0
               : plan_break_us(&board_view(view)->plan, event->cell);
}

void goals_observe(View *view, GoalsView *goals) {
    const BoardEvents *events = &view->sim->round.events;
    for (int32_t i = 0; i < match_of(view)->goal_count; i++) {
        const Goal goal = match_of(view)->goals[i];
        const int32_t collected = goals->uncollected[i] - left_to_collect(view, goal);
        int32_t launched = 0;
        for (const BoardEvent *event = events->items; event < events->items + events->count;
             event++) {
            if (launched < collected && serves(event, goal)) {
                const int64_t stagger_us = (int64_t)min_i32(launched++, 8) * FLIGHT_STAGGER_US;
                launch(view, goals, i, event->cell, breaks_in_us(view, event) + stagger_us);
            }
        }
        goals->uncollected[i] -= collected;
    }
}

void goals_update(View *view, GoalsView *goals) {
    for (int32_t i = 0; i < match_of(view)->goal_count; i++) {
        int32_t shown = left_to_collect(view, match_of(view)->goals[i]);
        for (int32_t j = 0; j < GOAL_FLIGHT_CAPACITY && !view->context.exact; j++) {
            shown += goals->flights[j].goal == i && goals->flights[j].left.value > 0;
        }
        if (shown < goals->shown[i]) {
            audio_play(view->audio, SOUND_GOAL);
            eased_fade(view->motion, &goals->swell[i],
                       view_setting(view, SETTING_REDUCED_MOTION) ? 0 : 1, 0, BRISK_US,
                       GR_EASE_OUT_QUAD);
        }
        goals->shown[i] = shown;
    }
}

static void draw_goal_icon(const View *view, Goal goal, int32_t side, Pose pose) {
    static const char *const art[] = {[GOAL_ICE] = "ice-2",
                                      [GOAL_CRATES] = "crate-1",
                                      [GOAL_CHAINS] = "chains",
                                      [GOAL_KEYS] = "key"};
    if (goal.kind == GOAL_COLOUR) {
        draw_gem(view, (Gem){.colour = goal.colour}, side, pose);
    } else if (goal.kind < COUNT_OF(art)) {
        draw_terrain_art(view, art[goal.kind], side, pose);
    } else {
        pose.tint = GOLD;
        canvas_art(view->canvas, goal.kind == GOAL_CLEAR ? "icons/gems" : "icons/trophy", side,
                   side, pose);
    }
}

static int32_t length_of(Goal goal) {
    return (int32_t)strlen(label_number(goal.left).text);
}

// Beside its number where the box is wide enough, or else above. Leaves the number's room in `box`.
static Rect cut_icon(const View *view, Rect *box, Goal goal) {
    const bool wide = box->w > max_i32(box->h * 3 / 2, px(view, 16) * length_of(goal));
    const int32_t side = wide ? box->h * 4 / 5 : min_i32(box->w, box->h * 3 / 5);
    const Rect part =
        wide ? rect_cut_left(box, box->w * 9 / 20, 0) : rect_cut_top(box, box->h * 3 / 5, 0);
    return rect_around(rect_centre(part), min_i32(side, part.w), min_i32(side, part.w));
}

static void draw_goal(const View *view, Goal goal, Rect box, float swell) {
    const Rect icon = cut_icon(view, &box, goal);
    draw_goal_icon(view, goal, icon.w,
                   (Pose){.at = rect_middle(icon), .grow = {0.25f * swell, 0.25f * swell}});
    if (goal.left == 0) {
        draw_icon(view, "check",
                  rect_around(rect_centre(box), px(view, 32), min_i32(box.h, px(view, 32))), GOOD);
    } else {
        canvas_text(view->canvas, box, display_style(view, 34, CREAM, ALIGN_CENTRE),
                    label_number(goal.left).text);
    }
}

// A long number takes more of the row.
static Rect goal_column(const View *view, const Match *match, Rect row, int32_t index) {
    enum { USUAL_LENGTH = 5 };
    int32_t edges[GOAL_CAPACITY + 1] = {0};
    for (int32_t i = 0; i < match->goal_count; i++) {
        edges[i + 1] = edges[i] + max_i32(length_of(match->goals[i]), USUAL_LENGTH);
    }
    const int32_t shares = edges[match->goal_count];
    const int32_t gap = px(view, SPACE_SMALL);
    const int32_t left = rect_column(row, edges[index], shares, gap).x;
    const int32_t right = rect_column(row, edges[index + 1], shares, gap).x - gap;
    return (Rect){left, row.y, right - left, row.h};
}

void draw_goal_row(const View *view, const Match *match, Rect box) {
    box = rect_around(rect_centre(box), min_i32(box.w, match->goal_count * px(view, 160)), box.h);
    for (int32_t i = 0; i < match->goal_count; i++) {
        const Rect tile = goal_column(view, match, box, i);
        canvas_panel(view->canvas, tile, panel_raised(view));
        draw_goal(view, match->goals[i], rect_inset(tile, px(view, SPACE_SMALL)), 0);
    }
}

// In one row in portrait. Otherwise two to a row beneath a caption, with an odd one in the middle.
static Rect goal_box(const View *view, Rect box, int32_t index) {
    const int32_t count = match_of(view)->goal_count;
    box = rect_inset(box, px(view, SPACE_SMALL));
    if (view->layout.portrait) {
        return goal_column(view, &view->sim->level.start, box, index); // so none moves in play
    }
    rect_cut_top(&box, px(view, 26), 0);
    if (count <= 2) {
        const int32_t height = box.h * 9 / 10;
        return rect_column(rect_around(rect_centre(box), min_i32(box.w, count * height), height),
                           index, count, 0);
    }
    Rect part = {box.x + index % 2 * box.w / 2, box.y + index / 2 * box.h / 2, box.w / 2,
                 box.h / 2};
    part.x += count == 3 && index == 2 ? part.w / 2 : 0;
    return part;
}

void goals_draw(const View *view, const GoalsView *goals, Rect box) {
    canvas_panel(view->canvas, box, panel_raised(view));
    if (!view->layout.portrait) {
        const Rect caption = {box.x, box.y + px(view, SPACE_SMALL), box.w, px(view, 24)};
        canvas_text(view->canvas, caption, text_style(view, TEXT_SMALL, MIST, ALIGN_CENTRE),
                    match_of(view)->goals[0].kind == GOAL_CLEAR ? _("Clear every gem")
                                                                : _("Goals"));
    }
    for (int32_t i = 0; i < match_of(view)->goal_count; i++) {
        Goal goal = match_of(view)->goals[i];
        goal.left = goals->shown[i];
        draw_goal(view, goal, goal_box(view, box, i), goals->swell[i].value);
    }
}

// Each rises a little, and then swoops to its goal, shrinking.
void goals_draw_flights(const View *view, const GoalsView *goals, Rect box) {
    const BoardPlace place = board_place(&view->layout, view->sim);
    for (const GoalFlight *flight = goals->flights; flight < goals->flights + GOAL_FLIGHT_CAPACITY;
         flight++) {
        const float age = 1 - flight->left.value;
        if (age <= 0 || age >= 1) {
            continue;
        }
        const Goal goal = match_of(view)->goals[flight->goal];
        Rect home = goal_box(view, box, flight->goal);
        Vec at = vec_lerp(cell_centre(place, flight->from),
                          rect_middle(cut_icon(view, &home, goal)), gr_ease(GR_EASE_IN_CUBIC, age));
        at.y -= 2.4f * (float)place.side * age * (1 - age);
        const float grow = lerp(-0.1f, -0.45f, age);
        draw_goal_icon(view, goal, place.side, (Pose){.at = at, .grow = {grow, grow}});
    }
}

void draw_stars(const View *view, Rect box, float earned) {
    const int32_t side = min_i32(box.h, box.w / STARS_MAX);
    box = rect_around(rect_centre(box), side * STARS_MAX, side);
    for (int32_t i = 0; i < STARS_MAX; i++) {
        const Vec at = rect_middle(rect_column(box, i, STARS_MAX, 0));
        const float landed = clamp_unit(earned - (float)i);
        const float grow = view_setting(view, SETTING_REDUCED_MOTION)
                               ? 0
                               : 1.2f * (1 - gr_ease(GR_EASE_OUT_BACK, landed));
        canvas_art(view->canvas, "ornaments/star_empty", side, side, (Pose){.at = at});
        if (landed > 0) {
            canvas_art(view->canvas, "ornaments/star", side, side,
                       (Pose){.at = at, .grow = {grow, grow}, .fade = 1 - 3 * landed});
        }
    }
}
