// The popup at the end of a round: the score, what was won, and the moves that were missed.
#include "formats/channels.h"
#include "formats/clip.h"
#include "platform/files.h"
#include "screens/result/input.h"
#include "screens/shared/board_view.h"
#include "screens/shared/goals_view.h"
#include "screens/shared/rune_art.h"
#include "view/language.h"

// After a feat the rows come slowly, so that it has the stage before the advice does.
enum { FEAT_ROW_US = 280000, GLORY_US = 2400000, FIREWORKS = 14 };

typedef struct ResultView {
    Clip clip;
    gr_widget_clip entrance;
    int32_t shown_for; // the sim's count of openings, while an overlay hides it
    int32_t skips;
    int32_t rows_heard;
    Eased stars_to_come;
    int32_t stars_heard;
    Eased glory; // from 1 to 0 as a feat is celebrated
} ResultView;

#define result_view(view) VIEW_STATE(ResultView, view, SCREEN_RESULT)

// The authored entrance. If it will not load, the popup has the scripted one.
static const gr_widget_clip *load_entrance(View *view) {
    ResultView *result = result_view(view);
    if (!clip_read(asset_path(view->context.assets, "clips/popup.clip").text, &popup_channel_words,
                   &result->clip, canvas_errors(view->canvas))) {
        return NULL;
    }
    const gr_curve *curves = result->clip.curves;
    result->entrance = (gr_widget_clip){curves[0], curves[1], curves[2], curves[3]};
    return &result->entrance;
}

// What the round did for the player's records.
typedef struct Feat {
    const char *heading; // NULL if there is nothing to celebrate
    Label caption;
    Medal medal;
    bool is_best;
} Feat;

static Feat feat_of(const View *view) {
    static const char *const medals[MEDAL_COUNT] = {NULL, N_("Bronze medal!"), N_("Silver medal!"),
                                                    N_("Gold medal!")};
    const Sim *sim = view->sim;
    const Records *records = view_records(view);
    const TopTen *scores = scores_find(view->input->scores, sim->round.kind);
    const int64_t score = sim->round.score;
    const int32_t rank = view->context.rank;
    const int32_t next_star = sim_hud(sim).next_star;
    Feat feat = {.caption = label_of("%s", _("Score")),
                 .is_best = rank == 1 || (sim_mode(sim)->resumes && score > 0 &&
                                          score == records->values[RECORD_ZEN])};
    if (view->context.practice) {
        feat.caption = label_of("%s", _("Practice: only the day's first try counts"));
    } else if (records_day(records, sim->daily)) {
        feat.medal = medal_for(score);
        feat.caption =
            label_of(_("Day %d of your streak"), (int)records_streak(records, sim->daily));
    } else if (rank == 1 && scores && scores->count > 1) {
        feat.caption = label_of(_("%s more than your last best"),
                                label_number(score - scores->items[1].score).text);
    } else if (rank > 1) {
        feat.caption = label_of(_("Number %d in your top ten"), (int)rank);
    } else if (next_star > 0) {
        feat.caption =
            label_of(_("%s short of the next star"), label_number(next_star - score).text);
    }
    feat.heading = feat.is_best ? N_("A new best!") : medals[feat.medal];
    return feat;
}

static void enter(View *view) {
    ResultView *result = result_view(view);
    const int32_t rows = result_layout(view->input).dialog.row_count;
    PopupDef def = popup_default(rows);
    def.clip = load_entrance(view);
    def.interval_us = feat_of(view).heading ? FEAT_ROW_US : def.interval_us;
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
}

static void leave(View *view) {
    result_view(view)->shown_for = view->input->overlay != SCREEN_NONE ? view->sim->openings : 0;
    dialog_close(view);
    clip_free(&result_view(view)->clip);
}

