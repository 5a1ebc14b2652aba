#include "formats/raw_input.h"
#include "player.h"
#include "screens/options/input.h"
#include "support/support.h"

static int open_options(void **state) {
    *state = player_create(SCREEN_OPTIONS);
    return 0;
}

static int close_options(void **state) {
    player_destroy(*state);
    return 0;
}

static Key key_of(const Player *player, Intent intent) {
    return (Key)player_setting(player, setting_of_binding(SETTING_FIRST_KEY, intent));
}

static void listen_for(Player *player, OptionsTab tab, Intent intent) {
    player_click(player, OPTIONS_FIRST_TAB + (int32_t)tab);
    player_click(player,
                 control_of_setting(setting_of_binding(options_first_binding(tab), intent)));
    assert_int_not_equal(options_input(&player->input)->listening, NO_CONTROL);
}

static void each_tab_fits_and_is_reached(void **state) {
    Player *player = *state;
    for (OptionsTab tab = 0; tab < OPTIONS_TAB_COUNT; tab++) {
        assert_int_equal(options_input(&player->input)->tab, tab);
        assert_controls_fit(player);
        player_tap(player, KEY_PAD_RIGHT_SHOULDER);
    }
    player_tap(player, KEY_PAD_LEFT);
    assert_int_equal(options_input(&player->input)->tab, OPTIONS_TAB_PAD);
    player_tap(player, KEY_PAD_B);
    assert_int_equal(player->input.screen, SCREEN_TITLE);
    assert_int_equal(player->saves, 0);
}

static void a_slider_is_saved_once_when_let_go(void **state) {
    Player *player = *state;
    player_tap(player, KEY_DOWN);
    player_do(player, (RawInput){RAW_KEY_DOWN, .key = KEY_LEFT});
    player_wait(player, 200);
    assert_int_equal(player_setting(player, SETTING_MUSIC_VOLUME), 0);
    assert_int_equal(player->saves, 0);
    player_do(player, (RawInput){RAW_KEY_UP, .key = KEY_LEFT});
    player_wait(player, 10);
    assert_int_equal(player->saves, 1);
}

static void each_arrow_of_a_choice_steps_its_own_way(void **state) {
    Player *player = *state;
    const int32_t id = control_of_setting(SETTING_CELL_MS);
    const Control before = player_control(player, id);
    const Rect track = control_track(&before);
    const Point back = {track.x + 1, rect_centre(track).y};
    const Point forward = {track.x + track.w - 2, back.y};
    player_drag(player, back, back);
    assert_int_equal(player_control(player, id).value, before.value - 1);
    player_drag(player, forward, forward);
    assert_int_equal(player_control(player, id).value, before.value);
}

static void a_change_just_before_leaving_is_saved(void **state) {
    Player *player = *state;
    player_set(player, SETTING_CELL_MS, 210);
    assert_string_equal(player_control(player, control_of_setting(SETTING_CELL_MS)).text, "210 ms");
    player->input.controls.focus = control_of_setting(SETTING_CELL_MS);
    player_tap(player, KEY_RIGHT);
    player_tap(player, KEY_ESCAPE);
    assert_int_equal(player_setting(player, SETTING_CELL_MS), 140);
    assert_int_equal(player->saves, 1);
}

static void reset_is_for_one_tab(void **state) {
    Player *player = *state;
    player_click(player, control_of_setting(SETTING_HINTS));
    player_click(player, OPTIONS_FIRST_TAB + OPTIONS_TAB_DISPLAY);
    player_click(player, control_of_setting(SETTING_HIGH_CONTRAST));
    assert_true(player_setting(player, SETTING_HIGH_CONTRAST));
    player_click(player, OPTIONS_RESET);
    assert_false(player_setting(player, SETTING_HIGH_CONTRAST));
    assert_false(player_setting(player, SETTING_HINTS));
}

