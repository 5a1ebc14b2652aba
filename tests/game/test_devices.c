#include "support/support.h"

#include "rig.h"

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
    assert_true(devices_have_pad(&rig->game.devices));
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

    pad = plug_in(rig);
    press(rig, pad, SDL_CONTROLLER_BUTTON_START);
    assert_false(rig_sim(rig)->paused);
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_gamepad_comes_plays_goes_and_comes_back, rig_set_up),
        cmocka_unit_test_setup(bindings_are_by_position, rig_set_up),
        cmocka_unit_test_setup(losing_the_focus_lets_go_and_pauses, rig_set_up),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}
