#include "support/sound.h"
#include "support/support.h"

#include "rig.h"

#include <sys/resource.h>

typedef struct Pad {
    int index;
    SDL_Joystick *joystick;
} Pad;

static Pad plug_in(Rig *rig) {
    const int index = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    const Pad pad = {index, SDL_JoystickOpen(index)};
    assert_non_null(pad.joystick);
    rig_wait(rig, 100);
    assert_non_null(rig->game.devices.pads[0]);
    return pad;
}

static void unplug(Rig *rig, Pad pad) {
    SDL_JoystickClose(pad.joystick);
    assert_int_equal(SDL_JoystickDetachVirtual(pad.index), 0);
    rig_wait(rig, 100);
}

static void press(Rig *rig, Pad pad, SDL_GameControllerButton button) {
    for (int32_t down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(pad.joystick, button, (Uint8)down);
        rig_frame(rig, TICK_US);
    }
}

static void a_gamepad_comes_plays_goes_and_comes_back(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode zen");
    const Input *input = &rig->game.own->presenter.run->input;
    Pad pad = plug_in(rig);
    press(rig, pad, SDL_CONTROLLER_BUTTON_A);
    press(rig, pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_int_equal(rig_sim(rig)->round.board.moving, 2);

    SDL_JoystickSetVirtualAxis(pad.joystick, SDL_CONTROLLER_AXIS_LEFTY, 30000);
    rig_frame(rig, TICK_US);
    assert_true(input->held[KEY_STICK_DOWN]);
    unplug(rig, pad);
    assert_false(input->held[KEY_STICK_DOWN]);
    assert_true(rig_sim(rig)->paused);
    assert_null(rig->game.devices.pads[0]);

    pad = plug_in(rig);
    press(rig, pad, SDL_CONTROLLER_BUTTON_START);
    assert_false(rig_sim(rig)->paused);
    SDL_JoystickSetVirtualAxis(pad.joystick, SDL_CONTROLLER_AXIS_LEFTY, 30000);
    rig_frame(rig, TICK_US);
    assert_true(input->held[KEY_STICK_DOWN]);
    unplug(rig, pad);
    rig_stop(rig);
}

// On a French keyboard the key in W's place types Z, and on a Korean one a Hangul letter.
static void bindings_are_by_position(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode yard");
    static const SDL_Keycode letters[] = {SDLK_z, 0x3148};
    for (int32_t i = 0; i < COUNT_OF(letters); i++) {
        SDL_PushEvent(
            &(SDL_Event){.key = {SDL_KEYDOWN, .keysym = {SDL_SCANCODE_W, .sym = letters[i]}}});
        rig_frame(rig, 0);
        assert_true(input_holds(&rig->game.own->presenter.run->input, INTENT_HERO_UP));
        rig_key(rig, SDL_SCANCODE_W, false);
    }
    rig_stop(rig);
}

static void a_held_stick_works_on_after_another_gamepad_goes(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode zen");
    const Input *input = &rig->game.own->presenter.run->input;
    const Pad kept = plug_in(rig);
    const Pad spare = plug_in(rig);
    SDL_JoystickSetVirtualAxis(kept.joystick, SDL_CONTROLLER_AXIS_LEFTY, 30000);
    rig_frame(rig, TICK_US);
    assert_true(input->held[KEY_STICK_DOWN]);
    unplug(rig, spare);
    assert_false(input->held[KEY_STICK_DOWN]);
    SDL_JoystickSetVirtualAxis(kept.joystick, SDL_CONTROLLER_AXIS_LEFTY, 25000);
    rig_frame(rig, TICK_US);
    assert_true(input->held[KEY_STICK_DOWN]);
    unplug(rig, kept);
    rig_stop(rig);
}

static void an_idle_gamepad_does_not_release_what_another_holds(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode zen");
    const Input *input = &rig->game.own->presenter.run->input;
    const Pad held = plug_in(rig);
    const Pad drifting = plug_in(rig);
    SDL_JoystickSetVirtualAxis(held.joystick, SDL_CONTROLLER_AXIS_LEFTY, 30000);
    for (Sint16 drift = 0; drift < 6000; drift += 1000) {
        SDL_JoystickSetVirtualAxis(drifting.joystick, SDL_CONTROLLER_AXIS_LEFTY, drift);
        rig_frame(rig, TICK_US);
        assert_true(input->held[KEY_STICK_DOWN]);
    }
    SDL_JoystickSetVirtualAxis(held.joystick, SDL_CONTROLLER_AXIS_LEFTY, 0);
    rig_frame(rig, TICK_US);
    assert_false(input->held[KEY_STICK_DOWN]);
    unplug(rig, drifting);
    unplug(rig, held);
    rig_stop(rig);
}

static void a_gamepad_holds_off_the_screen_saver_until_it_is_left(void **state) {
    (void)state;
    enum { MINUTE_US = 60000000 };
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_VIDEO), 0);
    SDL_EnableScreenSaver();
    Rig *rig = rig_start("--mode zen");
    const Pad pad = plug_in(rig);
    assert_true(SDL_IsScreenSaverEnabled());
    for (int32_t i = 0; i < 2; i++) {
        press(rig, pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        rig_frame(rig, (int64_t)5 * MINUTE_US);
        assert_false(SDL_IsScreenSaverEnabled());
    }
    SDL_JoystickSetVirtualAxis(pad.joystick, SDL_CONTROLLER_AXIS_LEFTY, 3000); // drift
    rig_frame(rig, TICK_US);
    assert_true(SDL_IsScreenSaverEnabled());
    unplug(rig, pad);
    rig_stop(rig);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

static Uint32 push_quit(Uint32 interval, void *unused) {
    (void)interval, (void)unused;
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    return 0;
}

// A slow machine only sleeps less often.
static void a_wheel_does_not_wake_the_game_each_millisecond(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode runes");
    const int wheel = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_WHEEL, 1, 1, 0);
    assert_false(SDL_IsGameController(wheel));
    rig_await_scenery(rig);
    rig_wait(rig, 5000);
    assert_true(game_idle_us(&rig->game) > 0);

    struct rusage before;
    struct rusage after;
    const uint64_t start_ms = SDL_GetTicks64();
    getrusage(RUSAGE_SELF, &before);
    assert_true(SDL_AddTimer(1000, push_quit, NULL));
    game_run(&rig->game);
    getrusage(RUSAGE_SELF, &after);
    assert_in_range(after.ru_nvcsw - before.ru_nvcsw, 0, (SDL_GetTicks64() - start_ms) / 5);
    SDL_JoystickDetachVirtual(wheel);
    rig_stop(rig);
}