static void a_clash_swaps_the_two(void **state) {
    Player *player = *state;
    listen_for(player, OPTIONS_TAB_KEYBOARD, INTENT_HINT);
    player_tap(player, KEY_Z);
    assert_int_equal(key_of(player, INTENT_HINT), KEY_Z);
    assert_int_equal(key_of(player, INTENT_UNDO), KEY_H);

    // No screen has both of these.
    listen_for(player, OPTIONS_TAB_KEYBOARD, INTENT_TURN_RUNE);
    player_tap(player, KEY_W);
    assert_int_equal(key_of(player, INTENT_TURN_RUNE), KEY_W);
    assert_int_equal(key_of(player, INTENT_HERO_UP), KEY_W);

    player_tap(player, KEY_DELETE);
    assert_int_equal(key_of(player, INTENT_TURN_RUNE), KEY_NONE);
}

static void a_new_key_does_not_act_while_it_is_held(void **state) {
    Player *player = *state;
    listen_for(player, OPTIONS_TAB_KEYBOARD, INTENT_UP);
    player_do(player, (RawInput){RAW_KEY_DOWN, .key = KEY_DOWN});
    player_wait(player, 60);
    assert_int_equal(key_of(player, INTENT_UP), KEY_DOWN);
    assert_int_equal(player->input.controls.focus, control_of_setting(SETTING_FIRST_KEY));
}

static void each_device_can_cancel(void **state) {
    Player *player = *state;
    const Settings before = player->sim->settings;
    listen_for(player, OPTIONS_TAB_KEYBOARD, INTENT_HINT);
    player_tap(player, KEY_ESCAPE);
    listen_for(player, OPTIONS_TAB_KEYBOARD, INTENT_HINT);
    player_tap(player, KEY_PAD_B);
    listen_for(player, OPTIONS_TAB_KEYBOARD, INTENT_HINT);
    player_drag(player, (Point){5, 5}, (Point){5, 5});
    listen_for(player, OPTIONS_TAB_PAD, INTENT_HINT);
    player_wait(player, LISTEN_TICKS);
    player_tap(player, KEY_PAD_X);
    assert_int_equal(player->input.screen, SCREEN_OPTIONS);
    assert_memory_equal(player->sim->settings.values, before.values, sizeof before.values);
}

static void assert_workable(const Bindings *bindings) {
    for (Intent intent = 0; intent < INTENT_COUNT; intent++) {
        assert_int_equal(bindings_rival(bindings, intent, bindings->keys[intent]), INTENT_COUNT);
        assert_true(intent > INTENT_BACK || bindings->keys[intent] != KEY_NONE);
    }
}

static void no_rebinding_leaves_a_clash_or_a_dead_menu(void **state) {
    const Player *player = *state;
    Random random = {3};
    int32_t outcomes[REBINDING_REFUSED + 1] = {0};
    for (int32_t pad = 0; pad < 2; pad++) {
        Bindings bindings =
            bindings_of(&player->sim->settings, pad ? SETTING_FIRST_BUTTON : SETTING_FIRST_KEY);
        for (int32_t i = 0; i < 3000; i++) {
            assert_workable(&bindings);
            const Intent intent = (Intent)random_below(&random, INTENT_COUNT);
            Key key = (Key)(pad ? random_between(&random, KEY_PAD_A - 1, KEY_STICK_RIGHT)
                                : random_below(&random, KEY_F1));
            key = key_name(key) ? key : KEY_NONE;
            const Rebinding outcome = bindings_assign(&bindings, intent, key);
            assert_int_equal(bindings.keys[intent] == key, outcome != REBINDING_REFUSED);
            outcomes[outcome]++;
        }
    }
    for (int32_t i = 0; i < COUNT_OF(outcomes); i++) {
        assert_true(outcomes[i] > 0);
    }
}

