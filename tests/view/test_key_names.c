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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_have_the_names_that_sdl_gives_them),
        cmocka_unit_test(each_name_leads_back_to_its_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
