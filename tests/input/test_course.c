// The Journey's map and the grid of puzzles.
#include "formats/level_file.h"
#include "player.h"
#include "screens/course/input.h"
#include "support/support.h"

#include <string.h>

enum { STAGES = 200, WON = 30 };

static Player *visit(ModeId mode) {
    LevelReader reader;
    write_text("a.level", "gemreel-level 1\nmoves 9\ngoal a 50\nrow . . . . .\nrow . . . . .\n"
                          "row . . . . .\nrow . . . . .\nrow . . . . .\n");
    assert_true(level_file_read("a.level", &reader, &(Errors){0}));
    Player *player = player_create(SCREEN_NONE);
    player_send(player, command_open((int32_t)mode));
    for (int32_t i = 0; i < STAGES; i++) {
        player_send(player, (Command){COMMAND_LIST, {1, i < WON}, .level = &reader.level});
    }
    player_send(player, command_open((int32_t)mode));
    return player;
}

static int32_t chosen(const Player *player) {
    return course_input(&player->input)->chosen;
}

static Point place_of(const Player *player, int32_t stage) {
    const Strip strip = course_strip(&player->input, 0);
    return strip_to_pixels(&strip, strip_stage(&strip, stage));
}

static const char *focused(Player *player) {
    return controls_find(&player->input.controls, player->input.controls.focus)->label;
}

static void the_directions_choose_a_stage_and_then_lead_to_the_buttons(void **state) {
    (void)state;
    Player *player = visit(MODE_PUZZLES);
    const int32_t row = course_strip(&player->input, 0).columns;
    const int32_t steps[][2] = {
        {KEY_RIGHT, WON + 1}, {KEY_DOWN, WON + 1 + row}, {KEY_LEFT, WON + row}, {KEY_UP, WON}};
    for (int32_t i = 0; i < COUNT_OF(steps); i++) {
        player_tap(player, (Key)steps[i][0]);
        assert_int_equal(chosen(player), steps[i][1]);
    }
    const int32_t holds[][2] = {{KEY_UP, WON % row}, {KEY_RIGHT, STAGES - 1}, {KEY_LEFT, 0}};
    for (int32_t i = 0; i < COUNT_OF(holds); i++) {
        player_do(player, (RawInput){RAW_KEY_DOWN, .key = (Key)holds[i][0]});
        player_wait(player, 8 * STAGES);
        player_do(player, (RawInput){RAW_KEY_UP, .key = (Key)holds[i][0]});
        assert_int_equal(chosen(player), holds[i][1]);
        assert_true(rect_holds(course_layout(&player->input).area, place_of(player, holds[i][1])));
        assert_string_equal(focused(player), "Play");
    }
    player_tap(player, KEY_UP);
    assert_string_equal(focused(player), "Main menu");
    player_destroy(player);
}

static void a_click_chooses_and_the_next_plays(void **state) {
    (void)state;
    Player *player = visit(MODE_JOURNEY);
    player_press(player, "Watch");
    assert_int_equal(player->input.requests.watch_stage, 0);
    const Point at = place_of(player, WON - 1);
    player_drag(player, at, (Point){at.x + 5, at.y});
    assert_true(chosen(player) == WON - 1 && player->sim->mode == MODE_JOURNEY);
    assert_string_equal(focused(player), "Play");
    player_press(player, "Watch");
    assert_int_equal(player->input.requests.watch_stage, WON);
    player_do(player, (RawInput){RAW_POINTER_DOWN, .x = at.x, .y = at.y});
    player_do(player, (RawInput){.kind = RAW_LET_GO});
    assert_false(input_is_busy(&player->input) || player->sim->in_stage);
    player_drag(player, at, at);
    assert_int_equal(course_stage(player->sim)->number, WON);
    player_destroy(player);
}

static void the_strip_follows_a_drag_a_fling_and_the_wheel(void **state) {
    (void)state;
    for (int32_t map = 0; map <= 1; map++) {
        Player *player = visit(map ? MODE_JOURNEY : MODE_PUZZLES);
        const CourseInput *strip = course_input(&player->input);
        const Point from = place_of(player, WON);
        player_drag(player, from, (Point){from.x - 40, from.y - 30});
        const Point to = place_of(player, WON);
        assert_in_range(map ? from.x - to.x : from.y - to.y, map ? 39 : 29, map ? 41 : 31);
        assert_false(input_is_busy(&player->input) || player->sim->in_stage);

        player_do(player, (RawInput){RAW_POINTER_DOWN, .x = to.x, .y = to.y});
        player_do(player, (RawInput){RAW_POINTER_MOVE, .x = to.x - 20, .y = to.y - 20});
        player_wait(player, 1);
        player_do(player, (RawInput){RAW_POINTER_UP, .x = to.x - 20, .y = to.y - 20});
        assert_true(strip->target > strip->middle && input_is_busy(&player->input));
        player_wait(player, 100);
        assert_false(input_is_busy(&player->input));

        const double before = strip->middle;
        player_tap(player, KEY_WHEEL_DOWN);
        assert_true(strip->target > before && strip->middle == before);
        player_set(player, SETTING_REDUCED_MOTION, true);
        player_tap(player, KEY_WHEEL_UP);
        player_tap(player, KEY_WHEEL_UP);
        assert_true(strip->middle < before && !input_is_busy(&player->input));
        player_destroy(player);
    }
}