static void each_row_sets_what_its_label_says(void **state) {
    Player *player = *state;
    static const struct {
        const char *tab, *label;
        SettingId id;
        Key key;
        int32_t value;
        const char *text;
    } rows[] = {
        {"Game", "Music", SETTING_MUSIC_VOLUME, KEY_RIGHT, 55, "55%"},
        {"Game", "Sound effects", SETTING_EFFECTS_VOLUME, KEY_LEFT, 75, "75%"},
        {"Game", "Hints", SETTING_HINTS, KEY_RETURN, false, NULL},
        {"Game", "Gem speed", SETTING_CELL_MS, KEY_RIGHT, 140, "Fast"},
        {"Game", "Gem speed", SETTING_CELL_MS, KEY_RIGHT, 90, "Very fast"},
        {"Game", "Language", SETTING_LANGUAGE, KEY_RIGHT, LANGUAGE_ENGLISH, "English"},
        {"Game", "Language", SETTING_LANGUAGE, KEY_RIGHT, LANGUAGE_KOREAN, "한국어"},
        {"Display", "Full screen", SETTING_FULL_SCREEN, KEY_RETURN, true, NULL},
        {"Display", "High contrast", SETTING_HIGH_CONTRAST, KEY_RETURN, true, NULL},
        {"Display", "Reduced motion", SETTING_REDUCED_MOTION, KEY_RETURN, true, NULL},
        {"Display", "Animation speed", SETTING_ANIMATION_SPEED, KEY_RIGHT, 110, "110%"},
    };
    for (int32_t i = 0; i < COUNT_OF(rows); i++) {
        player_press(player, rows[i].tab);
        player->input.controls.focus = control_of_setting(rows[i].id);
        player_tap(player, rows[i].key);
        player_wait(player, 2);
        const Control control = player_control(player, control_of_setting(rows[i].id));
        assert_string_equal(control.label, rows[i].label);
        assert_string_equal(control.text, rows[i].text ? rows[i].text : control.text);
        assert_int_equal(player_setting(player, rows[i].id), rows[i].value);
        assert_int_equal(player->saves, i + 1);
    }
}

static void each_shortcut_turns_the_tabs_its_own_way(void **state) {
    Player *player = *state;
    static const int32_t steps[][2] = {{KEY_PAGE_UP, OPTIONS_TAB_PAD},
                                       {KEY_PAD_LEFT_SHOULDER, OPTIONS_TAB_KEYBOARD},
                                       {KEY_PAGE_DOWN, OPTIONS_TAB_PAD},
                                       {KEY_RIGHT, OPTIONS_TAB_GAME},
                                       {KEY_PAD_RIGHT_SHOULDER, OPTIONS_TAB_DISPLAY}};
    for (int32_t i = 0; i < COUNT_OF(steps); i++) {
        player_tap(player, (Key)steps[i][0]);
        assert_int_equal(options_input(&player->input)->tab, steps[i][1]);
    }
    player_click(player, control_of_setting(SETTING_HIGH_CONTRAST));
    player_press(player, "Done");
    assert_int_equal(player->saves, 1);
    player_press(player, "Options");
    assert_int_equal(options_input(&player->input)->tab, OPTIONS_TAB_GAME);
}

