#include "player.h"
#include "screens/tuner/input.h"
#include "support/support.h"

#include <string.h>

static Point handle_of(const Player *player, Handle handle) {
    return tuner_handles(&player->input.layout, &player->sim->settings).at[handle];
}

// Pinned, so that these tests do not depend on the defaults.
static int open_tuner(void **state) {
    Player *player = player_create(SCREEN_TUNER);
    const int32_t values[] = {1000, 0, 5000, 1000, 1000, 0};
    for (int32_t i = 0; i < COUNT_OF(values); i++) {
        player_set(player, (SettingId)(SETTING_GAME_START_X + i), values[i]);
    }
    *state = player;
    return 0;
}

static int close_tuner(void **state) {
    player_destroy(*state);
    return 0;
}

static void each_carousel_number_has_a_slider(void **state) {
    Player *player = *state;
    for (SettingId id = (SettingId)TEXT_SETTING_COUNT; id < SETTING_COUNT; id++) {
        const SettingSpec *spec = setting_spec(id);
        if (strcmp(spec->section, "carousel") == 0 && spec->type != SETTING_TYPE_SWITCH) {
            const Control slider = player_control(player, control_of_setting(id));
            assert_true(spec->initial >= slider.min && spec->initial <= slider.max);
            const Point middle = rect_centre(control_track(&slider));
            player_drag(player, middle, (Point){-500, middle.y});
            assert_int_equal(player_setting(player, id), slider.min);
            player_drag(player, middle, (Point){5000, middle.y});
            assert_int_equal(player_setting(player, id), slider.max);
            assert_true(slider.min >= spec->min && slider.max <= spec->max);
        }
    }
    assert_controls_fit(player);
}

static void the_crop_switch_is_reached_and_reset(void **state) {
    Player *player = *state;
    player_tap(player, KEY_UP);
    player_tap(player, KEY_UP);
    player_tap(player, KEY_RETURN);
    assert_true(player_setting(player, SETTING_CARD_CROP));
    player_tap(player, KEY_DOWN);
    player_tap(player, KEY_RIGHT);
    player_tap(player, KEY_RETURN);
    assert_false(player_setting(player, SETTING_CARD_CROP));
}

static void keys_and_the_wheel_take_steps(void **state) {
    Player *player = *state;
    player_tap(player, KEY_RIGHT);
    assert_int_equal(player_setting(player, SETTING_GAME_START_X), 1050);
    player_do(player, (RawInput){RAW_KEY_DOWN, .key = KEY_LEFT_SHIFT});
    player_tap(player, KEY_LEFT);
    player_do(player, (RawInput){RAW_KEY_UP, .key = KEY_LEFT_SHIFT});
    assert_int_equal(player_setting(player, SETTING_GAME_START_X), 1049);
    player_tap(player, KEY_Z);
    assert_int_equal(player_setting(player, SETTING_GAME_START_X),
                     setting_spec(SETTING_GAME_START_X)->initial);

    player_set(player, SETTING_OPACITY, 990);
    const Point over =
        rect_centre(player_control(player, control_of_setting(SETTING_OPACITY)).rect);
    player_do(player, (RawInput){RAW_POINTER_MOVE, .x = over.x, .y = over.y});
    player_tap(player, KEY_WHEEL_UP);
    assert_int_equal(player_setting(player, SETTING_OPACITY), 1000);
    player_tap(player, KEY_WHEEL_DOWN);
    assert_int_equal(player_setting(player, SETTING_OPACITY), 980);
}

static void handles_follow_the_pointer(void **state) {
    Player *player = *state;
    // A unit is 72 pixels. It is held 5 pixels off its centre, and stays so.
    player_drag(player, (Point){640 + 72 + 5, 360}, (Point){640 + 144 + 5, 360 + 36});
    assert_int_equal(player_setting(player, SETTING_GAME_START_X), 2000);
    assert_int_equal(player_setting(player, SETTING_GAME_START_Y), -500);

    const Point start = handle_of(player, HANDLE_GAME);
    player_drag(player, handle_of(player, HANDLE_UP), (Point){start.x + 2, start.y - 200});
    assert_int_equal(player_setting(player, SETTING_UP_X), 0);
    assert_int_equal(player_setting(player, SETTING_UP_Y), 1000);
    player_drag(player, handle_of(player, HANDLE_UP), (Point){start.x - 30, start.y + 40});
    assert_int_equal(player_setting(player, SETTING_UP_X), -600);
    assert_int_equal(player_setting(player, SETTING_UP_Y), -800);
}

