// The title's geometry against the formula, and its cards and menu under the pointer.
#include "formats/settings_file.h"
#include "platform/files.h"
#include "player.h"
#include "screens/title/input.h"
#include "support/support.h"

#include <math.h>

static void assert_near(double seen, double wanted, double within) {
    if (!(fabs(seen - wanted) <= within)) {
        fail_msg("%.9f is not %.9f", seen, wanted);
    }
}

// Upright lanes, with the game's card 0 at 784,360 and the members' at 1072,360 in the window.
static Player *plain_title(int32_t speed) {
    Player *player = player_create(SCREEN_NONE);
    const int32_t values[][2] = {
        {SETTING_GAME_START_X, 2000},  {SETTING_GAME_START_Y, 0},   {SETTING_MEMBER_START_X, 6000},
        {SETTING_MEMBER_START_Y, 0},   {SETTING_UP_Y, 1000},        {SETTING_UP_X, 0},
        {SETTING_CARD_DISTANCE, 5000}, {SETTING_CARD_HEIGHT, 4000}, {SETTING_CARD_ROTATION, 0},
        {SETTING_SPEED, speed},
    };
    for (int32_t i = 0; i < COUNT_OF(values); i++) {
        player_set(player, (SettingId)values[i][0], values[i][1]);
    }
    return player;
}

static void point(Player *player, RawKind kind, int32_t x, int32_t y) {
    player_do(player, (RawInput){kind, .x = x, .y = y});
}

static double passed(const Player *player, LaneId id) {
    return title_lane(&player->input, id, 0).passed;
}

static void a_day_of_ticks_ends_where_the_formula_says(void **state) {
    (void)state;
    Player *player = plain_title(-97531);
    player_set(player, SETTING_UP_X, 3000);
    player_set(player, SETTING_UP_Y, -4000);
    player_set(player, SETTING_CARD_DISTANCE, 3333);
    for (int64_t hour = 1; hour <= 24; hour++) {
        for (int32_t tick = 0; tick < 3600 * TICKS_PER_SECOND; tick++) {
            sim_step(player->sim);
        }
        // In thousandths, and exact. Half a tick on, too.
        const int64_t travel = -97531 * hour * 3600;
        const int64_t card = travel / 3333;
        const double along = (double)(card * 3333 - travel) / MILLI + 97.531 / 200;
        const Lane game = title_lane(&player->input, LANE_GAME, 0.5);
        const Lane member = title_lane(&player->input, LANE_MEMBER, 0.5);
        assert_near(lane_centre(&game, card).x, 2 + 0.6 * along, 1e-6);
        assert_near(lane_centre(&game, card).y, -0.8 * along, 1e-6);
        assert_near(lane_centre(&member, card).x, 6 - 0.6 * along, 1e-6);
        assert_near(lane_centre(&member, card).y, 0.8 * along, 1e-6);
    }
    player_destroy(player);
}

static void pictures_repeat_in_both_directions(void **state) {
    (void)state;
    Settings settings;
    settings_reset(&settings);
    assert_int_equal(lane_picture(&settings, -1, 4), 3);
    assert_int_equal(lane_picture(&settings, INT64_C(40000000002), 4), 2);
    settings.values[SETTING_REPEAT_COUNT] = 6;
    const int32_t wanted[] = {1, 0, 1, 2, 3, 0, 1, 0};
    for (int32_t card = -1; card < 7; card++) {
        assert_int_equal(lane_picture(&settings, card, 4), wanted[card + 1]);
    }
}

static void files_are_named_for_modes(void **state) {
    (void)state;
    assert_int_equal(title_card_mode("blitz.svg"), MODE_BLITZ);
    assert_int_equal(title_card_mode("Zen.PNG"), MODE_ZEN);
    assert_int_equal(title_card_mode("03 - yard.jpeg"), MODE_YARD);
    assert_int_equal(title_card_mode("title.png"), DECORATION);
    assert_int_equal(title_card_mode("result.png"), DECORATION);
    assert_int_equal(title_card_mode("zen garden in the rain.jpg"), DECORATION);
    assert_int_equal(title_card_mode("12.png"), DECORATION);
}

