#include "view/keyboard.h"

#include <SDL.h>

// What other layouts have that names no key of the US one, as far as the text font has it.
// Keyboards for other alphabets have the US letters on them too.
// clang-format off
static const struct {
    SDL_Keycode code;
    const char *text;
} marks[] = {
    {'!', "!"}, {'"', "\""}, {'$', "$"}, {')', ")"}, {'*', "*"}, {'+', "+"}, {':', ":"},
    {'<', "<"}, {'@', "@"}, {'^', "^"}, {U'¡', "¡"}, {U'§', "§"}, {U'²', "²"}, {U'º', "º"},
    {U'ß', "ß"}, {U'à', "à"}, {U'ä', "ä"}, {U'æ', "æ"}, {U'ç', "ç"}, {U'è', "è"}, {U'é', "é"},
    {U'ñ', "ñ"}, {U'ò', "ò"}, {U'ö', "ö"}, {U'ø', "ø"}, {U'ù', "ù"}, {U'ü', "ü"},
};
// clang-format on

const char *keyboard_mark(Key key) {
    const SDL_Scancode place = (SDL_Scancode)key;
    const bool varies = (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z) ||
                        (place >= SDL_SCANCODE_MINUS && place <= SDL_SCANCODE_SLASH) ||
                        place == SDL_SCANCODE_NONUSBACKSLASH;
    const SDL_Keycode code = varies ? SDL_GetKeyFromScancode(place) : SDLK_UNKNOWN;
    for (int32_t i = 0; i < COUNT_OF(marks); i++) {
        if (code == marks[i].code) {
            return marks[i].text;
        }
    }
    Key same = key;
    const bool on_us = code > ' ' && code <= '~' && key_from_name((char[2]){(char)code}, &same);
    return key_name(on_us ? same : key);
}