static void losing_the_focus_lets_go_and_pauses(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode duel");
    rig_key(rig, SDL_SCANCODE_D, true);
    SDL_PushEvent(&(SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    rig_frame(rig, 0);
    assert_false(rig->game.own->presenter.run->input.held[KEY_D]);
    assert_true(rig_sim(rig)->paused);
    rig_stop(rig);
}

static SDL_Event axis(SDL_GameControllerAxis which, Sint16 value) {
    return (SDL_Event){.caxis = {SDL_CONTROLLERAXISMOTION, .axis = (Uint8)which, .value = value}};
}

static void each_event_means_what_it_should(void **state) {
    (void)state;
    const struct {
        SDL_Event event;
        const char *meaning;
    } cases[] = {
        {axis(SDL_CONTROLLER_AXIS_LEFTX, 16000), ""},
        {axis(SDL_CONTROLLER_AXIS_LEFTX, 16001), "+Stick Right"},
        {axis(SDL_CONTROLLER_AXIS_LEFTX, 11001), ""},
        {axis(SDL_CONTROLLER_AXIS_LEFTX, 11000), "-Stick Right"},
        {axis(SDL_CONTROLLER_AXIS_LEFTX, INT16_MIN), "+Stick Left"},
        {axis(SDL_CONTROLLER_AXIS_LEFTY, INT16_MIN), "+Stick Up"},
        {axis(SDL_CONTROLLER_AXIS_LEFTY, INT16_MAX), "-Stick Up+Stick Down"},
        {axis(SDL_CONTROLLER_AXIS_RIGHTX, INT16_MAX), ""},
        {axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MAX), "+Pad LT"},
        {axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MAX), "+Pad RT"},
        {axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 0), "-Pad LT"},
        {{.cbutton = {SDL_CONTROLLERBUTTONDOWN, .button = SDL_CONTROLLER_BUTTON_Y}}, "+Pad Y"},
        {{.cbutton = {SDL_CONTROLLERBUTTONUP, .button = SDL_CONTROLLER_BUTTON_Y}}, "-Pad Y"},
        {{.cbutton = {SDL_CONTROLLERBUTTONDOWN, .button = SDL_CONTROLLER_BUTTON_MISC1}}, ""},
        {{.wheel = {SDL_MOUSEWHEEL, .y = 1}}, "+Wheel Up-Wheel Up"},
        {{.wheel = {SDL_MOUSEWHEEL, .y = -2}}, "+Wheel Down-Wheel Down"},
        {{.wheel = {SDL_MOUSEWHEEL, .x = 1}}, ""},
        {{.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT, .state = SDL_PRESSED}},
         "+Mouse Right"},
        {{.button = {SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_RIGHT}}, "-Mouse Right"},
        {{.button = {SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_MIDDLE}}, ""},
        {{.key = {SDL_KEYDOWN, .repeat = 1, .keysym = {SDL_SCANCODE_A}}}, ""},
        {{.key = {SDL_KEYDOWN, .keysym = {SDL_SCANCODE_MUTE}}}, ""},
        {{.key = {SDL_KEYDOWN, .keysym = {SDL_SCANCODE_AUDIOPLAY}}}, ""},
        {{.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_MINIMIZED}}, "focus lost"},
        {{.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_GAINED}}, ""},
    };
    Rig *rig = rig_start("--mode zen");
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const RawList list = devices_translate(&rig->game.devices, rig->canvas, &cases[i].event);
        char meaning[64] = "";
        for (const RawInput *raw = list.items; raw < list.items + list.count; raw++) {
            SDL_strlcat(meaning,
                        raw->kind == RAW_KEY_DOWN ? "+"
                        : raw->kind == RAW_KEY_UP ? "-"
                                                  : "",
                        sizeof meaning);
            SDL_strlcat(meaning, raw->kind == RAW_FOCUS_LOST ? "focus lost" : key_name(raw->key),
                        sizeof meaning);
        }
        assert_string_equal(meaning, cases[i].meaning);
    }
    rig_stop(rig);
}