static void the_hit_box_turns_with_the_card(void **state) {
    (void)state;
    Player *player = plain_title(0);
    player_set(player, SETTING_CARD_ROTATION, 45 * MILLI);
    point(player, RAW_POINTER_MOVE, 784 - 95, 360 - 95);
    assert_int_equal(title_pointed_card(&player->input).mode, MODE_BLITZ);
    point(player, RAW_POINTER_MOVE, 784 + 95, 360 - 95);
    assert_false(title_pointed_card(&player->input).found);
    player_destroy(player);
}

static void hidden_cards_are_not_hit(void **state) {
    (void)state;
    Player *player = plain_title(0);
    point(player, RAW_POINTER_MOVE, 784, 360);
    player_set(player, SETTING_CARD_DISTANCE, 1500);
    assert_int_equal(title_pointed_card(&player->input).card, 1);
    player_set(player, SETTING_OPACITY, 0);
    assert_false(title_pointed_card(&player->input).found);
    player_destroy(player);
}

static void a_dragged_lane_follows_the_pointer_and_opens_nothing(void **state) {
    (void)state;
    Player *player = plain_title(MILLI);
    point(player, RAW_POINTER_DOWN, 784, 360);
    point(player, RAW_POINTER_MOVE, 700, 360 + 180);
    player_wait(player, 100);
    assert_near(passed(player, LANE_GAME), 0.5, 1e-9);
    assert_near(passed(player, LANE_MEMBER), 0.2, 1e-9);
    point(player, RAW_POINTER_UP, 700, 360 + 180);
    assert_near(passed(player, LANE_GAME), 0.5, 1e-9);
    assert_int_equal(player->sim->mode, MODE_TITLE);
    assert_int_equal(player->sim->carousel.travel, TRAVEL_PER_UNIT);
    player_destroy(player);
}

static void a_flung_lane_settles_back_to_its_speed(void **state) {
    (void)state;
    Player *player = plain_title(MILLI);
    point(player, RAW_POINTER_DOWN, 1072, 100);
    for (int32_t y = 118; y <= 460; y += 18) {
        point(player, RAW_POINTER_MOVE, 1072, y);
        player_wait(player, 1);
    }
    point(player, RAW_POINTER_UP, 1072, 460);
    double before = passed(player, LANE_MEMBER);
    player_wait(player, 1);
    assert_near(passed(player, LANE_MEMBER) - before, -0.05, 0.001);
    player_wait(player, 400);
    before = passed(player, LANE_MEMBER);
    player_wait(player, 100);
    assert_near(passed(player, LANE_MEMBER) - before, 0.2, 1e-9);
    player_destroy(player);
}

static void reduced_motion_stands_still(void **state) {
    (void)state;
    Player *player = plain_title(MILLI);
    assert_true(title_lanes_are_moving(&player->input));
    player_set(player, SETTING_REDUCED_MOTION, true);
    player_drag(player, (Point){784, 360}, (Point){784, 540});
    player_wait(player, 100);
    assert_near(title_lane(&player->input, LANE_GAME, 0.5).passed, 0.5, 1e-9);
    assert_false(title_lanes_are_moving(&player->input));
    player_destroy(player);
}

