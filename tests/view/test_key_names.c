#include "formats/raw_input.h"
#include "support/support.h"

#include <SDL.h>

static void keys_have_the_names_that_sdl_gives_them(void **state) {
    (void)state;
    for (Key key = KEY_A; key < KEY_PAD_A; key++) {
        const SDL_Scancode code = (SDL_Scancode)key;
        if (code <= SDL_SCANCODE_MENU ||
            (code >= SDL_SCANCODE_LCTRL && code <= SDL_SCANCODE_RGUI)) {
            assert_string_equal(key_name(key), code == SDL_SCANCODE_NONUSBACKSLASH
                                                   ? "NonUSBackslash"
                                                   : SDL_GetScancodeName(code));
        } else {
            assert_null(key_name(key));
        }
    }
}

static void each_name_leads_back_to_its_key(void **state) {
    (void)state;
    for (Key key = 0; key < KEY_COUNT; key++) {
        Key found = KEY_COUNT;
        if (key >= KEY_PAD_A || key_name(key)) {
            assert_true(key_from_name(key_name(key), &found));
            assert_int_equal(found, key);
        }
    }
    assert_string_equal(key_name(KEY_PAD_A + SDL_CONTROLLER_BUTTON_LEFTSHOULDER), "Pad LB");
    assert_string_equal(key_name(KEY_PAD_A + SDL_CONTROLLER_BUTTON_DPAD_RIGHT), "Pad Right");
}

static void assert_names(const char *name, int32_t wanted) {
    Key key = KEY_NONE;
    assert_true(key_from_name(name, &key));
    assert_string_equal(key_name(key), key_name((Key)wanted));
}

static void other_names_lead_to_the_key_that_people_mean(void **state) {
    (void)state;
#define IS(name, code) \
    { name, SDL_SCANCODE_##code }
    static const struct {
        const char *name;
        SDL_Scancode code;
    } keys[] = {
        IS("Enter", RETURN),
        IS("Esc", ESCAPE),
        IS("Del", DELETE),
        IS("Ins", INSERT),
        IS("Spacebar", SPACE),
        IS("PgUp", PAGEUP),
        IS("PgDn", PAGEDOWN),
        IS("Shift", LSHIFT),
        IS("LShift", LSHIFT),
        IS("RShift", RSHIFT),
        IS("Ctrl", LCTRL),
        IS("Control", LCTRL),
        IS("LCtrl", LCTRL),
        IS("RCtrl", RCTRL),
        IS("Alt", LALT),
        IS("LAlt", LALT),
        IS("RAlt", RALT),
        IS("AltGr", RALT),
        IS("Up Arrow", UP),
        IS("Down Arrow", DOWN),
        IS("Left Arrow", LEFT),
        IS("Right Arrow", RIGHT),
        IS("Minus", MINUS),
        IS("Equals", EQUALS),
        IS("Left Bracket", LEFTBRACKET),
        IS("Right Bracket", RIGHTBRACKET),
        IS("Backslash", BACKSLASH),
        IS("Hash", NONUSHASH),
        IS("Semicolon", SEMICOLON),
        IS("Apostrophe", APOSTROPHE),
        IS("Grave", GRAVE),
        IS("Comma", COMMA),
        IS("Period", PERIOD),
        IS("Slash", SLASH),
        IS("page_up", PAGEUP),
        IS("LEFTSHIFT", LSHIFT),
        IS("Keypad\u00A04", KP_4),
    };
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        assert_names(keys[i].name, (int32_t)keys[i].code);
    }
}

static void each_button_has_its_own_names(void **state) {
    (void)state;
    static const struct {
        const char *name;
        Key key;
    } buttons[] = {
        {"Pad A", KEY_PAD_A},
        {"Pad B", KEY_PAD_B},
        {"Pad X", KEY_PAD_X},
        {"Pad Y", KEY_PAD_Y},
        {"Pad Back", KEY_PAD_BACK},
        {"Pad Select", KEY_PAD_BACK},
        {"Pad Guide", KEY_PAD_GUIDE},
        {"Pad Start", KEY_PAD_START},
        {"Pad LS", KEY_PAD_LEFT_STICK},
        {"Pad Left Stick", KEY_PAD_LEFT_STICK},
        {"Pad RS", KEY_PAD_RIGHT_STICK},
        {"Pad Right Stick", KEY_PAD_RIGHT_STICK},
        {"Pad LB", KEY_PAD_LEFT_SHOULDER},
        {"Pad Left Shoulder", KEY_PAD_LEFT_SHOULDER},
        {"Pad RB", KEY_PAD_RIGHT_SHOULDER},
        {"Pad Right Shoulder", KEY_PAD_RIGHT_SHOULDER},
        {"Pad LT", KEY_PAD_LEFT_TRIGGER},
        {"Pad Left Trigger", KEY_PAD_LEFT_TRIGGER},
        {"Pad RT", KEY_PAD_RIGHT_TRIGGER},
        {"Pad Right Trigger", KEY_PAD_RIGHT_TRIGGER},
        {"Pad Up", KEY_PAD_UP},
        {"Pad Down", KEY_PAD_DOWN},
        {"Pad Left", KEY_PAD_LEFT},
        {"Pad Right", KEY_PAD_RIGHT},
        {"Stick Up", KEY_STICK_UP},
        {"Stick Down", KEY_STICK_DOWN},
        {"Stick Left", KEY_STICK_LEFT},
        {"Stick Right", KEY_STICK_RIGHT},
        {"Mouse Right", KEY_MOUSE_RIGHT},
        {"Wheel Up", KEY_WHEEL_UP},
        {"Wheel Down", KEY_WHEEL_DOWN},
    };
    for (int32_t i = 0; i < COUNT_OF(buttons); i++) {
        assert_names(buttons[i].name, (int32_t)buttons[i].key);
        assert_int_equal(key_is_on_pad(buttons[i].key),
                         buttons[i].name[0] == 'P' || buttons[i].name[0] == 'S');
        assert_false(key_is_on_keyboard(buttons[i].key));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_have_the_names_that_sdl_gives_them),
        cmocka_unit_test(each_name_leads_back_to_its_key),
        cmocka_unit_test(other_names_lead_to_the_key_that_people_mean),
        cmocka_unit_test(each_button_has_its_own_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