static void a_far_handle_can_be_fetched(void **state) {
    Player *player = *state;
    player_set(player, SETTING_MEMBER_START_X, -900 * MILLI);
    const Point edge = handle_of(player, HANDLE_MEMBER);
    assert_false(rect_holds(tuner_layout(&player->input.layout).panel, edge));
    player_drag(player, edge, (Point){640, 72});
    assert_int_equal(player_setting(player, SETTING_MEMBER_START_X), 0);
    assert_int_equal(player_setting(player, SETTING_MEMBER_START_Y), 4000);
}

static void up_is_never_zero(void **state) {
    Player *player = *state;
    player_drag(player, handle_of(player, HANDLE_UP), handle_of(player, HANDLE_GAME));
    const Control slider = player_control(player, control_of_setting(SETTING_UP_X));
    const Point middle = rect_centre(control_track(&slider));
    player_drag(player, middle, middle);
    assert_int_equal(player_setting(player, SETTING_UP_X), 1000);

    player_set(player, SETTING_UP_X, slider.step);
    player_tap(player, KEY_PAD_LEFT);
    assert_int_equal(player_setting(player, SETTING_UP_X), -slider.step);

    player_set(player, SETTING_UP_Y, slider.step);
    player_set(player, SETTING_UP_X, 0);
    player_tap(player, KEY_PAD_DOWN);
    player_tap(player, KEY_PAD_LEFT);
    assert_int_equal(player_setting(player, SETTING_UP_Y), -slider.step);
}

static void only_save_saves_and_reset_restores(void **state) {
    Player *player = *state;
    player_tap(player, KEY_RIGHT);
    player_wait(player, 10);
    player_click(player, TUNER_RESET);
    Settings defaults;
    settings_reset(&defaults);
    assert_memory_equal(player->sim->settings.values, defaults.values, sizeof defaults.values);
    assert_int_equal(player->saves, 0);
    player_click(player, TUNER_SAVE);
    assert_int_equal(player->saves, 1);
    player_tap(player, KEY_F1);
    assert_int_equal(player->input.screen, SCREEN_TITLE);
}

static void each_device_takes_fine_steps_and_resets_one_value(void **state) {
    Player *player = *state;
    Key right_shift = KEY_NONE;
    assert_true(key_from_name("Right Shift", &right_shift));
    const Key keys[][2] = {{right_shift, KEY_MOUSE_RIGHT}, {KEY_PAD_LEFT_SHOULDER, KEY_PAD_X}};
    const Point over = rect_centre(player_control(player, control_of_setting(SETTING_SPEED)).rect);
    const int32_t initial = setting_spec(SETTING_SPEED)->initial;
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        player_do(player, (RawInput){RAW_POINTER_MOVE, .x = over.x, .y = over.y});
        player_do(player, (RawInput){RAW_KEY_DOWN, .key = keys[i][0]});
        player_tap(player, KEY_PAD_RIGHT);
        player_do(player, (RawInput){RAW_KEY_UP, .key = keys[i][0]});
        assert_int_equal(player_setting(player, SETTING_SPEED), initial + 1);
        player_tap(player, keys[i][1]);
        assert_int_equal(player_setting(player, SETTING_SPEED), initial);
    }
    assert_int_equal(player_setting(player, SETTING_GAME_START_X), 1000);
}

static void a_handle_stays_where_it_is_let_go_and_closing_saves_nothing(void **state) {
    Player *player = *state;
    const Point start = handle_of(player, HANDLE_GAME);
    player_drag(player, handle_of(player, HANDLE_UP), (Point){start.x - 200, start.y + 2});
    player_do(player, (RawInput){RAW_POINTER_MOVE, .x = start.x, .y = 50});
    player_tap(player, KEY_F11);
    player_click(player, TUNER_CLOSE);
    assert_int_equal(player->input.screen, SCREEN_TITLE);
    assert_int_equal(player_setting(player, SETTING_UP_X), -1000);
    assert_int_equal(player_setting(player, SETTING_UP_Y), 0);
    assert_int_equal(player->saves, 0);
}

