// Keys by position, and gamepad buttons, in one range of numbers. A keyboard key is its USB usage
// code, which is also its SDL scancode, so a binding stays put under any keyboard layout.
#pragma once

typedef enum Key {
    KEY_NONE = 0,
    KEY_A = 4,
    KEY_C = 6,
    KEY_D = 7,
    KEY_E = 8,
    KEY_F = 9,
    KEY_H = 11,
    KEY_P = 19,
    KEY_Q = 20,
    KEY_R = 21,
    KEY_S = 22,
    KEY_W = 26,
    KEY_Z = 29,
    KEY_RETURN = 40,
    KEY_ESCAPE = 41,
    KEY_BACKSPACE = 42,
    KEY_TAB = 43,
    KEY_SPACE = 44,
    KEY_COMMA = 54,
    KEY_PERIOD = 55,
    KEY_F1 = 58,
    KEY_F11 = 68,
    KEY_HOME = 74,
    KEY_PAGE_UP = 75,
    KEY_DELETE = 76,
    KEY_END = 77,
    KEY_PAGE_DOWN = 78,
    KEY_RIGHT = 79,
    KEY_LEFT = 80,
    KEY_DOWN = 81,
    KEY_UP = 82,
    KEY_KEYPAD_ENTER = 88,
    KEY_LEFT_CTRL = 224,
    KEY_LEFT_SHIFT = 225,

    // Gamepad buttons, in SDL's order.
    KEY_PAD_A = 256,
    KEY_PAD_B,
    KEY_PAD_X,
    KEY_PAD_Y,
    KEY_PAD_BACK,
    KEY_PAD_GUIDE,
    KEY_PAD_START,
    KEY_PAD_LEFT_STICK,
    KEY_PAD_RIGHT_STICK,
    KEY_PAD_LEFT_SHOULDER,
    KEY_PAD_RIGHT_SHOULDER,
    KEY_PAD_UP,
    KEY_PAD_DOWN,
    KEY_PAD_LEFT,
    KEY_PAD_RIGHT,

    // The triggers and the left stick, pushed past half way.
    KEY_PAD_LEFT_TRIGGER,
    KEY_PAD_RIGHT_TRIGGER,
    KEY_STICK_UP,
    KEY_STICK_DOWN,
    KEY_STICK_LEFT,
    KEY_STICK_RIGHT,

    // The mouse's other buttons and its wheel.
    KEY_MOUSE_RIGHT,
    KEY_WHEEL_UP,
    KEY_WHEEL_DOWN,

    KEY_COUNT
} Key;
