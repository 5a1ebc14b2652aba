#include "formats/raw_input.h"

#include "base/text.h"

enum { NAME_CAPACITY = 32 };

// clang-format off
static const char *const names[KEY_COUNT] = {
    [KEY_NONE] = "none",
    [KEY_A] = "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
    "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    [KEY_RETURN] = "Return", "Escape", "Backspace", "Tab", "Space",
    "-", "=", "[", "]", "\\", "#", ";", "'", "`", ",", ".", "/", "CapsLock",
    [KEY_F1] = "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    "PrintScreen", "ScrollLock", "Pause", "Insert",
    [KEY_HOME] = "Home", "PageUp", "Delete", "End", "PageDown", "Right", "Left", "Down", "Up",
    "Numlock", "Keypad /", "Keypad *", "Keypad -", "Keypad +",
    [KEY_KEYPAD_ENTER] = "Keypad Enter", "Keypad 1", "Keypad 2", "Keypad 3", "Keypad 4", "Keypad 5",
    "Keypad 6", "Keypad 7", "Keypad 8", "Keypad 9", "Keypad 0", "Keypad .",
    "NonUSBackslash", // beside the left Shift on ISO keyboards; SDL 2 has no name for it
    "Application", "Power", "Keypad =",
    "F13", "F14", "F15", "F16", "F17", "F18", "F19", "F20", "F21", "F22", "F23", "F24",
    "Execute", "Help", "Menu",
    [KEY_LEFT_CTRL] = "Left Ctrl", "Left Shift", "Left Alt", "Left GUI",
    "Right Ctrl", "Right Shift", "Right Alt", "Right GUI",

    [KEY_PAD_A] = "Pad A", "Pad B", "Pad X", "Pad Y", "Pad Back", "Pad Guide", "Pad Start",
    "Pad LS", "Pad RS", "Pad LB", "Pad RB", "Pad Up", "Pad Down", "Pad Left", "Pad Right",
    [KEY_PAD_LEFT_TRIGGER] = "Pad LT", "Pad RT",
    [KEY_STICK_UP] = "Stick Up", "Stick Down", "Stick Left", "Stick Right",
    [KEY_MOUSE_RIGHT] = "Mouse Right", "Wheel Up", "Wheel Down",
};

// What people also call a key, then its name.
static const char *const aliases[][2] = {
    {"Enter", "Return"}, {"Esc", "Escape"}, {"Del", "Delete"}, {"Ins", "Insert"},
    {"Spacebar", "Space"}, {"PgUp", "PageUp"}, {"PgDn", "PageDown"},
    {"Shift", "Left Shift"}, {"LShift", "Left Shift"}, {"RShift", "Right Shift"},
    {"Ctrl", "Left Ctrl"}, {"Control", "Left Ctrl"}, {"LCtrl", "Left Ctrl"}, {"RCtrl", "Right Ctrl"},
    {"Alt", "Left Alt"}, {"LAlt", "Left Alt"}, {"RAlt", "Right Alt"}, {"AltGr", "Right Alt"},
    {"Up Arrow", "Up"}, {"Down Arrow", "Down"}, {"Left Arrow", "Left"}, {"Right Arrow", "Right"},
    {"Minus", "-"}, {"Equals", "="}, {"Left Bracket", "["}, {"Right Bracket", "]"},
    {"Backslash", "\\"}, {"Hash", "#"}, {"Semicolon", ";"}, {"Apostrophe", "'"}, {"Grave", "`"},
    {"Comma", ","}, {"Period", "."}, {"Slash", "/"},
    {"Pad Select", "Pad Back"}, {"Pad Left Stick", "Pad LS"}, {"Pad Right Stick", "Pad RS"},
    {"Pad Left Shoulder", "Pad LB"}, {"Pad Right Shoulder", "Pad RB"},
    {"Pad Left Trigger", "Pad LT"}, {"Pad Right Trigger", "Pad RT"},
};
// clang-format on

static void squeeze(const char *name, char squeezed[NAME_CAPACITY]) {
    int32_t length = 0;
    for (; *name && length < NAME_CAPACITY - 1; name++) {
        if (name[0] == '\xC2' && name[1] == '\xA0') {
            name++; // a no-break space
        } else if (*name != ' ' && *name != '_') {
            squeezed[length++] = *name;
        }
    }
    squeezed[length] = '\0';
}

static bool names_match(const char *a, const char *b) {
    char first[NAME_CAPACITY];
    char second[NAME_CAPACITY];
    squeeze(a, first);
    squeeze(b, second);
    return text_equal(first, second);
}

const char *key_name(Key key) {
    return (uint32_t)key < KEY_COUNT ? names[key] : NULL;
}

bool key_from_name(const char *name, Key *key) {
    for (Key each = 0; each < KEY_COUNT; each++) {
        if (names[each] && names_match(name, names[each])) {
            *key = each;
            return true;
        }
    }
    for (int32_t i = 0; i < COUNT_OF(aliases); i++) {
        if (names_match(name, aliases[i][0])) {
            return key_from_name(aliases[i][1], key);
        }
    }
    return false;
}

bool key_is_on_keyboard(Key key) {
    return key != KEY_NONE && key < KEY_PAD_A && key_name(key);
}

bool key_is_on_pad(Key key) {
    return key >= KEY_PAD_A && key <= KEY_STICK_RIGHT;
}