static void an_action_takes_only_a_key_that_suits_it(void **state) {
    (void)state;
    static const struct {
        Intent intent;
        Key pressed, bound;
        Intent other;
        Key others;
    } cases[] = {
        {INTENT_UP, KEY_TAB, KEY_UP, INTENT_DOWN, KEY_DOWN},
        {INTENT_UP, KEY_SPACE, KEY_UP, INTENT_DODGE, KEY_SPACE},
        {INTENT_UP, KEY_KEYPAD_ENTER, KEY_UP, INTENT_CONFIRM, KEY_RETURN},
        {INTENT_UP, KEY_F11, KEY_UP, INTENT_DOWN, KEY_DOWN},
        {INTENT_UP, KEY_STICK_UP, KEY_PAD_UP, INTENT_HERO_UP, KEY_STICK_UP},
        {INTENT_UP, KEY_STICK_RIGHT, KEY_PAD_UP, INTENT_HERO_RIGHT, KEY_STICK_RIGHT},
        {INTENT_UP, KEY_PAD_RIGHT_STICK, KEY_PAD_RIGHT_STICK, INTENT_DOWN, KEY_PAD_DOWN},
        {INTENT_UP, KEY_W, KEY_W, INTENT_HERO_UP, KEY_UP},
        {INTENT_BACK, KEY_TAB, KEY_ESCAPE, INTENT_PAUSE, KEY_P},
        {INTENT_CONFIRM, KEY_SPACE, KEY_SPACE, INTENT_DODGE, KEY_RETURN},
        {INTENT_PAUSE, KEY_ESCAPE, KEY_ESCAPE, INTENT_BACK, KEY_P},
        {INTENT_PAUSE, KEY_F, KEY_F, INTENT_ATTACK, KEY_P},
        {INTENT_HINT, KEY_F11, KEY_H, INTENT_UNDO, KEY_Z},
        {INTENT_HINT, KEY_RETURN, KEY_H, INTENT_CONFIRM, KEY_RETURN},
        {INTENT_HINT, KEY_F1, KEY_F1, INTENT_TUNER, KEY_F1},
        {INTENT_HINT, KEY_PAD_X, KEY_PAD_X, INTENT_WEAPON, KEY_PAD_Y},
        {INTENT_UNDO, KEY_F1, KEY_F1, INTENT_TUNER, KEY_Z},
        {INTENT_UNDO, KEY_R, KEY_R, INTENT_TURN_RUNE, KEY_Z},
        {INTENT_UNDO, KEY_F, KEY_F, INTENT_ATTACK, KEY_F},
        {INTENT_TURN_RUNE, KEY_DELETE, KEY_DELETE, INTENT_REMOVE_RUNE, KEY_R},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Player *player = player_create(SCREEN_OPTIONS);
        const OptionsTab tab =
            key_is_on_pad(cases[i].pressed) ? OPTIONS_TAB_PAD : OPTIONS_TAB_KEYBOARD;
        listen_for(player, tab, cases[i].intent);
        player_tap(player, cases[i].pressed);
        const Bindings now = bindings_of(&player->sim->settings, options_first_binding(tab));
        assert_int_equal(now.keys[cases[i].intent], cases[i].bound);
        assert_int_equal(now.keys[cases[i].other], cases[i].others);
        player_destroy(player);
    }
}

static void each_device_clears_a_binding_and_nothing_else(void **state) {
    Player *player = *state;
    player_click(player, control_of_setting(SETTING_HINTS));
    player_click(player, control_of_setting(SETTING_HINTS));
    player_tap(player, KEY_DELETE);
    assert_true(player_setting(player, SETTING_HINTS));
    static const Key keys[] = {KEY_DELETE, KEY_PAD_Y, KEY_MOUSE_RIGHT};
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        listen_for(player, OPTIONS_TAB_KEYBOARD, INTENT_HINT);
        player_wait(player, 499);
        player_tap(player, KEY_HOME);
        assert_int_equal(key_of(player, INTENT_HINT), KEY_HOME);
        player_tap(player, keys[i]);
        assert_int_equal(key_of(player, INTENT_HINT), KEY_NONE);
    }
    player_click(player, OPTIONS_RESET);
    assert_int_equal(key_of(player, INTENT_HINT), KEY_H);
}

