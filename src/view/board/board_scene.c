#include "view/board/board_scene.h"

#include "view/view.h"

#include <math.h>

enum { WARNING_SECONDS = 10, TICKING_SECONDS = 5 };

static int32_t seconds_left(const Sim *sim) {
    return divide_up(sim->blitz.ticks_left, TICKS_PER_SECOND);
}

static void enter(View *view) {
    view->board_scene.score = view->sim->round.score;
    view->board_scene.seconds = seconds_left(view->sim);
    eased_set(view->motion, &view->board_scene.uncounted, 0);
    view->board_scene.multiplier = blitz_multiplier(&view->sim->blitz);
    board_view_enter(view);
}

static void observe(View *view) {
    BoardSceneView *scene = &view->board_scene;
    const Sim *sim = view->sim;
    board_view_observe(view);
    if (scene->score != sim->round.score) {
        eased_fade(view->motion, &scene->uncounted,
                   scene->uncounted.value + (float)(sim->round.score - scene->score), 0, CALM_US,
                   GR_EASE_OUT_CUBIC);
        scene->score = sim->round.score;
    }
    const int32_t seconds = seconds_left(sim);
    if (sim->screen == SCREEN_BLITZ && seconds != scene->seconds && seconds > 0 &&
        seconds <= TICKING_SECONDS) {
        audio_play(view->audio, SOUND_CLOCK);
    }
    scene->seconds = seconds;
    if (blitz_multiplier(&sim->blitz) > scene->multiplier &&
        !view_setting(view, SETTING_REDUCED_MOTION)) {
        eased_fade(view->motion, &scene->swell, 1, 0, CALM_US, GR_EASE_OUT_BACK);
    }
    scene->multiplier = blitz_multiplier(&sim->blitz);
}

// On a daily board, the best of that day.
static Label score_to_beat(const View *view) {
    const Sim *sim = view->sim;
    const TopTen *scores =
        sim->mode == SCREEN_BLITZ ? scores_find(view->around.scores, sim->round.kind) : NULL;
    for (int32_t i = 0; scores && i < scores->count; i++) {
        const Score *best = &scores->items[i];
        if (!sim->daily || (best->daily && best->date == sim->daily)) {
            return label_of(_("Best: %s"), label_number(best->score).text);
        }
    }
    return label_of(_("Moves: %d"), (int)sim->round.stats.moves);
}

static int64_t score_shown(const View *view) {
    return view->sim->round.score -
           (view->around.exact ? 0 : llroundf(view->board_scene.uncounted.value));
}

static void draw_score(View *view, Rect box) {
    const Label above =
        view->sim->daily ? label_date(view->sim->daily) : label_of("%s", _("Score"));
    const Label beneath = score_to_beat(view);
    canvas_panel(view->canvas, box, panel_raised(view));
    box = rect_inset(box, px(view, 12));
    const TextStyle small = text_style(view, TEXT_SMALL, MIST, ALIGN_CENTRE);
    canvas_text(view->canvas, rect_cut_top(&box, px(view, 22), 0), small, above.text);
    canvas_text(view->canvas, rect_cut_bottom(&box, px(view, 22), 0), small, beneath.text);
    canvas_text(view->canvas, box, display_style(view, 48, CREAM, ALIGN_CENTRE),
                label_number(score_shown(view)).text);
}

// A medal on the score's corner, which swells each time that it goes up.
static void draw_multiplier(View *view, Rect score) {
    const int32_t side = px(view, 56);
    const Rect medal =
        rect_around((Point){score.x + score.w - side / 3, score.y + side * 3 / 7}, side, side);
    const float swell = 0.6f * view->board_scene.swell.value;
    const Colour metal = view->sim->blitz.fever_ticks > 0 ? FLAME : GOLD;
    canvas_push(view->canvas, (Group){.centre = rect_middle(medal), .grow = {swell, swell}});
    canvas_panel(view->canvas, medal,
                 (Panel){colour_mix(metal, CREAM, 0.4f), colour_mix(metal, DEEP_GOLD, 0.5f), CREAM,
                         colour_with_opacity(metal, 0.5f), side / 2, px(view, 2), px(view, 8)});
    canvas_text(view->canvas, rect_inset(medal, side / 8),
                display_style(view, 28, NIGHT, ALIGN_CENTRE),
                label_of("×%d", (int)blitz_multiplier(&view->sim->blitz)).text);
    canvas_pop(view->canvas);
}

static void draw_dial(View *view, Rect box, float share, Colour colour, int32_t number,
                      const char *caption) {
    const int32_t side = min_i32(box.w, box.h) / 2 * 2;
    const Rect disc = rect_around(rect_centre(box), side, side);
    Panel face = panel_raised(view);
    face.radius = side / 2;
    canvas_panel(view->canvas, disc, face);
    canvas_arc(view->canvas, rect_middle(disc), side * 43 / 100, side / 16, 1, NIGHT);
    canvas_arc(view->canvas, rect_middle(disc), side * 43 / 100, side / 16, share, colour);

    Rect inside = rect_inset(disc, side / 5);
    TextStyle small = text_style(view, 14, MIST, ALIGN_CENTRE);
    small.size = max_i32(small.size, side / 11);
    canvas_text(view->canvas, rect_cut_top(&inside, max_i32(side / 6, small.size), 0), small,
                caption);
    const TextStyle large = {FACE_DISPLAY, side * 2 / 5, CREAM, .align = ALIGN_CENTRE};
    canvas_text(view->canvas, inside, large, label_number(number).text);
}

