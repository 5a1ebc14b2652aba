// The manners that all controls share, on a screen made for the purpose.
#include "player.h"
#include "support/support.h"

enum { LEFT = 1, MIDDLE, RIGHT, SWITCH, SLIDER, CHOICE, DISABLED, POINTER_ONLY };

typedef struct Panel {
    int32_t values[POINTER_ONLY + 1];
    int32_t passed_on; // pointer events that no control took
} Panel;

#define panel(input) INPUT_STATE(Panel, input, SCREEN_TITLE)

// Three buttons in a row, and the others in a column. A track runs from x = 10 to 290.
static void list_controls(Input *input) {
    const int32_t *values = panel(input)->values;
    const Control controls[] = {
        {LEFT, .rect = {0, 0, 90, 30}},
        {MIDDLE, .rect = {105, 0, 90, 30}, .primary = true, .value = 7},
        {RIGHT, .rect = {210, 0, 90, 30}},
        {SWITCH, CONTROL_SWITCH, {0, 100, 300, 30}, .value = values[SWITCH]},
        {SLIDER,
         CONTROL_SLIDER,
         {0, 200, 300, 30},
         .value = values[SLIDER],
         .min = -20,
         .max = 20,
         .step = 10},
        {CHOICE, CONTROL_CHOICE, {0, 300, 300, 30}, .value = values[CHOICE], .min = -1, .max = 2},
        {DISABLED, .rect = {0, 400, 300, 30}, .disabled = true},
        {POINTER_ONLY, .rect = {0, 500, 300, 30}, .pointer_only = true},
    };
    controls_add_all(&input->controls, controls, COUNT_OF(controls));
}

static void use(Input *input, int32_t control, int32_t value) {
    panel(input)->values[control] = value;
}

static void pointer(Input *input, const PointerEvent *event) {
    (void)event;
    panel(input)->passed_on++;
}

static int open_panel(void **state) {
    static const Screen screen = {sizeof(Panel), .list_controls = list_controls, .use = use,
                                  .pointer = pointer};
    static const Screen *screens[SCREEN_COUNT];
    for (ScreenId id = 0; id < SCREEN_COUNT; id++) {
        screens[id] = &screen;
    }
    Player *player = player_create(SCREEN_NONE);
    input_start(&player->input, player->sim, screens);
    input_list_controls(&player->input);
    *state = player;
    return 0;
}

static int close_panel(void **state) {
    player_destroy(*state);
    return 0;
}

static void keys_move_the_focus_and_go_round(void **state) {
    Player *player = *state;
    assert_int_equal(player->input.controls.focus, MIDDLE);
    static const int32_t steps[][2] = {
        {KEY_RIGHT, RIGHT},     {KEY_PAD_RIGHT, LEFT},  {KEY_STICK_RIGHT, MIDDLE},
        {KEY_LEFT, LEFT},       {KEY_PAD_LEFT, RIGHT},  {KEY_STICK_LEFT, MIDDLE},
        {KEY_DOWN, SWITCH},     {KEY_PAD_DOWN, SLIDER}, {KEY_STICK_DOWN, CHOICE},
        {KEY_DOWN, MIDDLE},     {KEY_UP, CHOICE},       {KEY_PAD_UP, SLIDER},
        {KEY_STICK_UP, SWITCH}, {KEY_TAB, SLIDER},      {KEY_TAB, CHOICE},
        {KEY_TAB, LEFT},
    };
    for (int32_t i = 0; i < COUNT_OF(steps); i++) {
        player_tap(player, (Key)steps[i][0]);
        assert_int_equal(controls_lit(&player->input), steps[i][1]);
    }
    assert_int_equal(player->input.controls.uses, 0);
}

