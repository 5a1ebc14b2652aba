// What the map and the grid share: the heading, and the bar with the chosen stage.
#include "screens/course/view.h"

#include "screens/shared/goals_view.h"
#include "view/language.h"

static bool is_map(const View *view) {
    return course_shown(view->sim)->id == COURSE_JOURNEY;
}

static void enter(View *view) {
    course_view(view)->chosen = course_input(view->input)->chosen;
    if (is_map(view)) {
        map_enter(view);
    }
}

static void update(View *view) {
    CourseView *state = course_view(view);
    state->strip = course_strip(view->input, (double)view->ahead_us / TICK_US);
    state->pointed = course_pointed_stage(view->input);
    if (state->chosen != course_input(view->input)->chosen) {
        state->chosen = course_input(view->input)->chosen;
        audio_play(view->audio, SOUND_SELECT);
        eased_fade(view->motion, &state->bounce, 1, 0, CALM_US, GR_EASE_OUT_BACK);
    }
    if (is_map(view)) {
        map_update(view);
    }
}

void stage_push(const View *view, int32_t index, Point centre) {
    const CourseView *state = course_view(view);
    const float grow = view_setting(view, SETTING_REDUCED_MOTION) ? 0
                       : index == state->chosen                   ? 0.2f * state->bounce.value
                       : index == state->pointed                  ? 0.07f
                                                                  : 0;
    canvas_push(view->canvas, (Group){.centre = vec_from_point(centre), .grow = {grow, grow}});
}

// An icon and a few words, together in the middle of `box`.
static void draw_count(const View *view, Rect box, const char *icon, const char *text) {
    const TextStyle style = text_style(view, TEXT_SMALL, CREAM, ALIGN_LEFT);
    const int32_t side = px(view, 18);
    const int32_t width = side * 3 / 2 + canvas_text_width(view->canvas, style, text) + 2;
    box = rect_around(rect_centre(box), min_i32(width, box.w), box.h);
    draw_icon(view, icon, rect_cut_left(&box, side, side / 2), GOLD);
    canvas_text(view->canvas, box, style, text);
}

static void draw_title(const View *view, Rect box) {
    const Strip *strip = &course_view(view)->strip;
    const int32_t middle = (int32_t)((strip->offset + strip->area.w / 2.0) / strip->scale);
    const int32_t region = is_map(view) ? strip_region_at(strip, middle) : 0;
    const StarCount stars = course_stars(strip->course, region);
    canvas_panel(view->canvas, box, panel_dialog(view));
    box = rect_inset(box, px(view, SPACE_SMALL));
    const Label count = is_map(view)
                            ? label_of("%d / %d", (int)stars.earned, (int)stars.levels * STARS_MAX)
                            : label_of(_("%d of %d solved"), (int)stars.won, (int)stars.levels);
    draw_count(view, rect_cut_bottom(&box, px(view, 24), 0), is_map(view) ? "star" : "check",
               count.text);
    canvas_text(view->canvas, box, display_style(view, 34, GOLD, ALIGN_CENTRE),
                _(is_map(view) ? regions[region].title : sim_mode(view->sim)->title));
}

// Beneath the button, for as long as there is one to win.
static void draw_next_rune(const View *view, Rect button) {
    const StarCount stars = course_stars(course_shown(view->sim), REGION_COUNT);
    const int32_t towards = stars.earned % STARS_PER_RUNE;
    if (view->sim->runes.shelf_count >= view->sim->tables->runes.count ||
        stars.earned - towards + STARS_PER_RUNE > stars.levels * STARS_MAX) {
        return;
    }
    Rect box = {button.x, button.y + button.h + px(view, 6), button.w, px(view, 50)};
    canvas_panel(view->canvas, box, panel_raised(view));
    box = rect_inset(box, px(view, SPACE_SMALL));
    draw_meter(view, rect_cut_bottom(&box, px(view, 10), px(view, 2)),
               (float)towards / STARS_PER_RUNE, GOLD);
    draw_count(view, rect_inset_sides(box, -px(view, SPACE_TINY)), "star",
               label_of(_("%d to the next rune"), (int)(STARS_PER_RUNE - towards)).text);
}

static void draw_record(const View *view, const Stage *stage, Rect box) {
    const Standing *standing = &stage->standing;
    const Label words = standing->stars > 0
                            ? label_of(_("Best: %s"), label_number(standing->best).text)
                            : label_of("%s", standing->skipped ? _("Skipped") : "");
    if (words.text[0]) {
        canvas_text(view->canvas, rect_cut_bottom(&box, px(view, 26), 0),
                    text_style(view, TEXT_SMALL, CREAM, ALIGN_CENTRE), words.text);
    }
    if (is_map(view) && !stage->is_duel) {
        draw_stars(view, box, (float)standing->stars);
    } else if (standing->stars > 0) {
        draw_icon(view, "check", rect_inset(box, px(view, 6)), GOOD);
    }
}

static bool runes_lie_unused(const Progress *progress) {
    for (int32_t i = 0; i < progress->runes.count; i++) {
        if (progress->runes.owned[i].placed) {
            return false;
        }
    }
    return progress->runes.count > 0 || progress->rune_gift_due;
}

static void draw_bar(const View *view, const CourseLayout *at, const Stage *stage) {
    const int number = (int)stage->number;
    const int moves = (int)stage->level.start.moves_left;
    const Label caption = stage->is_duel ? label_of("%s", _("Duel"))
                          : is_map(view) ? label_of(_("Level %d · Moves: %d"), number, moves)
                                         : label_of(_("Puzzle %d · Moves: %d"), number, moves);
    Rect name = at->name;
    canvas_text(view->canvas, rect_cut_top(&name, px(view, 26), 0),
                text_style(view, TEXT_SMALL, MIST, ALIGN_LEFT), caption.text);
    canvas_text(view->canvas, name, display_style(view, 34, GOLD, ALIGN_LEFT),
                stage->is_duel ? names_monster(stage_monster(view->sim, stage)->name)
                               : names_level(stage->level.name));
    if (stage->is_duel) {
        TextStyle style = text_style(view, TEXT_SMALL, CREAM, ALIGN_LEFT);
        style.wrap = true;
        canvas_text(view->canvas, at->goals, style,
                    runes_lie_unused(&view->sim->progress)
                        ? _("Your matches strike. Fit your runes first, to fight stronger.")
                        : _(mode_of(MODE_DUEL)->caption));
    } else {
        draw_goal_row(view, &stage->level.start, at->goals);
    }
    draw_record(view, stage, at->record);
}

static void draw(const View *view) {
    const Course *course = course_shown(view->sim);
    const CourseLayout at = course_layout(view->input);
    if (is_map(view)) {
        map_draw(view);
        draw_next_rune(view, at.runes);
    } else {
        grid_draw(view);
    }
    draw_title(view, at.heading);
    canvas_panel(view->canvas, at.bar, panel_dialog(view));
    if (course->count > 0) {
        draw_bar(view, &at, &course->stages[course_view(view)->chosen]);
    }
}

static bool is_moving(const View *view) {
    return course_is_scrolling(view->input);
}

const ScreenView course_screen_view = {
    .state_size = sizeof(CourseView),
    .enter = enter,
    .leave = map_leave,
    .update = update,
    .draw = draw,
    .is_moving = is_moving,
};