static void each_slider_has_its_ends_and_its_step(void **state) {
    static const int32_t spans[][4] = {{SETTING_GAME_START_X, -10000, 10000, 50},
                                       {SETTING_GAME_START_Y, -6000, 6000, 50},
                                       {SETTING_MEMBER_START_X, -10000, 10000, 50},
                                       {SETTING_MEMBER_START_Y, -6000, 6000, 50},
                                       {SETTING_UP_X, -1000, 1000, 20},
                                       {SETTING_UP_Y, -1000, 1000, 20},
                                       {SETTING_SPEED, -6000, 6000, 50},
                                       {SETTING_CARD_DISTANCE, 500, 12000, 50},
                                       {SETTING_CARD_HEIGHT, 500, 10000, 50},
                                       {SETTING_CARD_ROTATION, -90000, 90000, 1000},
                                       {SETTING_OPACITY, 0, 1000, 20},
                                       {SETTING_REPEAT_COUNT, 0, 24, 1}};
    for (int32_t i = 0; i < COUNT_OF(spans); i++) {
        const Control slider = player_control(*state, control_of_setting((SettingId)spans[i][0]));
        assert_memory_equal(((int32_t[]){slider.min, slider.max, slider.step}), &spans[i][1],
                            3 * sizeof(int32_t));
    }
}

static void either_part_of_up_may_be_zero_while_the_other_is_not(void **state) {
    Player *player = *state;
    for (SettingId id = SETTING_UP_X; id <= SETTING_UP_Y; id++) {
        player_set(player, SETTING_UP_X, 20);
        player_set(player, SETTING_UP_Y, 20);
        player->input.controls.focus = control_of_setting(id);
        player_tap(player, KEY_LEFT);
        assert_int_equal(player_setting(player, id), 0);
    }
}

static void a_handle_is_taken_within_its_reach_and_up_turns_on_either_axis(void **state) {
    Player *player = *state;
    const Point at = handle_of(player, HANDLE_MEMBER);
    player_drag(player, (Point){at.x, at.y + 27}, (Point){at.x, at.y + 27 + 36});
    assert_int_equal(player_setting(player, SETTING_MEMBER_START_Y), 1000);
    player_drag(player, (Point){at.x, at.y + 26}, (Point){at.x, at.y + 26 + 36});
    assert_int_equal(player_setting(player, SETTING_MEMBER_START_Y), 500);

    const Point start = handle_of(player, HANDLE_GAME);
    player_drag(player, handle_of(player, HANDLE_UP), (Point){start.x, start.y + 90});
    assert_int_equal(player_setting(player, SETTING_UP_Y), -1000);
    player_drag(player, handle_of(player, HANDLE_UP), (Point){start.x - 90, start.y});
    assert_int_equal(player_setting(player, SETTING_UP_X), -1000);
    player_tap(player, KEY_WHEEL_UP); // over no slider
    assert_int_equal(player_setting(player, SETTING_GAME_START_X), 1000);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, open_tuner, close_tuner)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(each_carousel_number_has_a_slider),
        TEST(the_crop_switch_is_reached_and_reset),
        TEST(keys_and_the_wheel_take_steps),
        TEST(handles_follow_the_pointer),
        TEST(a_far_handle_can_be_fetched),
        TEST(up_is_never_zero),
        TEST(only_save_saves_and_reset_restores),
        TEST(each_device_takes_fine_steps_and_resets_one_value),
        TEST(a_handle_stays_where_it_is_let_go_and_closing_saves_nothing),
        TEST(each_slider_has_its_ends_and_its_step),
        TEST(either_part_of_up_may_be_zero_while_the_other_is_not),
        TEST(a_handle_is_taken_within_its_reach_and_up_turns_on_either_axis),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