static void eight_gamepads_are_opened_once_each_and_closed_at_the_end(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode zen");
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER), 0); // to outlast the game
    const int first = SDL_NumJoysticks();
    SDL_JoystickID ids[9];
    for (int i = 0; i < COUNT_OF(ids); i++) {
        ids[i] = SDL_JoystickGetDeviceInstanceID(
            SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                      SDL_CONTROLLER_BUTTON_MAX, 0));
        SDL_PushEvent(&(SDL_Event){.cdevice = {SDL_CONTROLLERDEVICEADDED, .which = first + i}});
        rig_frame(rig, 0);
        assert_int_equal(SDL_GameControllerFromInstanceID(ids[i]) != NULL, first + i < 8);
    }
    SDL_JoystickDetachVirtual(first + 8);
    rig_frame(rig, 0);
    assert_false(rig_sim(rig)->paused); // it was never in use
    rig_stop(rig);
    for (int i = 0; i < 8; i++) {
        assert_null(SDL_GameControllerFromInstanceID(ids[i]));
        SDL_JoystickDetachVirtual(first);
    }
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static void the_last_press_says_whether_the_pointer_is_a_finger(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode duel");
    for (int32_t finger = 1; finger >= 0; finger--) {
        SDL_PushEvent(
            &(SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .which = finger ? SDL_TOUCH_MOUSEID : 0}});
        SDL_PushEvent(
            &(SDL_Event){.motion = {SDL_MOUSEMOTION, .which = finger ? 0 : SDL_TOUCH_MOUSEID}});
        rig_frame(rig, 0);
        assert_int_equal(rig->game.own->presenter.run->input.by_touch, finger);
    }
    rig_stop(rig);
}

static void the_canvas_and_the_sound_get_their_events(void **state) {
    (void)state;
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    Rig *rig = rig_start("--mode runes");
    rig_await_scenery(rig);
    rig_frame(rig, 0);
    assert_false(game_frame(&rig->game, rig->now_us));
    SDL_PushEvent(&(SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_EXPOSED}});
    assert_true(game_frame(&rig->game, rig->now_us));

    // Losing the device frees what was decoded, however soon it comes back.
    const SoundFile *file = &((const Voices *)rig->game.audio)->files[SOUND_VICTORY];
    audio_play(rig->game.audio, SOUND_VICTORY);
    assert_non_null(file->samples);
    SDL_PushEvent(&(SDL_Event){.type = SDL_AUDIODEVICEREMOVED});
    rig_frame(rig, 0);
    assert_null(file->samples);
    rig_stop(rig);
}

static bool full_screen;

WRAP(void, canvas_set_fullscreen, (Canvas * canvas, bool on)) {
    real_canvas_set_fullscreen(canvas, on);
    full_screen = on;
}

static void a_page_makes_itself_full_screen_and_tells_the_input_so(void **state) {
    for (int32_t in_page = 0; in_page <= 1; in_page++) {
        rig_set_up(state);
        Rig *rig = rig_start("--mode zen");
        rig->game.in_page = in_page;
        rig_tap(rig, SDL_SCANCODE_F11);
        assert_true(rig->game.full_screen);
        assert_int_equal(full_screen, !in_page);
        assert_int_equal(rig->game.own->presenter.run->input.in_page, in_page);
        rig_stop(rig);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_gamepad_comes_plays_goes_and_comes_back, rig_set_up),
        cmocka_unit_test_setup(bindings_are_by_position, rig_set_up),
        cmocka_unit_test_setup(a_held_stick_works_on_after_another_gamepad_goes, rig_set_up),
        cmocka_unit_test_setup(an_idle_gamepad_does_not_release_what_another_holds, rig_set_up),
        cmocka_unit_test_setup(a_gamepad_holds_off_the_screen_saver_until_it_is_left, rig_set_up),
        cmocka_unit_test_setup(a_wheel_does_not_wake_the_game_each_millisecond, rig_set_up),
        cmocka_unit_test_setup(losing_the_focus_lets_go_and_pauses, rig_set_up),
        cmocka_unit_test_setup(each_event_means_what_it_should, rig_set_up),
        cmocka_unit_test_setup(eight_gamepads_are_opened_once_each_and_closed_at_the_end,
                               rig_set_up),
        cmocka_unit_test_setup(the_last_press_says_whether_the_pointer_is_a_finger, rig_set_up),
        cmocka_unit_test_setup(the_canvas_and_the_sound_get_their_events, rig_set_up),
        cmocka_unit_test_setup(a_page_makes_itself_full_screen_and_tells_the_input_so, rig_set_up),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}
