// A screen is what input is aimed at and what is drawn: a mode being played, or a menu over it.
//
// To add one, make a folder under screens/ and add a line to SCREENS. Its input.c defines
// `const Screen NAME_screen` and never uses SDL, so that clicks replay without a window. Its view.c
// defines `const ScreenView NAME_screen_view` (view/view.h).
#pragma once

#include "formats/raw_input.h"
#include "sim/keys.h"
#include "sim/mode.h"
#include "sim/settings.h"
#include "ui/layout.h"

#include <stddef.h>

// In any order. A mode names its screen by the second word.
#define SCREENS(X)        \
    X(BOARD, board)       \
    X(COURSE, course)     \
    X(DAILY, daily)       \
    X(DUEL, duel)         \
    X(ENDING, ending)     \
    X(HELP, help)         \
    X(OPTIONS, options)   \
    X(PAUSE, pause)       \
    X(RECORDS, records)   \
    X(RESULT, result)     \
    X(REVIEW, review)     \
    X(RUNES, runes)       \
    X(SCORES, scores)     \
    X(TITLE, title)       \
    X(TUNER, tuner)       \
    X(VIEWER, viewer)     \
    X(WORKSHOP, workshop) \
    X(YARD, yard)

#define SCREEN_ID(ID, name) SCREEN_##ID,
typedef enum ScreenId { SCREEN_NONE, SCREENS(SCREEN_ID) SCREEN_COUNT } ScreenId;
#undef SCREEN_ID

typedef struct Input Input;

typedef enum PointerPhase {
    POINTER_DOWN,
    POINTER_MOVE,
    POINTER_UP,
    POINTER_CANCEL, // the screen or the focus went away in mid-drag
} PointerPhase;

typedef struct PointerEvent {
    PointerPhase phase;
    Point at; // may be outside the window during a drag
} PointerEvent;

typedef struct KeyEvent {
    Key key;
    bool down;
    bool repeated;    // a direction that is being held
    uint32_t intents; // a bit for each Intent that the key is bound to
} KeyEvent;

// What the Back key does, where the screen does not take it and is no overlay.
typedef enum BackAction {
    BACK_IGNORED,
    BACK_GOES_HOME,
    BACK_TOGGLES_PAUSE, // and so does the Pause key
} BackAction;

// Any field may be left out.
typedef struct Screen {
    size_t state_size; // of what INPUT_STATE gives; zeroed once
    BackAction back;
    bool is_overlay;       // `input_open_overlay` opens it over a menu, and Back closes it
    bool takes_overlays;   // one can stay open over it
    bool pauses_unfocused; // when the window loses the focus
    bool defers_saving;    // nothing that changes here is saved until the player asks

    // For a screen that shows a board: the room for it.
    Rect (*board_area)(const Layout *layout);

    // These two reach every screen, open or not: the start of the run, and what the machine reports
    // that input itself has no use for.
    void (*start)(Input *input);
    void (*receive)(Input *input, const RawInput *raw);

    // `fresh` is false on the way back from pause or from an overlay.
    void (*enter)(Input *input, bool fresh);
    // For a mode's screen that scrolls: sets `input->layout` to this, and keeps its place.
    void (*resize)(Input *input, Layout layout);
    // Adds the controls as they are now, and changes nothing else. Called before each event and
    // each frame.
    void (*list_controls)(Input *input);
    void (*use)(Input *input, int32_t control, int32_t value);
    // Gets what no control took.
    void (*pointer)(Input *input, const PointerEvent *event);
    // Is offered each key first, and returns whether it took it. Every key that is down comes up
    // before the screen is left.
    bool (*key)(Input *input, const KeyEvent *event);
    // After each step of the sim.
    void (*step)(Input *input);
    // Whether it needs the next steps taken on time.
    bool (*is_busy)(const Input *input);
} Screen;

// The one that shows a mode being played.
ScreenId screen_of_mode(ModeId mode);

static inline bool key_means(const KeyEvent *event, Intent intent) {
    return (event->intents >> intent & 1U) != 0;
}

static inline bool key_presses(const KeyEvent *event, Intent intent) {
    return event->down && key_means(event, intent);
}

// The bound key, or Space or either Enter. A screen that wants Space for itself asks for it first.
bool key_confirms(const KeyEvent *event);
// The way that the bound arrows, or the stick, point; y is down. Zero for any other key.
Point key_way(const KeyEvent *event);
