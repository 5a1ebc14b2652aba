// A board, with its score and the mode's Hud around it.
#include "screens/shared/board_view.h"
#include "screens/shared/goals_view.h"
#include "view/language.h"
#include "view/widgets.h"

#include <math.h>

typedef struct BoardScreenView {
    BoardView board; // first, where board_view() finds it
    GoalsView goals;
    int64_t score;
    Eased uncounted; // points that the score has still to roll up
    int32_t countdown;
    int32_t multiplier;
    Eased swell; // of its medal
} BoardScreenView;

#define hud_view(view) VIEW_STATE(BoardScreenView, view, SCREEN_BOARD)

static void enter(View *view) {
    hud_view(view)->score = view->sim->round.score;
    hud_view(view)->countdown = sim_hud(view->sim).countdown;
    eased_set(view->motion, &hud_view(view)->uncounted, 0);
    hud_view(view)->multiplier = sim_hud(view->sim).multiplier;
    board_view_enter(view);
    goals_enter(view, &hud_view(view)->goals);
}

static void observe(View *view) {
    BoardScreenView *state = hud_view(view);
    const Sim *sim = view->sim;
    board_view_observe(view);
    goals_observe(view, &state->goals);
    if (state->score != sim->round.score) {
        eased_fade(view->motion, &state->uncounted,
                   state->uncounted.value + (float)(sim->round.score - state->score),
                   (int64_t)(state->board.plan.last_ms * 1000), CALM_US, GR_EASE_OUT_CUBIC);
        state->score = sim->round.score;
    }
    const Hud hud = sim_hud(sim);
    if (hud.countdown > 0 && hud.countdown != state->countdown) {
        audio_play(view->audio, SOUND_CLOCK);
    }
    state->countdown = hud.countdown;
    if (hud.multiplier > state->multiplier && !view_setting(view, SETTING_REDUCED_MOTION)) {
        eased_fade(view->motion, &state->swell, 1, 0, CALM_US, GR_EASE_OUT_BACK);
    }
    state->multiplier = hud.multiplier;
}

static void update(View *view) {
    board_view_update(view);
    goals_update(view, &hud_view(view)->goals);
}

// On a daily board, that of the next medal.
static Label score_to_beat(const View *view) {
    static const char *const medals[] = {N_("Bronze at %s"), N_("Silver at %s"), N_("Gold at %s")};
    const Sim *sim = view->sim;
    const Medal medal = medal_for(sim->round.score);
    if (sim->daily && !view->context.practice && medal < MEDAL_GOLD) {
        return label_phrase(view, (Phrase){medals[medal], .number = medal_scores[medal + 1]});
    }
    const Day *day = records_day(view_records(view), sim->daily);
    if (day && view->context.practice) {
        return label_of(_("First try: %s"), label_number(day->score).text);
    }
    if (sim_mode(sim)->needs_level) {
        return label_of("%s", ""); // its dial counts the moves that are left
    }
    const TopTen *scores =
        sim_mode(sim)->is_ranked ? scores_find(view->input->scores, sim->round.kind) : NULL;
    return scores ? label_of(_("Best: %s"), label_number(scores->items[0].score).text)
                  : label_of(_("Moves: %d"), (int)sim->round.stats.moves);
}

static int64_t score_shown(const View *view) {
    return view->sim->round.score -
           (view->context.exact ? 0 : llroundf(hud_view(view)->uncounted.value));
}

// Only a win earns them, so they brighten as the goals are met.
static void draw_stars_in_reach(const View *view, Rect box, const Hud *hud) {
    draw_stars(view, box, 0);
    canvas_push(view->canvas, (Group){.fade = 1 - (float)hud->nearness / 100});
    draw_stars(view, box, (float)hud->stars);
    canvas_pop(view->canvas);
}

// Where there is no heading, it says which level this is.
static Label score_caption(const View *view, const Hud *hud) {
    const bool headed = round_layout(&view->layout).heading.h > 0;
    return view->context.practice        ? label_of("%s", _("Practice"))
           : view->sim->daily            ? label_date(view->sim->daily)
           : !headed && hud->number.text ? label_phrase(view, hud->number)
           : !headed && hud->name        ? label_of("%s", names_level(hud->name))
                                         : label_of("%s", _("Score"));
}

