// What each key and button of the viewer asks for, at tick 1000 of a stretch from 100 to 2000.
#include "player.h"
#include "screens/viewer/input.h"
#include "support/support.h"

static int open_bar(void **state) {
    *state = player_create(SCREEN_NONE);
    player_wait(*state, 1000);
    return 0;
}

static int close_bar(void **state) {
    player_destroy(*state);
    return 0;
}

static Input *fresh_bar(Player *player) {
    viewer_input_start(&player->input, player->sim, 100, 2000);
    input_list_controls(&player->input);
    return &player->input;
}

static void tap(Input *bar, Key key) {
    input_handle(bar, &(RawInput){RAW_KEY_DOWN, .key = key});
    input_handle(bar, &(RawInput){RAW_KEY_UP, .key = key});
}

// That many hundredths of the way across it.
static void click(Input *bar, Rect rect, int32_t across) {
    const Point at = {rect.x + rect.w * across / 100, rect_centre(rect).y};
    input_handle(bar, &(RawInput){RAW_POINTER_DOWN, .x = at.x, .y = at.y});
    input_handle(bar, &(RawInput){RAW_POINTER_UP, .x = at.x, .y = at.y});
}

static void assert_asks(const Input *bar, const ViewerInput *wanted) {
    const ViewerInput *asked = viewer_input(bar);
    assert_int_equal(asked->seek_to, wanted->seek_to ? wanted->seek_to : NO_SEEK);
    assert_int_equal(asked->paused, wanted->paused);
    assert_int_equal(asked->doublings, wanted->doublings);
    assert_int_equal(asked->play_on, wanted->play_on);
    assert_int_equal(asked->leave, wanted->leave);
}

static void the_keyboard_the_gamepad_and_the_mouse_agree(void **state) {
    const ViewerLayout at = viewer_layout(&fresh_bar(*state)->layout);
    const struct {
        Key keys[2];
        Rect rect;
        int32_t across;
        ViewerInput wanted;
    } cases[] = {
        {{KEY_SPACE, KEY_PAD_A}, at.transport, 50, {.paused = true}},
        {{KEY_COMMA, KEY_PAD_LEFT_SHOULDER}, at.transport, 10, {.seek_to = 999, .paused = true}},
        {{KEY_PERIOD, KEY_PAD_RIGHT_SHOULDER}, at.transport, 90, {.seek_to = 1001, .paused = true}},
        {{KEY_LEFT, KEY_PAD_LEFT}, .wanted = {.seek_to = 500}},
        {{KEY_RIGHT, KEY_PAD_RIGHT}, .wanted = {.seek_to = 1500}},
        {{KEY_HOME, KEY_HOME}, at.seek, 0, {.seek_to = 100}},
        {{KEY_END, KEY_END}, .wanted = {.seek_to = 2000}},
        {{KEY_DOWN, KEY_PAD_DOWN}, at.speed, 20, {.doublings = -1}},
        {{KEY_UP, KEY_PAD_UP}, at.speed, 80, {.doublings = 1}},
        {{KEY_RETURN, KEY_PAD_X}, at.play_on, 50, {.play_on = true}},
        {{KEY_ESCAPE, KEY_PAD_B}, at.leave, 50, {.leave = true}},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        for (int32_t device = 0; device < (cases[i].rect.w ? 3 : 2); device++) {
            Input *bar = fresh_bar(*state);
            if (device < 2) {
                tap(bar, cases[i].keys[device]);
            } else {
                click(bar, cases[i].rect, cases[i].across);
            }
            assert_asks(bar, &cases[i].wanted);
        }
    }
}

static void a_held_key_repeats_by_the_real_clock(void **state) {
    Input *bar = fresh_bar(*state);
    input_handle(bar, &(RawInput){RAW_KEY_DOWN, .key = KEY_COMMA});
    static const int32_t waits[][2] = {{349, 999}, {1, 998}, {59, 998}, {1, 997}};
    for (int32_t i = 0; i < COUNT_OF(waits); i++) {
        viewer_input_advance(bar, waits[i][0] * INT64_C(1000));
        assert_int_equal(viewer_input(bar)->seek_to, waits[i][1]);
    }
    input_handle(bar, &(RawInput){RAW_KEY_UP, .key = KEY_COMMA});
    viewer_input_advance(bar, 1000000);
    tap(bar, KEY_RIGHT);
    assert_asks(bar, &(ViewerInput){.seek_to = 1497, .paused = true});
}

static void play_at_the_end_starts_over(void **state) {
    Input *bar = fresh_bar(*state);
    viewer_input(bar)->last = 1000;
    tap(bar, KEY_SPACE);
    assert_asks(bar, &(ViewerInput){.seek_to = 100});
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, open_bar, close_bar)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(the_keyboard_the_gamepad_and_the_mouse_agree),
        TEST(a_held_key_repeats_by_the_real_clock),
        TEST(play_at_the_end_starts_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
