// A key is shown as the player's keyboard marks it.
#include "support/support.h"
#include "view/language.h"

#include <SDL.h>

static SDL_Keycode printed;

// In place of SDL's, which knows only the layout of the machine.
SDL_Keycode SDL_GetKeyFromScancode(SDL_Scancode scancode) {
    (void)scancode;
    return printed;
}

static void only_letters_and_signs_change_with_the_layout(void **state) {
    (void)state;
    static const struct {
        SDL_Scancode place;
        SDL_Keycode printed;
        const char *shown;
    } cases[] = {
        {SDL_SCANCODE_A, 'q', "Q"},
        {SDL_SCANCODE_Z, 'y', "Y"},
        {SDL_SCANCODE_M, ',', ","},
        {SDL_SCANCODE_SLASH, '!', "!"},
        {SDL_SCANCODE_MINUS, U'ß', "ß"},
        {SDL_SCANCODE_SEMICOLON, U'ö', "ö"},
        {SDL_SCANCODE_NONUSBACKSLASH, '<', "<"},
        {SDL_SCANCODE_W, U'ц', "W"},
        {SDL_SCANCODE_W, U'š', "W"},
        {SDL_SCANCODE_W, '{', "W"},
        {SDL_SCANCODE_1, '!', "1"},
        {SDL_SCANCODE_SPACE, 'q', "Space"},
        {SDL_SCANCODE_CAPSLOCK, 'q', "CapsLock"},
        {SDL_SCANCODE_MUTE, 'q', "-"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        printed = cases[i].printed;
        assert_string_equal(names_key((Key)cases[i].place), cases[i].shown);
    }
}

static void each_sign_of_other_layouts_is_shown_as_itself(void **state) {
    (void)state;
    static const char *const signs = "!\"$)*+:<@^¡§²ºßàäæçèéñòöøùü";
    for (const unsigned char *sign = (const unsigned char *)signs; *sign;) {
        const bool wide = *sign >= 0x80;
        const char text[3] = {(char)sign[0], (char)(wide ? sign[1] : 0)};
        printed = wide ? (sign[0] & 0x1f) << 6 | (sign[1] & 0x3f) : sign[0];
        assert_string_equal(names_key(KEY_W), text);
        sign += 1 + wide;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_letters_and_signs_change_with_the_layout),
        cmocka_unit_test(each_sign_of_other_layouts_is_shown_as_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