static void celebrate(View *view) {
    const DialogLayout dialog = result_layout(view->input).dialog;
    audio_play(view->audio, SOUND_RECORD);
    if (!view_setting(view, SETTING_REDUCED_MOTION)) {
        eased_fade(view->motion, &result_view(view)->glory, 1, 0, GLORY_US, GR_EASE_OUT_CUBIC);
    }
    for (int32_t i = 0; i < FIREWORKS; i++) {
        Vec at = rect_middle(dialog.heading);
        at.x += (float)((i % 2 ? 1 : -1) * px(view, random_between(&view->random, 190, 400)));
        at.y += (float)px(view, random_between(&view->random, -70, 150));
        EffectDef def = {
            EFFECT_SPARKS,         at,          .colour = gem_colour(i % COLOUR_COUNT),
            .size = px(view, 110), .count = 10, .delay_us = (int64_t)i * GLORY_US / 2 / FIREWORKS};
        effects_add(view, def);
        def.kind = EFFECT_SHARDS;
        effects_add(view, def);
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
        if (result->rows_heard == 0 && feat_of(view).heading) {
            celebrate(view);
        }
        audio_play(view->audio, SOUND_ROW);
        result->rows_heard = view->popup.rows_arrived;
    }
}

// A medal on the left and a trophy on the right, or the one that was won on both sides.
static void draw_honours(const View *view, Rect row, const Feat *feat) {
    const float glory = result_view(view)->glory.value;
    const int32_t side = min_i32(row.h, px(view, 120));
    for (int32_t way = -1; way <= 1; way += 2) {
        const Point centre = {rect_centre(row).x + way * px(view, 250), rect_centre(row).y};
        const Rect box = rect_around(centre, side, side);
        canvas_push(view->canvas,
                    (Group){.centre = rect_middle(box), .grow = {glory / 2, glory / 2}});
        canvas_art(view->canvas, "ornaments/rays", side * 8 / 5, side * 8 / 5,
                   (Pose){.at = rect_middle(box), .degrees = (float)way * 180 * glory});
        if (feat->medal && (way < 0 || !feat->is_best)) {
            draw_medal(view, box, feat->medal);
        } else {
            draw_emblem(view, rect_inset(box, side / 8), "trophy", true);
        }
        canvas_pop(view->canvas);
    }
}

static void draw_score(const View *view, Rect box) {
    const Feat feat = feat_of(view);
    if (feat.heading) {
        draw_honours(view, box, &feat);
    }
    box = rect_inset_sides(box, px(view, 130));
    canvas_text(view->canvas, rect_cut_bottom(&box, px(view, 26), 0),
                text_style(view, TEXT_SMALL, feat.heading || view->context.rank ? GOOD : MIST,
                           ALIGN_CENTRE),
                feat.caption.text);
    TextStyle style = display_style(view, TEXT_HUGE, CREAM, ALIGN_CENTRE);
    style.size = max_i32(style.size, box.h * 3 / 4);
    canvas_text(view->canvas, box, style, label_number(view->sim->round.score).text);
}

static void draw_headline(const View *view, Rect box, const Result *result) {
    canvas_text(view->canvas, rect_cut_bottom(&box, px(view, 34), 0),
                text_style(view, TEXT_BODY, MIST, ALIGN_CENTRE),
                label_phrase(view, result->caption).text);
    canvas_text(view->canvas, box, display_style(view, 36, CREAM, ALIGN_CENTRE),
                label_phrase(view, result->headline).text);
}

static void draw_verdict(const View *view, Rect box) {
    enum { MOVES_TO_JUDGE = 10 };
    const Round *round = &view->sim->round;
    const char *verdict =
        round->review.count > 0               ? _("Better moves were on the board. Have a look:")
        : round->stats.moves < MOVES_TO_JUDGE ? _("That was too few moves to review.")
                                              : _("Sharp eyes: you missed no big move.");
    canvas_text(view->canvas, box, text_style(view, TEXT_SMALL, MIST, ALIGN_CENTRE), verdict);
}

static void draw_misses(const View *view, Rect row) {
    const Review *review = &view->sim->round.review;
    for (int32_t i = 0; i < review->count; i++) {
        const Miss *miss = &review->misses[i];
        const Cell cell = miss->better.swap.first;
        Rect box = result_miss_box(view->input, row, i);
        dialog_draw_tile(view, box, false);
        box = rect_inset(box, px(view, 6));
        const Rect gem = rect_cut_left(&box, px(view, 28), px(view, SPACE_TINY));
        draw_gem(view, miss->grid.gems[cell.row][cell.column], gem.w,
                 (Pose){.at = rect_middle(gem)});
        canvas_text(view->canvas, rect_cut_top(&box, box.h / 2, 0),
                    text_style(view, TEXT_SMALL, CREAM, ALIGN_CENTRE),
                    label_of(_("Move %d"), (int)miss->number).text);
        canvas_text(
            view->canvas, box, text_style(view, 15, MIST, ALIGN_CENTRE),
            label_of("+%s", label_number(miss->better.points - miss->played.points).text).text);
    }
}