static void the_menu_reaches_everything(void **state) {
    (void)state;
    const struct {
        ModeId screen;
        ScreenId overlay;
    } leads[] = {
        {MODE_JOURNEY, SCREEN_NONE}, {MODE_PUZZLES, SCREEN_NONE},  {MODE_BLITZ, SCREEN_NONE},
        {MODE_TITLE, SCREEN_DAILY},  {MODE_ZEN, SCREEN_NONE},      {MODE_DUEL, SCREEN_NONE},
        {MODE_RUNES, SCREEN_NONE},   {MODE_TITLE, SCREEN_RECORDS}, {MODE_TITLE, SCREEN_SCORES},
        {MODE_TITLE, SCREEN_HELP},   {MODE_TITLE, SCREEN_OPTIONS}, {MODE_TITLE, SCREEN_WORKSHOP},
        {MODE_TITLE, SCREEN_NONE},
    };
    for (int32_t i = 0; i < COUNT_OF(leads); i++) {
        Player *player = player_create(SCREEN_NONE);
        Input *input = &player->input;
        assert_int_equal(input->controls.count, COUNT_OF(leads));
        const Point at = rect_centre(input->controls.items[i].rect);
        input_handle(input, &(RawInput){RAW_POINTER_DOWN, .x = at.x, .y = at.y});
        input_handle(input, &(RawInput){RAW_POINTER_UP, .x = at.x, .y = at.y});
        const Command sent = input->commands.items[0];
        assert_int_equal(input->commands.count, leads[i].screen != MODE_TITLE);
        if (input->commands.count > 0) {
            assert_int_equal(sent.kind, COMMAND_OPEN);
            assert_int_equal(sent.numbers[0], leads[i].screen);
        }
        assert_int_equal(input->overlay, leads[i].overlay);
        assert_int_equal(input->requests.quit, i == COUNT_OF(leads) - 1);
        player_destroy(player);
    }
}

static void the_menu_fits_every_window(void **state) {
    (void)state;
    Player *player = player_create(SCREEN_NONE);
    assert_controls_fit(player);
    player_destroy(player);
}

static void each_preset_reads_and_brings_both_lanes_into_view(void **state) {
    (void)state;
    const char *const presets[] = {"diagonal.ini", "fan.ini", "gallery.ini", "vertical.ini"};
    const WorldPoint half = world_half_size((Rect){0, 0, STANDARD_WIDTH, STANDARD_HEIGHT});
    for (int32_t i = 0; i < COUNT_OF(presets); i++) {
        Settings settings;
        const Path path = path_join(GEMREEL_ASSETS "/presets", presets[i]);
        assert_true(settings_file_read(path.text, &settings, &(Errors){0}));
        for (LaneId id = 0; id < LANE_COUNT; id++) {
            const Lane lane = lane_of(&settings, id, 0);
            assert_true(lane_card_touches(&lane, 0, CARD_ASPECT, (WorldPoint){0, 0}, half));
        }
    }
}

static void a_still_title_moves_only_while_a_lane_is_held_or_flung(void **state) {
    (void)state;
    for (LaneId id = 0; id < LANE_COUNT; id++) {
        Player *player = plain_title(0);
        const int32_t x = id == LANE_GAME ? 784 : 1072;
        assert_false(title_lanes_are_moving(&player->input));
        point(player, RAW_POINTER_DOWN, x, 180); // between two cards
        assert_true(title_lanes_are_moving(&player->input));
        point(player, RAW_POINTER_MOVE, x, 360);
        assert_false(title_pointed_card(&player->input).found);
        player_wait(player, 1);
        point(player, RAW_POINTER_UP, x, 360);
        assert_true(title_lanes_are_moving(&player->input));

        // An overlay stops it where it is, and a new visit starts anew.
        player_tap(player, KEY_F1);
        player_tap(player, KEY_F1);
        assert_false(title_lanes_are_moving(&player->input));
        assert_near(passed(player, id), id == LANE_GAME ? 0.5 : -0.5, 1e-9);
        player_send(player, command_open(MODE_TITLE));
        assert_near(passed(player, id), 0, 1e-9);
        player_destroy(player);
    }
}

static void each_lane_opens_what_its_own_cards_name(void **state) {
    (void)state;
    for (int32_t member = 0; member <= 1; member++) {
        Player *player = plain_title(0);
        player_do(player, (RawInput){RAW_GAME_CARDS, .text = "zen"});
        player_do(player, (RawInput){RAW_MEMBER_CARDS, .text = "blitz"});
        const Point at = {member ? 1072 : 784, 360};
        point(player, RAW_POINTER_DOWN, at.x, at.y);
        player_do(player, (RawInput){.kind = RAW_FOCUS_LOST});
        assert_int_equal(player->sim->mode, MODE_TITLE);
        player_drag(player, at, (Point){at.x, at.y + 5});
        assert_int_equal(player->sim->mode, member ? MODE_BLITZ : MODE_ZEN);
        player_destroy(player);
    }
}