static void draw_score(const View *view, Rect box, const Hud *hud) {
    const Label above = score_caption(view, hud);
    const Label beneath = score_to_beat(view);
    const Phrase next_star = {hud->stars == 1 ? N_("Two at %s") : N_("Three at %s"),
                              .number = hud->next_star};
    canvas_panel(view->canvas, box, panel_raised(view));
    box = rect_inset(box, px(view, 12));
    const TextStyle small = text_style(view, TEXT_SMALL, MIST, ALIGN_CENTRE);
    canvas_text(view->canvas, rect_cut_top(&box, px(view, 22), 0), small, above.text);
    Rect foot = rect_cut_bottom(&box, px(view, 22), 0);
    if (hud->stars > 0) {
        const Rect stars = hud->next_star ? rect_cut_left(&foot, foot.w * 2 / 5, 0) : foot;
        draw_stars_in_reach(view, rect_inset(stars, -px(view, 2)), hud);
    }
    canvas_text(view->canvas, foot, small,
                hud->next_star ? label_phrase(view, next_star).text
                : hud->stars   ? ""
                               : beneath.text);
    canvas_text(view->canvas, box, display_style(view, 48, CREAM, ALIGN_CENTRE),
                label_number(score_shown(view)).text);
}

// A medal on the score's corner, which swells each time that it goes up.
static void draw_multiplier(const View *view, Rect score, const Hud *hud) {
    const int32_t side = px(view, 56);
    const Rect medal =
        rect_around((Point){score.x + score.w - side / 3, score.y + side * 3 / 7}, side, side);
    const float swell = 0.6f * hud_view(view)->swell.value;
    const Colour metal = hud->glow ? accent_colour(hud->glow) : GOLD;
    canvas_push(view->canvas, (Group){.centre = rect_middle(medal), .grow = {swell, swell}});
    canvas_panel(view->canvas, medal,
                 (Panel){colour_mix(metal, CREAM, 0.4f), colour_mix(metal, DEEP_GOLD, 0.5f), CREAM,
                         colour_with_opacity(metal, 0.5f), side / 2, px(view, 2), px(view, 8)});
    canvas_text(view->canvas, rect_inset(medal, side / 8),
                display_style(view, 28, NIGHT, ALIGN_CENTRE),
                label_of("×%d", (int)hud->multiplier).text);
    canvas_pop(view->canvas);
}

static float share_of(const Meter *meter) {
    return (float)meter->value / (float)meter->full;
}

static void draw_dial(const View *view, Rect box, const Meter *dial) {
    const int32_t side = min_i32(box.w, box.h) / 2 * 2;
    const Rect disc = rect_around(rect_centre(box), side, side);
    Panel face = panel_raised(view);
    face.radius = side / 2;
    canvas_panel(view->canvas, disc, face);
    canvas_arc(view->canvas, rect_middle(disc), side * 43 / 100, side / 16, 1, NIGHT);
    canvas_arc(view->canvas, rect_middle(disc), side * 43 / 100, side / 16, share_of(dial),
               accent_colour(dial->accent));

    Rect inside = rect_inset(disc, side / 5);
    TextStyle small = text_style(view, 14, MIST, ALIGN_CENTRE);
    small.size = max_i32(small.size, side / 11);
    canvas_text(view->canvas, rect_cut_top(&inside, max_i32(side / 6, small.size), 0), small,
                _(dial->label.text));
    const TextStyle large = {FACE_DISPLAY, side * 2 / 5, CREAM, .align = ALIGN_CENTRE};
    canvas_text(view->canvas, inside, large, label_number(dial->label.number).text);
}

static void draw_meters(const View *view, Rect box, const Meter *rows, int32_t count) {
    const int32_t margin = px(view, view->layout.portrait ? SPACE_SMALL : SPACE_MEDIUM);
    const int32_t height = min_i32((box.h - 2 * margin) / count, px(view, 54));
    box.h = view->layout.portrait ? box.h : count * height + 2 * margin;
    canvas_panel(view->canvas, box, panel_raised(view));
    box = rect_around(rect_centre(box), box.w - 2 * px(view, SPACE_MEDIUM), count * height);
    for (int32_t i = 0; i < count; i++) {
        Rect row = rect_cut_top(&box, height, 0);
        draw_icon(view, rows[i].icon, rect_cut_left(&row, px(view, 26), px(view, 10)),
                  rows[i].value > 0 ? accent_colour(rows[i].accent) : MIST);
        row = rect_around(rect_centre(row), row.w, min_i32(row.h - px(view, 2), px(view, 38)));
        draw_meter(view, rect_cut_bottom(&row, row.h / 3, 0), share_of(&rows[i]),
                   accent_colour(rows[i].accent));
        canvas_text(view->canvas, row, text_style(view, TEXT_SMALL, CREAM, ALIGN_LEFT),
                    label_phrase(view, rows[i].label).text);
    }
}

static Label tip(const View *view, const Hud *hud) {
    const Sim *sim = view->sim;
    const int32_t undos = board_input(view->input)->undos_advised;
    if (undos > 0) {
        return label_phrase(view, (Phrase){undos == 1
                                               ? N_("There is no way on from here. Undo one move.")
                                               : N_("There is no way on from here. Undo %d moves."),
                                           .number = undos});
    }
    if (hud->own_tip) {
        return label_of("%s", names_level(hud->own_tip));
    }
    if (sim->progress.board_lesson_due && !board_input(view->input)->steered) {
        return label_of("%s", _("Drag a gem onto its neighbour to line up three of a kind."));
    }
    if (sim->progress.board_lesson_due) {
        return label_of(_("Press %s on a gem, then a direction, to line up three of a kind."),
                        label_binding(view, INTENT_CONFIRM));
    }
    return label_phrase(view, (Phrase){.text = hud->tip});
}