static void draw_stone(const View *view, const RuneRow *rune, Rect box, int32_t side_max) {
    const CellGrid grid = cell_grid_fit(rune->shape.rows, rune->shape.columns, box, side_max);
    const StonePose pose = stone_pose(&rune->shape, grid, (Cell){0, 0}, 0);
    stone_draw_glow(view, rune, pose, 0.5f);
    stone_draw(view, rune, pose, STONE_LIT);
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
    draw_stone(view, won->row, place, place.h * 2 / 3);
    canvas_text(view->canvas, rect_cut_top(&rest, rest.h * 55 / 100, 0),
                display_style(view, 28, GOLD, ALIGN_LEFT),
                label_of(_("New rune: %s"), rune_name(won->row)).text);
    canvas_text(view->canvas, rest, text_style(view, TEXT_SMALL, CREAM, ALIGN_LEFT),
                rune_effect_sentence(won->row).text);
}

static void draw_offer(const View *view, Rect box, const RuneRow *rune) {
    box = rect_inset_sides(dialog_draw_tile(view, box, false), -px(view, SPACE_SMALL));
    rect_cut_top(&box, 0, px(view, SPACE_SMALL));
    const Rect place = rect_cut_top(&box, px(view, 66), 0);
    draw_stone(view, rune, place, place.h / 2);
    canvas_text(view->canvas, rect_cut_top(&box, px(view, 32), 0),
                display_style(view, TEXT_LABEL, GOLD, ALIGN_CENTRE), rune_name(rune));
    TextStyle style = text_style(view, TEXT_SMALL - 1, CREAM, ALIGN_CENTRE);
    style.wrap = true;
    canvas_text(view->canvas, rect_inset(box, px(view, 2)), style, rune_effect_sentence(rune).text);
}

static void draw_offers(const View *view, Rect row, const RunePrize *prize) {
    for (int32_t i = 0; i < prize->offer_count; i++) {
        const RuneRow *rune = rune_table_find(&view->sim->tables->runes, prize->offers[i]);
        if (rune) {
            draw_offer(view, result_offer_box(&view->layout, row, i, prize->offer_count), rune);
        }
    }
    canvas_text(view->canvas, rect_cut_top(&row, px(view, 28), 0),
                text_style(view, TEXT_BODY, GOLD, ALIGN_CENTRE), _("Choose a rune, and place it"));
}

static void draw_row(const View *view, int32_t row, Rect box) {
    const ResultLayout result = result_layout(view->input);
    const Result said = sim_mode(view->sim)->result(view->sim);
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
    case RESULT_STATS: draw_stats(view, box, said.stats, RESULT_STAT_COUNT); break;
    case RESULT_PRIZE: draw_prize(view, box, said.rune_won); break;
    case RESULT_OFFERS: draw_offers(view, box, &view->sim->runes.prize); break;
    case RESULT_UNUSED_RUNES:
        canvas_text(
            view->canvas, box, text_style(view, TEXT_SMALL, FLAME, ALIGN_CENTRE),
            label_of(_("Unused runes that would fit your tablet: %d"), (int)said.unused_runes)
                .text);
        break;
    case RESULT_VERDICT: draw_verdict(view, box); break;
    case RESULT_MISSES: draw_misses(view, box); break;
    case RESULT_BUTTONS: break;
    }
}

static void draw(const View *view) {
    const ResultLayout result = result_layout(view->input);
    canvas_fill(view->canvas, view->layout.window, colour_with_opacity(NIGHT, 0.72f));
    const char *feat = feat_of(view).heading;
    dialog_draw(view, &result.dialog,
                _(feat ? feat : sim_mode(view->sim)->result(view->sim).heading), draw_row);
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