typedef struct MeterRow {
    const char *icon;
    Label label;
    float share;
    Colour colour;
} MeterRow;

static void draw_meters(View *view, Rect box, const MeterRow *rows, int32_t count) {
    const int32_t margin = px(view, view->layout.portrait ? SPACE_SMALL : SPACE_MEDIUM);
    const int32_t height = min_i32((box.h - 2 * margin) / count, px(view, 54));
    box.h = view->layout.portrait ? box.h : count * height + 2 * margin;
    canvas_panel(view->canvas, box, panel_raised(view));
    box = rect_around(rect_centre(box), box.w - 2 * px(view, SPACE_MEDIUM), count * height);
    for (int32_t i = 0; i < count; i++) {
        Rect row = rect_cut_top(&box, height, 0);
        draw_icon(view, rows[i].icon, rect_cut_left(&row, px(view, 26), px(view, 10)),
                  rows[i].share > 0 ? rows[i].colour : MIST);
        row = rect_around(rect_centre(row), row.w, min_i32(row.h - px(view, 2), px(view, 38)));
        draw_meter(view, rect_cut_bottom(&row, row.h / 3, 0), rows[i].share, rows[i].colour);
        canvas_text(view->canvas, row, text_style(view, TEXT_SMALL, CREAM, ALIGN_LEFT),
                    rows[i].label.text);
    }
}

static void draw_blitz(View *view, const RoundLayout *round) {
    const Blitz *blitz = &view->sim->blitz;
    const int32_t seconds = seconds_left(view->sim);
    draw_dial(view, round->dial, (float)seconds * TICKS_PER_SECOND / BLITZ_TICKS,
              seconds <= WARNING_SECONDS ? DANGER : GOLD, seconds, _("Time"));
    if (blitz_multiplier(blitz) > 1) {
        draw_multiplier(view, round->score);
    }
    const MeterRow rows[] = {
        {"bolt",
         blitz->combo > 1 ? label_of(_("Combo %d"), (int)blitz->combo) : label_of("%s", _("Combo")),
         (float)blitz->combo_ticks / BLITZ_COMBO_TICKS, GOLD},
        {"flame", label_of("%s", _("Fever")), (float)blitz->meter / BLITZ_METER_FULL, FLAME},
        {"bomb", label_of("%s", _("Bomb")), (float)blitz->gauge / BLITZ_GAUGE_FULL, gem_colour(5)},
    };
    draw_meters(view, round->meters, rows,
                view->sim->round.board.match.rules.makes_specials ? COUNT_OF(rows) : 2);
}

static void draw_zen(View *view, const RoundLayout *round) {
    const ZenLevel level = zen_level(view->sim->round.score);
    const float share = (float)level.earned / (float)level.needed;
    draw_dial(view, round->dial, share, GOOD, level.number, _("Level"));
    const MeterRow next = {"lotus",
                           label_of(_("%s to go"), label_number(level.needed - level.earned).text),
                           share, GOOD};
    draw_meters(view, round->meters, &next, 1);
}

static Label tip(const View *view) {
    const Sim *sim = view->sim;
    if (sim->progress.board_lesson_due && !view->input->board.steered) {
        return label_of("%s", _("Drag a gem onto its neighbour to line up three of a kind."));
    }
    if (sim->progress.board_lesson_due) {
        return label_of(_("Press %s on a gem, then a direction, to line up three of a kind."),
                        label_binding(view, INTENT_CONFIRM));
    }
    if (sim->screen == SCREEN_BLITZ && sim->blitz.phase == BLITZ_READY) {
        return label_of("%s", _("The clock starts with your first move."));
    }
    const bool unmultiplied = sim->screen == SCREEN_BLITZ && sim->blitz.multiplier == 1;
    return label_of("%s", unmultiplied ? _("Line up four or five to raise your multiplier.") : "");
}

static void draw(View *view) {
    const Sim *sim = view->sim;
    const RoundLayout round = round_layout(&view->layout);
    const bool zen = sim->mode == SCREEN_ZEN;
    if (round.heading.h > 0) {
        draw_heading(view, round.heading, zen ? _("Zen") : sim->daily ? _("Daily") : _("Blitz"));
    }
    draw_score(view, round.score);
    (zen ? draw_zen : draw_blitz)(view, &round);
    const Label advice = tip(view);
    if (advice.text[0] && sim->screen != SCREEN_RESULT) {
        draw_tip(view, round.tip, advice.text);
    }
    board_view_draw(view);
}

// Blitz's meters drain, and its clock must turn over on time.
static bool is_moving(const View *view) {
    const Blitz *blitz = &view->sim->blitz;
    const bool running = view->sim->screen == SCREEN_BLITZ && blitz->phase == BLITZ_RUNNING;
    const bool second_ends = (blitz->ticks_left - 1) % TICKS_PER_SECOND * TICK_US < LONGEST_REST_US;
    return board_view_is_moving(view) ||
           (running && (blitz->combo_ticks > 0 || blitz->meter > 0 || second_ends));
}

const Scene board_scene = {
    .enter = enter,
    .observe = observe,
    .draw = draw,
    .is_moving = is_moving,
};
