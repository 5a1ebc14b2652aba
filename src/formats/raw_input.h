// What a device did, before anyone has said what it means. The window and a replay's `pointer` and
// `key` lines both produce these.
#pragma once

#include "base/basics.h"
#include "sim/keys.h"

// The window that a replay's input is in, until a `window` line says otherwise.
enum { STANDARD_WIDTH = 1280, STANDARD_HEIGHT = 720 };
enum { WINDOW_SIDE_MIN = 100, WINDOW_SIDE_MAX = 16384 };

typedef enum RawKind {
    RAW_POINTER_DOWN, // x, y
    RAW_POINTER_MOVE,
    RAW_POINTER_UP,
    RAW_KEY_DOWN, // key
    RAW_KEY_UP,
    RAW_LET_GO,     // of every key and button
    RAW_FOCUS_LOST, // the same, and a round pauses
    // What input has to know of the machine, so that the same input means the same anywhere:
    RAW_WINDOW,       // x, y: its size
    RAW_TODAY,        // x: the date as YYYYMMDD
    RAW_GAME_CARDS,   // text: the mode that each picture opens (formats/cards.h)
    RAW_MEMBER_CARDS, // the same
    RAW_KIND_COUNT
} RawKind;

typedef struct RawInput {
    RawKind kind;
    int32_t x;
    int32_t y;
    Key key;
    const char *text;
} RawInput;

// The names of keys and buttons in settings and replays. A key has SDL's name for its position.

// NULL for a key that has no name, and so can be neither bound nor recorded. KEY_NONE is "none".
const char *key_name(Key key);
// Ignores letter case, spaces and underscores.
bool key_from_name(const char *name, Key *key);

bool key_is_on_keyboard(Key key);
bool key_is_on_pad(Key key);