static void a_lane_is_taken_only_near_its_line_and_not_through_the_menu(void **state) {
    (void)state;
    static const struct {
        int32_t start_x;
        Point at;
        bool held;
    } cases[] = {{2000, {784 - 140, 180}, true},
                 {2000, {784 - 148, 180}, false},
                 {-5000, {280, 180}, true},
                 {-5000, {272, 358}, false}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Player *player = plain_title(0);
        player_set(player, SETTING_GAME_START_X, cases[i].start_x);
        point(player, RAW_POINTER_DOWN, cases[i].at.x, cases[i].at.y);
        assert_int_equal(title_lanes_are_moving(&player->input), cases[i].held);
        player_do(player, (RawInput){.kind = RAW_FOCUS_LOST});
        assert_false(title_lanes_are_moving(&player->input));
        player_destroy(player);
    }
}

static void a_pressed_card_stays_pointed_at_until_it_is_dragged(void **state) {
    (void)state;
    Player *player = plain_title(0);
    point(player, RAW_POINTER_DOWN, 784, 360);
    point(player, RAW_POINTER_MOVE, 784, 368);
    assert_true(title_pointed_card(&player->input).found);
    point(player, RAW_POINTER_MOVE, 784, 369);
    assert_false(title_pointed_card(&player->input).found);
    point(player, RAW_POINTER_UP, 784, 369);
    assert_true(title_pointed_card(&player->input).found);
    player_destroy(player);
}

static void a_fling_has_a_top_speed_and_dies_away_unless_motion_is_reduced(void **state) {
    (void)state;
    for (int32_t reduced = 0; reduced <= 1; reduced++) {
        Player *player = plain_title(0);
        player_set(player, SETTING_REDUCED_MOTION, reduced);
        point(player, RAW_POINTER_DOWN, 784, 10);
        point(player, RAW_POINTER_MOVE, 784, 700);
        player_wait(player, 1);
        point(player, RAW_POINTER_UP, 784, 700);
        const double from = passed(player, LANE_GAME);
        const double step = reduced ? 0 : 0.6 / 5; // in cards, which are 5 units apart
        assert_near(title_lane(&player->input, LANE_GAME, 0.5).passed - from, step / 2, 1e-9);
        player_wait(player, 400);
        assert_near(passed(player, LANE_GAME) - from, step / (1 - 0.972), 0.01);
        assert_false(title_lanes_are_moving(&player->input));
        player_destroy(player);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_day_of_ticks_ends_where_the_formula_says),
        cmocka_unit_test(pictures_repeat_in_both_directions),
        cmocka_unit_test(files_are_named_for_modes),
        cmocka_unit_test(the_hit_box_turns_with_the_card),
        cmocka_unit_test(hidden_cards_are_not_hit),
        cmocka_unit_test(a_dragged_lane_follows_the_pointer_and_opens_nothing),
        cmocka_unit_test(a_flung_lane_settles_back_to_its_speed),
        cmocka_unit_test(reduced_motion_stands_still),
        cmocka_unit_test(the_menu_reaches_everything),
        cmocka_unit_test(the_menu_fits_every_window),
        cmocka_unit_test(each_preset_reads_and_brings_both_lanes_into_view),
        cmocka_unit_test(a_still_title_moves_only_while_a_lane_is_held_or_flung),
        cmocka_unit_test(each_lane_opens_what_its_own_cards_name),
        cmocka_unit_test(a_lane_is_taken_only_near_its_line_and_not_through_the_menu),
        cmocka_unit_test(a_pressed_card_stays_pointed_at_until_it_is_dragged),
        cmocka_unit_test(a_fling_has_a_top_speed_and_dies_away_unless_motion_is_reduced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