static void each_key_changes_each_control_its_own_way(void **state) {
    Player *player = *state;
    static const struct {
        int32_t id, before;
        Key key;
        int32_t after;
    } cases[] = {
        {MIDDLE, 0, KEY_RETURN, 7},    {MIDDLE, 0, KEY_SPACE, 7},  {MIDDLE, 0, KEY_KEYPAD_ENTER, 7},
        {MIDDLE, 0, KEY_PAD_A, 7},     {MIDDLE, 0, KEY_PAD_B, 0},  {SWITCH, 0, KEY_RETURN, 1},
        {SWITCH, 1, KEY_RETURN, 0},    {SWITCH, 0, KEY_RIGHT, 0},  {SLIDER, 0, KEY_RIGHT, 10},
        {SLIDER, 0, KEY_LEFT, -10},    {SLIDER, 0, KEY_RETURN, 0}, {SLIDER, 15, KEY_RIGHT, 20},
        {SLIDER, -20, KEY_LEFT, -20},  {SLIDER, 90, KEY_LEFT, 80}, {SLIDER, 90, KEY_RIGHT, 90},
        {SLIDER, -90, KEY_RIGHT, -80}, {CHOICE, 0, KEY_RIGHT, 1},  {CHOICE, 0, KEY_LEFT, -1},
        {CHOICE, 0, KEY_RETURN, 1},    {CHOICE, 2, KEY_RIGHT, -1}, {CHOICE, -1, KEY_LEFT, 2},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        int32_t *value = &panel(&player->input)->values[cases[i].id];
        *value = cases[i].before;
        player->input.controls.focus = cases[i].id;
        player->input.controls.uses = 0;
        player_tap(player, cases[i].key);
        assert_int_equal(*value, cases[i].after);
        assert_int_equal(player->input.controls.uses, cases[i].after != cases[i].before);
    }
}

static void a_click_counts_where_it_both_begins_and_ends(void **state) {
    Player *player = *state;
    static const struct {
        Point from, to;
        int32_t used, value, passed_on;
    } cases[] = {
        {{110, 5}, {190, 25}, MIDDLE, 7, 0},        {{110, 5}, {220, 5}, NO_CONTROL, 0, 0},
        {{110, 60}, {110, 5}, NO_CONTROL, 0, 3},    {{20, 110}, {20, 110}, SWITCH, 1, 0},
        {{20, 310}, {20, 310}, CHOICE, -1, 0},      {{150, 310}, {150, 310}, CHOICE, 1, 0},
        {{5, 310}, {5, 310}, CHOICE, 1, 0},         {{20, 410}, {20, 410}, NO_CONTROL, 0, 3},
        {{20, 510}, {20, 510}, POINTER_ONLY, 0, 0}, {{150, 210}, {184, 600}, NO_CONTROL, 0, 0},
        {{150, 210}, {186, 600}, SLIDER, 10, 0},    {{150, 210}, {-99, 5}, SLIDER, -20, 0},
        {{295, 210}, {295, 210}, SLIDER, 20, 0},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        *panel(&player->input) = (Panel){0};
        player->input.controls.last_used = NO_CONTROL;
        player_drag(player, cases[i].from, cases[i].to);
        assert_int_equal(player->input.controls.last_used, cases[i].used);
        assert_int_equal(panel(&player->input)->values[cases[i].used], cases[i].value);
        assert_int_equal(panel(&player->input)->passed_on, cases[i].passed_on);
        assert_false(player->input.sliding || player->input.controls.pressed);
    }
}

static void a_press_that_is_cut_short_does_nothing(void **state) {
    Player *player = *state;
    player_do(player, (RawInput){RAW_POINTER_DOWN, .x = 5, .y = 5});
    assert_int_equal(controls_lit(&player->input), LEFT);
    player_do(player, (RawInput){.kind = RAW_LET_GO});
    assert_int_equal(controls_lit(&player->input), NO_CONTROL);
    player_do(player, (RawInput){RAW_POINTER_UP, .x = 5, .y = 5});
    assert_int_equal(player->input.controls.uses + panel(&player->input)->passed_on, 0);
}

static void the_keys_go_on_from_where_the_pointer_was(void **state) {
    Player *player = *state;
    player_do(player, (RawInput){RAW_POINTER_MOVE, .x = 5, .y = 110});
    player_do(player, (RawInput){RAW_POINTER_MOVE, .x = 5, .y = 510});
    assert_int_equal(controls_lit(&player->input), POINTER_ONLY);
    player_tap(player, KEY_PAD_DOWN);
    assert_int_equal(controls_lit(&player->input), SLIDER);
    assert_int_equal(input_binding(&player->input, INTENT_HINT), KEY_PAD_Y);
    player_tap(player, KEY_LEFT_CTRL);
    assert_int_equal(input_binding(&player->input, INTENT_HINT), KEY_H);
    player_tap(player, KEY_MOUSE_RIGHT);
    assert_int_equal(controls_lit(&player->input), POINTER_ONLY);
}