static void it_opens_where_the_player_left_off(void **state) {
    (void)state;
    static const int32_t visits[][2] = {{5, 4}, {WON, WON}, {WON + 1, WON}};
    Player *player = visit(MODE_JOURNEY);
    for (int32_t i = 0; i < COUNT_OF(visits); i++) {
        player_send(player, (Command){COMMAND_STAGE, .numbers = {visits[i][0]}});
        player_send(player, command_open(MODE_JOURNEY));
        assert_int_equal(chosen(player), visits[i][1]);
    }
    player_destroy(player);
}

static void up_and_down_leave_the_strip_only_where_it_ends(void **state) {
    (void)state;
    static const struct {
        ModeId mode;
        int32_t from;
        Key key;
        int32_t to;
        const char *focus;
    } cases[] = {{MODE_JOURNEY, WON - 1, KEY_DOWN, WON - 1, "Watch"},
                 {MODE_JOURNEY, WON - 1, KEY_UP, WON - 1, "Main menu"},
                 {MODE_JOURNEY, WON, KEY_DOWN, WON, "Main menu"},
                 {MODE_PUZZLES, 11, KEY_UP, 0, "Play"},
                 {MODE_PUZZLES, STAGES - 12, KEY_DOWN, STAGES - 1, "Play"},
                 {MODE_PUZZLES, STAGES - 11, KEY_DOWN, STAGES - 11, "Main menu"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Player *player = visit(cases[i].mode);
        course_input(&player->input)->chosen = cases[i].from;
        player_tap(player, cases[i].key);
        assert_int_equal(chosen(player), cases[i].to);
        assert_string_equal(focused(player), cases[i].focus);
        const bool on_strip = strcmp(cases[i].focus, "Play") == 0;
        player_tap(player, KEY_LEFT);
        assert_int_equal(chosen(player), max_i32(0, cases[i].to - on_strip));
        player_destroy(player);
    }
}

static void only_a_press_on_the_strip_takes_hold_and_only_on_a_stage_chooses(void **state) {
    (void)state;
    Player *player = visit(MODE_JOURNEY);
    const Point before = place_of(player, WON);
    const Point bar = rect_centre(course_layout(&player->input).name);
    player_drag(player, bar, (Point){bar.x + 100, bar.y});
    const Point sky = {before.x, before.y - 60};
    player_drag(player, sky, sky);
    assert_int_equal(point_gap(place_of(player, WON), before), 0);
    assert_true(chosen(player) == WON && player->sim->mode == MODE_JOURNEY);
    player_destroy(player);
}

static void resize(Player *player, Point window) {
    player_do(player, (RawInput){RAW_WINDOW, .x = window.x, .y = window.y});
}

static bool is_in_sight(const Player *player, int32_t stage) {
    return rect_holds(course_layout(&player->input).area, place_of(player, stage));
}

static void a_resize_keeps_the_chosen_stage_in_sight(void **state) {
    (void)state;
    static const Point windows[] = {{720, 1480}, {640, 360}, {720, 860}, {3440, 1440}};
    for (int32_t map = 0; map <= 1; map++) {
        Player *player = visit(map ? MODE_JOURNEY : MODE_PUZZLES);
        for (int32_t stage = WON; stage >= 0; stage--) {
            player_tap(player, KEY_LEFT); // and the strip is still gliding
            for (int32_t i = 0; i < COUNT_OF(windows); i++) {
                resize(player, windows[i]);
                assert_true(is_in_sight(player, chosen(player)));
            }
        }
        player_destroy(player);
    }
}

static void a_resize_keeps_the_place_that_was_scrolled_to(void **state) {
    (void)state;
    for (int32_t map = 0; map <= 1; map++) {
        Player *player = visit(map ? MODE_JOURNEY : MODE_PUZZLES);
        for (int32_t turns = 0; turns < 8; turns++) {
            player_tap(player, KEY_WHEEL_DOWN);
        }
        player_wait(player, 100);
        const Point middle = rect_centre(course_layout(&player->input).area);
        int32_t nearest = 0;
        for (int32_t i = 0; i < STAGES; i++) {
            if (point_gap(place_of(player, i), middle) <
                point_gap(place_of(player, nearest), middle)) {
                nearest = i;
            }
        }
        resize(player, (Point){720, 860});
        assert_true(is_in_sight(player, nearest) && !is_in_sight(player, WON));
        player_destroy(player);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_directions_choose_a_stage_and_then_lead_to_the_buttons),
        cmocka_unit_test(a_click_chooses_and_the_next_plays),
        cmocka_unit_test(the_strip_follows_a_drag_a_fling_and_the_wheel),
        cmocka_unit_test(it_opens_where_the_player_left_off),
        cmocka_unit_test(up_and_down_leave_the_strip_only_where_it_ends),
        cmocka_unit_test(only_a_press_on_the_strip_takes_hold_and_only_on_a_stage_chooses),
        cmocka_unit_test(a_resize_keeps_the_chosen_stage_in_sight),
        cmocka_unit_test(a_resize_keeps_the_place_that_was_scrolled_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