static void a_key_that_menus_use_is_refused_to_a_direction(void **state) {
    const Player *player = *state;
    Bindings bindings = bindings_of(&player->sim->settings, SETTING_FIRST_KEY);
    assert_int_equal(bindings_assign(&bindings, INTENT_CONFIRM, KEY_HOME), REBINDING_DONE);
    assert_int_equal(bindings_assign(&bindings, INTENT_UP, KEY_RETURN), REBINDING_REFUSED);
    assert_int_equal(bindings_assign(&bindings, INTENT_UP, KEY_F11), REBINDING_REFUSED);
    // Nor can it come to one in exchange.
    assert_int_equal(bindings_assign(&bindings, INTENT_DODGE, KEY_UP), REBINDING_REFUSED);
    // A direction counts on every screen.
    static const Intent others[] = {INTENT_TUNER, INTENT_HINT, INTENT_TURN_RUNE, INTENT_ATTACK};
    for (int32_t i = 0; i < COUNT_OF(others); i++) {
        assert_int_equal(bindings_rival(&bindings, others[i], KEY_UP), INTENT_UP);
    }
}

static void the_focus_finds_the_open_tab_and_moves_between_the_buttons(void **state) {
    Player *player = *state;
    const int32_t *focus = &player->input.controls.focus;
    player_press(player, "Keyboard");
    player->input.controls.focus = control_of_setting(SETTING_FIRST_KEY);
    player_tap(player, KEY_UP);
    assert_int_equal(*focus, OPTIONS_FIRST_TAB + OPTIONS_TAB_KEYBOARD);
    player->input.controls.focus = OPTIONS_RESET;
    player_tap(player, KEY_RIGHT);
    assert_int_equal(*focus, OPTIONS_DONE);
    player_tap(player, KEY_DELETE);
    player_wait(player, 1);
    assert_int_equal(player->saves, 0);
    assert_int_equal(options_input(&player->input)->tab, OPTIONS_TAB_KEYBOARD);
}

static void a_second_click_ends_the_wait_and_a_held_direction_is_not_the_key(void **state) {
    Player *player = *state;
    const int32_t *listening = &options_input(&player->input)->listening;
    listen_for(player, OPTIONS_TAB_KEYBOARD, INTENT_HINT);
    player_click(player, *listening);
    assert_int_equal(*listening, NO_CONTROL);
    player_do(player, (RawInput){RAW_KEY_DOWN, .key = KEY_UP});
    player_tap(player, KEY_RETURN);
    player_wait(player, 60);
    assert_int_not_equal(*listening, NO_CONTROL);
}

static void each_gem_speed_has_its_name_and_another_its_number(void **state) {
    Player *player = *state;
    static const struct {
        int32_t ms, place;
        const char *text;
    } speeds[] = {{300, 0, "Slow"}, {200, 1, "Normal"}, {169, 2, "169 ms"}, {1, 3, "1 ms"}};
    for (int32_t i = 0; i < COUNT_OF(speeds); i++) {
        player_set(player, SETTING_CELL_MS, speeds[i].ms);
        const Control choice = player_control(player, control_of_setting(SETTING_CELL_MS));
        assert_string_equal(choice.text, speeds[i].text);
        assert_int_equal(choice.value, speeds[i].place);
        assert_int_equal(choice.text_as_is, i >= 2);
    }
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, open_options, close_options)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(each_tab_fits_and_is_reached),
        TEST(a_slider_is_saved_once_when_let_go),
        TEST(each_arrow_of_a_choice_steps_its_own_way),
        TEST(a_change_just_before_leaving_is_saved),
        TEST(reset_is_for_one_tab),
        TEST(a_clash_swaps_the_two),
        TEST(a_new_key_does_not_act_while_it_is_held),
        TEST(each_device_can_cancel),
        TEST(no_rebinding_leaves_a_clash_or_a_dead_menu),
        TEST(each_row_sets_what_its_label_says),
        TEST(each_shortcut_turns_the_tabs_its_own_way),
        TEST(an_action_takes_only_a_key_that_suits_it),
        TEST(each_device_clears_a_binding_and_nothing_else),
        TEST(a_key_that_menus_use_is_refused_to_a_direction),
        TEST(the_focus_finds_the_open_tab_and_moves_between_the_buttons),
        TEST(a_second_click_ends_the_wait_and_a_held_direction_is_not_the_key),
        TEST(each_gem_speed_has_its_name_and_another_its_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