static void only_a_direction_repeats_and_only_while_it_is_down(void **state) {
    Player *player = *state;
    const int32_t *uses = &player->input.controls.uses;
    player->input.controls.focus = CHOICE;
    player_do(player, (RawInput){RAW_KEY_DOWN, .key = KEY_RIGHT});
    player_do(player, (RawInput){RAW_KEY_DOWN, .key = KEY_RIGHT});
    player_tap(player, KEY_Q);
    static const int32_t waits[][2] = {{31, 1}, {1, 2}, {6, 2}, {1, 3}, {70, 13}};
    for (int32_t i = 0; i < COUNT_OF(waits); i++) {
        player_wait(player, waits[i][0]);
        assert_int_equal(*uses, waits[i][1]);
        assert_true(input_is_busy(&player->input));
    }
    player_do(player, (RawInput){RAW_KEY_UP, .key = KEY_RIGHT});
    player_do(player, (RawInput){RAW_KEY_DOWN, .key = KEY_RETURN});
    player_wait(player, 100);
    assert_int_equal(*uses, 14);
    assert_false(input_is_busy(&player->input));
}

static void f11_goes_to_full_screen_and_back(void **state) {
    Player *player = *state;
    for (int32_t presses = 1; presses <= 2; presses++) {
        player_tap(player, KEY_F11);
        assert_int_equal(player_setting(player, SETTING_FULL_SCREEN), presses % 2);
        assert_int_equal(player->saves, presses);
    }
}

static void a_slider_takes_no_press_on_its_label(void **state) {
    (void)state;
    Player *player = player_create(SCREEN_OPTIONS);
    const Rect row = player_control(player, control_of_setting(SETTING_MUSIC_VOLUME)).rect;
    const Point label = {row.x + 30, rect_centre(row).y};
    player_drag(player, label, (Point){row.x + row.w, label.y});
    assert_int_equal(player_setting(player, SETTING_MUSIC_VOLUME), 50);
    player_destroy(player);
}

static void a_slide_that_is_cut_short_ends_there(void **state) {
    Player *player = *state;
    player_do(player, (RawInput){RAW_POINTER_DOWN, .x = 220, .y = 210});
    player_do(player, (RawInput){.kind = RAW_LET_GO});
    player_do(player, (RawInput){RAW_POINTER_MOVE, .x = 10, .y = 210});
    assert_int_equal(panel(&player->input)->values[SLIDER], 10);
}

static void each_shape_of_window_has_its_layout(void **state) {
    (void)state;
    static const struct {
        int32_t w, h, scale;
        bool portrait, tall, lying;
    } cases[] = {{1200, 1000, 1034, false, false, false}, {1199, 1000, 1162, true, false, false},
                 {720, 1079, 1000, true, false, false},   {720, 1080, 1000, true, true, false},
                 {2049, 1000, 1388, false, false, false}, {2050, 1000, 1388, false, false, true}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const Layout layout = layout_for(cases[i].w, cases[i].h);
        assert_int_equal(layout.scale, cases[i].scale);
        assert_int_equal(layout.portrait, cases[i].portrait);
        assert_int_equal(layout_is_tall(&layout), cases[i].tall);
        assert_int_equal(layout_is_long(&layout), cases[i].lying);
    }
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, open_panel, close_panel)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(keys_move_the_focus_and_go_round),
        TEST(each_key_changes_each_control_its_own_way),
        TEST(a_click_counts_where_it_both_begins_and_ends),
        TEST(a_press_that_is_cut_short_does_nothing),
        TEST(the_keys_go_on_from_where_the_pointer_was),
        TEST(only_a_direction_repeats_and_only_while_it_is_down),
        TEST(f11_goes_to_full_screen_and_back),
        TEST(a_slider_takes_no_press_on_its_label),
        TEST(a_slide_that_is_cut_short_ends_there),
        TEST(each_shape_of_window_has_its_layout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
