// The pixels of the carousel against its formula, worked out here afresh.
#include "screens/screens.h"
#include "screens/title/input.h"
#include "support/support.h"
#include "title_stage.h"
#include "view/widgets.h"

#include <math.h>

enum { SEARCHED_CARDS = 60 };

static const int32_t WIDTHS[] = {10, 14, 42}; // of pictures 14 high, in turn

static Colour colour_of(LaneId lane, int32_t picture) {
    return (Colour){(uint8_t)(55 + picture % 8 * 28), (uint8_t)(40 + picture / 8 * 30),
                    lane == LANE_GAME ? 230 : 60, UINT8_MAX};
}

static void write_pictures(int32_t count) {
    for (int32_t i = 0; i < 2 * count; i++) {
        const Colour colour = colour_of((LaneId)(i % 2), i / 2);
        write_picture(label_of("%s/%02d.png", i % 2 == LANE_GAME ? "game" : "member", i / 2).text,
                      WIDTHS[i / 2 % 3], 14, colour, colour);
    }
}

static double setting(const Sim *sim, SettingId id) {
    return sim->settings.values[id] / 1000.0;
}

// Lays one lane's cards over `*colour` at a point in units. False if it is too near an edge to say.
static bool lay_lane(const Sim *sim, LaneId lane, int32_t pictures, double travel, WorldPoint at,
                     double edge, Colour *colour) {
    const bool game = lane == LANE_GAME;
    const double length = hypot(setting(sim, SETTING_UP_X), setting(sim, SETTING_UP_Y));
    const double distance = setting(sim, SETTING_CARD_DISTANCE);
    const double angle = setting(sim, SETTING_CARD_ROTATION) * acos(-1) / 180;
    const double half = setting(sim, SETTING_CARD_HEIGHT) / 2;
    const int32_t repeat = sim->settings.values[SETTING_REPEAT_COUNT];
    const int64_t loop = repeat ? repeat : pictures;
    const int64_t nearest = llround(travel / distance);
    for (int64_t i = nearest - SEARCHED_CARDS; i <= nearest + SEARCHED_CARDS; i++) {
        const double along = (game ? 1 : -1) * ((double)i * distance - travel) / length;
        const double x = at.x - setting(sim, game ? SETTING_GAME_START_X : SETTING_MEMBER_START_X) -
                         along * setting(sim, SETTING_UP_X);
        const double y = at.y - setting(sim, game ? SETTING_GAME_START_Y : SETTING_MEMBER_START_Y) -
                         along * setting(sim, SETTING_UP_Y);
        const int32_t picture = (int32_t)((i % loop + loop) % loop % pictures);
        const double outside =
            fmax(fabs(x * cos(angle) + y * sin(angle)) - half * WIDTHS[picture % 3] / 14,
                 fabs(y * cos(angle) - x * sin(angle)) - half);
        if (fabs(outside) < edge) {
            return false;
        }
        if (outside < 0) {
            *colour =
                colour_mix(*colour, colour_of(lane, picture), (float)setting(sim, SETTING_OPACITY));
        }
    }
    return true;
}

// Gives how many of the points that it judged were on a card.
static int32_t assert_by_formula(TitleStage *stage, int32_t pictures, int64_t ahead_us) {
    title_stage_show(stage, ahead_us);
    const Sim *sim = stage->sim;
    const SDL_Surface *frame = stage->frame;
    const double unit = frame->h / 10.0;
    const double travel =
        (double)sim->carousel.travel / 1e5 + setting(sim, SETTING_SPEED) * (double)ahead_us / 1e6;
    int32_t on_cards = 0;
    for (int32_t i = 0; i < frame->w * frame->h; i += 53) {
        const Point pixel = {i % frame->w, i / frame->w};
        const WorldPoint at = {(pixel.x + 0.5 - frame->w / 2.0) / unit,
                               (frame->h / 2.0 - pixel.y - 0.5) / unit};
        Colour wanted = BLACK;
        if (lay_lane(sim, LANE_MEMBER, pictures, travel, at, 1 / unit, &wanted) &&
            lay_lane(sim, LANE_GAME, pictures, travel, at, 1 / unit, &wanted)) {
            if (colour_gap(frame_pixel(frame, pixel.x, pixel.y), wanted) > 6) {
                fail_msg("pixel %d,%d is not as the formula says", pixel.x, pixel.y);
            }
            on_cards += wanted.b > 0;
        }
    }
    return on_cards;
}

static void choose_settings(Sim *sim, Random *random, int32_t round) {
    static const Point ways[] = {{0, 1}, {0, -7}, {1000, 0}, {-3, 0}, {300, 400}, {-90000, 20000}};
    int32_t *values = sim->settings.values;
    values[SETTING_UP_X] = ways[round % COUNT_OF(ways)].x;
    values[SETTING_UP_Y] = ways[round % COUNT_OF(ways)].y;
    for (SettingId id = SETTING_GAME_START_X; id <= SETTING_MEMBER_START_Y; id++) {
        values[id] = random_between(random, -3000, 3000);
    }
    values[SETTING_SPEED] = (round % 3 - 1) * random_between(random, 1, 100 * MILLI);
    values[SETTING_CARD_DISTANCE] = random_between(random, 900, 6000);
    values[SETTING_CARD_HEIGHT] = random_between(random, 1500, 6000);
    values[SETTING_CARD_ROTATION] = round % 4 ? random_between(random, -360000, 360000) : 0;
    values[SETTING_OPACITY] = round % 5 ? MILLI : 600;
    values[SETTING_REPEAT_COUNT] = round % 2 ? random_between(random, 1, 70) : 0;
    sim->carousel.travel = (int64_t)values[SETTING_SPEED] * (round < 6 ? round : 8640000);
}

