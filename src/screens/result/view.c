// The popup at the end of a round: the score, what was won, and the moves that were missed.
#include "formats/clip.h"
#include "platform/files.h"
#include "screens/result/input.h"
#include "screens/shared/board_view.h"
#include "screens/shared/goals_view.h"
#include "screens/shared/rune_art.h"
#include "view/language.h"

typedef struct ResultView {
    Clip clip;
    gr_widget_clip entrance;
    int32_t shown_for; // the sim's count of openings
    int32_t skips;
    int32_t rows_heard;
    Eased stars_to_come;
    int32_t stars_heard;
} ResultView;

#define result_view(view) VIEW_STATE(ResultView, view, SCREEN_RESULT)

// The authored entrance. If it will not load, the popup has the scripted one.
static const gr_widget_clip *load_entrance(View *view) {
    static const char *const channels[] = {"opacity", "scale", "x", "y"};
    ResultView *result = result_view(view);
    if (!clip_read(path_join(view->context.assets, "clips/popup.clip").text,
                   &(Words){channels, COUNT_OF(channels)}, &result->clip,
                   canvas_errors(view->canvas))) {
        return NULL;
    }
    const gr_curve *curves = result->clip.curves;
    result->entrance = (gr_widget_clip){curves[0], curves[1], curves[2], curves[3]};
    return &result->entrance;
}

static void enter(View *view) {
    ResultView *result = result_view(view);
    const int32_t rows = result_layout(view->input).dialog.row_count;
    PopupDef def = popup_default(rows);
    def.clip = load_entrance(view);
    effects_clear(view);
    dialog_open(view, def);
    result->skips = result_input(view->input)->skips;
    result->rows_heard = 0;
    const int32_t stars = sim_mode(view->sim)->result(view->sim).stars;
    result->stars_heard = 0;
    eased_fade(view->motion, &result->stars_to_come, (float)stars, def.rows_delay_us + BRISK_US,
               (int64_t)stars * CALM_US, GR_EASE_LINEAR);
    if (result->shown_for == view->sim->openings) {
        popup_hurry(&view->popup, view->motion); // back from the review
        result->rows_heard = rows;
    }
    result->shown_for = view->sim->openings;
}

static void leave(View *view) {
    dialog_close(view);
    clip_free(&result_view(view)->clip);
}

static void celebrate(View *view) {
    const Vec at = rect_middle(result_layout(view->input).dialog.rows[0]);
    audio_play(view->audio, SOUND_RECORD);
    for (int32_t colour = 0; colour < COLOUR_COUNT; colour++) {
        const float aside = (float)random_between(&view->random, -MILLI, MILLI) / MILLI;
        effects_add(view, (EffectDef){EFFECT_SPARKS,
                                      {at.x + aside * (float)px(view, 220), at.y},
                                      .colour = gem_colour(colour),
                                      .size = px(view, 130),
                                      .count = 8,
                                      .delay_us = (int64_t)colour * QUICK_US});
    }
}

static float stars_landed(const View *view) {
    return (float)sim_mode(view->sim)->result(view->sim).stars -
           result_view(view)->stars_to_come.value;
}

static void greet_stars(View *view) {
    ResultView *result = result_view(view);
    if (stars_landed(view) > (float)result->stars_heard + 0.3f) {
        const Rect row = result_layout(view->input).dialog.rows[0];
        Vec at = rect_middle(row);
        at.x += (float)((result->stars_heard++ - 1) * row.h);
        audio_play(view->audio, SOUND_STAR);
        effects_add(view,
                    (EffectDef){EFFECT_SPARKS, at, .colour = GOLD, .size = row.h, .count = 12});
    }
}

static void observe(View *view) {
    ResultView *result = result_view(view);
    if (result->skips != result_input(view->input)->skips) {
        result->skips = result_input(view->input)->skips;
        popup_hurry(&view->popup, view->motion);
    }
    greet_stars(view);
    if (result->rows_heard < view->popup.rows_arrived) {
        if (result->rows_heard == 0 && view->context.rank == 1) {
            celebrate(view);
        }
        audio_play(view->audio, SOUND_ROW);
        result->rows_heard = view->popup.rows_arrived;
    }
}

static void draw_score(const View *view, Rect box) {
    const int32_t rank = view->context.rank;
    const Label caption = rank == 1  ? label_of("%s", _("A new best!"))
                          : rank > 1 ? label_of(_("Number %d in your top ten"), (int)rank)
                                     : label_of("%s", _("Score"));
    canvas_text(view->canvas, rect_cut_bottom(&box, px(view, 26), 0),
                text_style(view, TEXT_SMALL, rank ? GOOD : MIST, ALIGN_CENTRE), caption.text);
    canvas_text(view->canvas, box, display_style(view, TEXT_HUGE, CREAM, ALIGN_CENTRE),
                label_number(view->sim->round.score).text);
}

static void draw_headline(const View *view, Rect box, const Result *result) {
    canvas_text(view->canvas, rect_cut_bottom(&box, px(view, 34), 0),
                text_style(view, TEXT_BODY, MIST, ALIGN_CENTRE),
                label_phrase(view, result->caption).text);
    canvas_text(view->canvas, box, display_style(view, 36, CREAM, ALIGN_CENTRE),
                label_phrase(view, result->headline).text);
}