// Beneath the goals. In portrait it is beneath the buttons, or in a short window the tip's own.
static Rect tallies_box(const View *view, const RoundLayout *round) {
    if (!view->layout.portrait) {
        return (Rect){round->meters.x, round->meters.y + round->meters.h + px(view, SPACE_MEDIUM),
                      round->meters.w, px(view, 128)};
    }
    const Rect box = {round->board.x, round->tip.y + round->tip.h + px(view, SPACE_SMALL),
                      round->board.w, round->tip.h};
    return box.y + box.h <= view->layout.window.h ? box : round->tip;
}

// How often each player wins the level that is being designed.
static void draw_tallies(const View *view, Rect box, const Tally *tallies) {
    const bool portrait = view->layout.portrait;
    const int32_t gap = px(view, SPACE_MEDIUM);
    canvas_panel(view->canvas, box, panel_sunk(view));
    box = rect_inset_sides(rect_inset(box, px(view, SPACE_SMALL)), px(view, SPACE_SMALL));
    const TextStyle style = text_style(view, TEXT_SMALL, CREAM, ALIGN_LEFT);
    if (!portrait) {
        canvas_text(
            view->canvas, rect_cut_top(&box, px(view, 24), 0),
            text_style(view, TEXT_SMALL, MIST, ALIGN_CENTRE),
            label_of(_("Wins in %s games"), label_number(tallies[SKILL_EXPERT].games).text).text);
    }
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        const Tally *tally = &tallies[skill];
        const float share = tally->games ? (float)tally->wins / (float)tally->games : 0;
        Rect row = portrait ? rect_column(box, (int32_t)skill, SKILL_COUNT, gap)
                            : rect_cut_top(&box, px(view, 29), 0);
        draw_meter(view, rect_cut_bottom(&row, px(view, 7), 0), share, GOOD);
        canvas_text(view->canvas, row, style, skill_words.names[skill]);
        canvas_text(view->canvas, row, text_style(view, TEXT_SMALL, GOLD, ALIGN_RIGHT),
                    label_of("%d%%", (int)lroundf(100 * share)).text);
    }
}

static void draw_name(const View *view, Rect box, const Hud *hud) {
    if (hud->number.text) {
        canvas_text(view->canvas, rect_cut_top(&box, px(view, 20), 0),
                    text_style(view, TEXT_SMALL, CREAM, ALIGN_CENTRE),
                    label_phrase(view, hud->number).text);
    }
    draw_heading(view, box,
                 hud->name          ? names_level(hud->name)
                 : view->sim->daily ? _("Daily")
                                    : _(sim_mode(view->sim)->title));
}

static void draw(const View *view) {
    const Sim *sim = view->sim;
    const RoundLayout round = round_layout(&view->layout);
    const Hud hud = sim_hud(sim);
    if (round.heading.h > 0) {
        draw_name(view, round.heading, &hud);
    }
    draw_score(view, round.score, &hud);
    if (hud.dial.label.text) {
        draw_dial(view, round.dial, &hud.dial);
    }
    if (hud.multiplier > 1) {
        draw_multiplier(view, round.score, &hud);
    }
    if (hud.meter_count > 0) {
        draw_meters(view, round.meters, hud.meters, hud.meter_count);
    }
    const Label advice = tip(view, &hud);
    const bool advises = advice.text[0] && !sim->finished;
    const Rect tallies = tallies_box(view, &round);
    // Where they share a place, the tallies have it until the first move.
    const bool shared = view->context.tallies && rect_holds(tallies, rect_centre(round.tip));
    const bool shows_tip = advises && (!shared || sim->round.stats.moves > 0);
    if (shows_tip) {
        draw_tip(view, round.tip, advice.text);
    }
    if (view->context.tallies && !(shared && shows_tip)) {
        draw_tallies(view, tallies, view->context.tallies);
    }
    const bool has_goals = sim->round.board.match.goal_count > 0;
    if (has_goals) {
        goals_draw(view, &hud_view(view)->goals, round.meters);
    }
    board_view_draw(view);
    if (has_goals) {
        goals_draw_flights(view, &hud_view(view)->goals, round.meters);
    }
}

static bool is_moving(const View *view) {
    const Hud hud = sim_hud(view->sim);
    return board_view_is_moving(view) ||
           (hud.changes && hud.changes_in < LONGEST_REST_US / TICK_US);
}

const ScreenView board_screen_view = {
    .state_size = sizeof(BoardScreenView),
    .update = update,
    .enter = enter,
    .observe = observe,
    .draw = draw,
    .is_moving = is_moving,
};