static void every_card_is_where_the_formula_puts_it(void **state) {
    (void)state;
    static const int32_t counts[] = {1, 2, 50};
    static const Point windows[] = {{320, 180}, {150, 301}, {561, 120}};
    Random random = random_seeded(3, RANDOM_VIEW);
    for (int32_t i = 0; i < COUNT_OF(counts); i++) {
        TitleStage *stage = title_stage_create(windows[0].x, windows[0].y);
        write_pictures(counts[i]);
        for (int32_t round = 0; round < 12; round++) {
            title_stage_resize(stage, windows[round / 2 % 3].x, windows[round / 2 % 3].y);
            choose_settings(stage->sim, &random, round);
            assert_true(assert_by_formula(stage, counts[i], round * INT64_C(800)) > 20);
        }
        title_stage_destroy(stage);
    }
}

// Of the light in the middle column, in pixels from the top.
static double centre_of_light(const SDL_Surface *frame) {
    double total = 0;
    double moment = 0;
    for (int32_t y = 0; y < frame->h; y++) {
        const uint8_t light = frame_pixel(frame, frame->w / 2, y).g;
        total += light;
        moment += light * (y + 0.5);
    }
    return moment / total;
}

static TitleStage *one_white_card(void) {
    TitleStage *stage = title_stage_create(200, 200);
    write_picture("game/card.png", 10, 14, WHITE, WHITE);
    title_stage_isolate_card(stage);
    return stage;
}

static void slow_cards_move_by_parts_of_a_pixel(void **state) {
    (void)state;
    TitleStage *stage = one_white_card();
    for (int32_t tenths = 0; tenths < 12; tenths++) {
        stage->sim->carousel.travel = tenths * TRAVEL_PER_UNIT / 200;
        title_stage_show(stage, 0);
        assert_true(fabs(centre_of_light(stage->frame) - 100 - tenths / 10.0) < 0.02);
    }
    title_stage_destroy(stage);
}

static void a_change_of_settings_eases_but_not_in_a_screenshot(void **state) {
    (void)state;
    TitleStage *stage = one_white_card();
    title_stage_show(stage, 0);
    stage->sim->settings.values[SETTING_GAME_START_Y] = -MILLI;
    title_stage_show(stage, 0);
    assert_int_equal(lround(centre_of_light(stage->frame)), 120);

    stage->view->context.still = false;
    stage->sim->settings.values[SETTING_GAME_START_Y] = MILLI;
    title_stage_show(stage, 0);
    assert_int_equal(lround(centre_of_light(stage->frame)), 120);
    view_advance(stage->view, 50000);
    title_stage_show(stage, 0);
    assert_in_range(lround(centre_of_light(stage->frame)), 85, 115);
    view_advance(stage->view, 200000);
    title_stage_show(stage, 0);
    assert_int_equal(lround(centre_of_light(stage->frame)), 80);
    title_stage_destroy(stage);
}

static void only_a_card_named_for_a_mode_lifts(void **state) {
    (void)state;
    TitleStage *stage = one_white_card();
    input_handle(&stage->input, &(RawInput){RAW_POINTER_MOVE, .x = 100, .y = 100});
    for (int32_t named = 0; named < 2; named++) {
        title_stage_show(stage, 0);
        RawInput raw;
        assert_true(view_report(stage->view, &raw));
        assert_string_equal(raw.text, named ? "duel" : "-");
        input_handle(&stage->input, &raw);
        assert_false(view_report(stage->view, &raw));
        title_stage_show(stage, 0);
        assert_int_equal(colour_gap(frame_pixel(stage->frame, 100, 47), WHITE), named ? 0 : 255);
        assert_int_equal(rename("game/card.png", "game/Duel.png") == 0, !named);
    }
    title_stage_destroy(stage);
}

static void input_starts_out_knowing_the_shipped_cards(void **state) {
    (void)state;
    TitleStage *stage = title_stage_create(200, 200);
    settings_reset(&stage->sim->settings);
    stage->sim->optional_rules = ALL_OPTIONAL_RULES;
    input_start(&stage->input, stage->sim, screen_table);
    title_stage_show(stage, 0);
    assert_false(view_report(stage->view, &(RawInput){0}));
    assert_false(stage->view->banner.up[BANNER_PICTURES]);
    assert_int_equal(canvas_errors(stage->view->canvas)->count, 0);
    title_stage_destroy(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_card_is_where_the_formula_puts_it),
        cmocka_unit_test(slow_cards_move_by_parts_of_a_pixel),
        cmocka_unit_test(a_change_of_settings_eases_but_not_in_a_screenshot),
        cmocka_unit_test(only_a_card_named_for_a_mode_lifts),
        cmocka_unit_test(input_starts_out_knowing_the_shipped_cards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