static void draw_stats(const View *view, Rect row, const Result *result) {
    for (int32_t i = 0; i < RESULT_STAT_COUNT; i++) {
        const Stat *stat = &result->stats[i];
        Rect box = rect_column(row, i, RESULT_STAT_COUNT, px(view, SPACE_SMALL));
        canvas_panel(view->canvas, box, panel_raised(view));
        box = rect_inset(box, px(view, 6));
        canvas_text(view->canvas, rect_cut_bottom(&box, px(view, 22), 0),
                    text_style(view, TEXT_SMALL, MIST, ALIGN_CENTRE), _(stat->name));
        canvas_text(view->canvas, box, display_style(view, 30, GOLD, ALIGN_CENTRE),
                    label_number(stat->value).text);
    }
}

static void draw_verdict(const View *view, Rect box) {
    const char *verdict = view->sim->round.review.count > 0
                              ? _("Better moves were on the board. Have a look:")
                              : _("Sharp eyes: you missed no big move.");
    canvas_text(view->canvas, box, text_style(view, TEXT_SMALL, MIST, ALIGN_CENTRE), verdict);
}

static void draw_miss(const View *view, Rect box, const Miss *miss) {
    const Cell cell = miss->better.swap.first;
    const int32_t gap = px(view, SPACE_MEDIUM);
    box = dialog_draw_tile(view, box, false);
    const Rect gem = rect_cut_left(&box, px(view, 30), gap);
    draw_gem(view, miss->grid.gems[cell.row][cell.column], gem.w, (Pose){.at = rect_middle(gem)});
    draw_icon(view, "eye", rect_cut_right(&box, px(view, 24), gap), GOLD);
    canvas_text(view->canvas, rect_cut_left(&box, px(view, 130), gap),
                text_style(view, TEXT_BODY, CREAM, ALIGN_LEFT),
                label_of(_("Move %d"), (int)miss->number).text);
    canvas_text(view->canvas, box, text_style(view, TEXT_SMALL, MIST, ALIGN_RIGHT),
                label_of(_("%s, where %s was possible"), label_number(miss->played.points).text,
                         label_number(miss->better.points).text)
                    .text);
}

static void draw_prize(const View *view, Rect box, int32_t id) {
    const ShelfRune *won = runes_find(&view->sim->runes, id);
    if (!won) {
        return; // a reload has taken it out of the table
    }
    Panel face = panel_raised(view);
    face.edge = GOLD;
    canvas_panel(view->canvas, box, face);
    Rect rest = rect_inset(box, px(view, SPACE_SMALL));
    const Rect place = rect_cut_left(&rest, rest.h * 2, px(view, SPACE_MEDIUM));
    const CellGrid grid =
        cell_grid_fit(won->row->shape.rows, won->row->shape.columns, place, place.h * 2 / 3);
    const StonePose pose = stone_pose(&won->row->shape, grid, (Cell){0, 0}, 0);
    stone_draw_glow(view, won->row, pose, 0.5f);
    stone_draw(view, won->row, pose, STONE_LIT);
    canvas_text(view->canvas, rect_cut_top(&rest, rest.h * 55 / 100, 0),
                display_style(view, 28, GOLD, ALIGN_LEFT),
                label_of(_("New rune: %s"), rune_name(won->row)).text);
    canvas_text(view->canvas, rest, text_style(view, TEXT_SMALL, CREAM, ALIGN_LEFT),
                rune_effect_sentence(won->row).text);
}

static void draw_row(const View *view, int32_t row, Rect box) {
    const ResultLayout result = result_layout(view->input);
    const Result said = sim_mode(view->sim)->result(view->sim);
    int32_t misses_above = 0;
    for (int32_t i = 0; i < row; i++) {
        misses_above += result.rows[i] == RESULT_MISS;
    }
    switch (result.rows[row]) {
    case RESULT_SCORE:
        if (said.headline.text) {
            draw_headline(view, box, &said);
        } else {
            draw_score(view, box);
        }
        break;
    case RESULT_STARS: draw_stars(view, box, stars_landed(view)); break;
    case RESULT_GOALS: draw_goal_row(view, &view->sim->round.board.match, box); break;
    case RESULT_STATS: draw_stats(view, box, &said); break;
    case RESULT_PRIZE: draw_prize(view, box, said.rune_won); break;
    case RESULT_VERDICT: draw_verdict(view, box); break;
    case RESULT_MISS: draw_miss(view, box, &view->sim->round.review.misses[misses_above]); break;
    case RESULT_BUTTONS: break;
    }
}

static void draw(const View *view) {
    const ResultLayout result = result_layout(view->input);
    canvas_fill(view->canvas, view->layout.window, colour_with_opacity(NIGHT, 0.72f));
    dialog_draw(view, &result.dialog, _(sim_mode(view->sim)->result(view->sim).heading), draw_row);
}

const ScreenView result_screen_view = {
    .state_size = sizeof(ResultView),
    .enter = enter,
    .leave = leave,
    .observe = observe,
    .draw = draw,
    .see_through = true,
    .draws_controls = true,
};
