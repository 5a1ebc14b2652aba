// A page is what input is aimed at: a screen of the sim, or something that only the interface knows
// of, such as the options. Each has a PageRules, and a Scene in the view.
#ifndef INPUT_PAGE_H
#define INPUT_PAGE_H

#include "input/layout.h"
#include "sim/keys.h"
#include "sim/settings.h"

typedef struct Input Input;

typedef enum Page {
    PAGE_NONE,
    PAGE_TITLE,
    PAGE_BOARD, // Blitz and Zen
    PAGE_DUEL,
    PAGE_YARD,
    PAGE_RUNES,
    PAGE_RESULT,
    PAGE_PAUSE,
    // These open over the others.
    PAGE_TUNER,
    PAGE_OPTIONS,
    PAGE_SCORES,
    PAGE_REVIEW,
    PAGE_VIEWER, // the bar beneath a replay
    PAGE_COUNT
} Page;

typedef enum PointerPhase {
    POINTER_DOWN,
    POINTER_MOVE,
    POINTER_UP,
    POINTER_CANCEL, // the page or the focus went away in mid-drag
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

// Any of these may be NULL.
typedef struct PageRules {
    const char *name;                         // by which a mode asks for it
    Rect (*board_area)(const Layout *layout); // if not the usual one
    // `fresh` is false on the way back from pause or from a page that was opened over it.
    void (*enter)(Input *input, bool fresh);
    // Adds the controls as they are now. Called before each event and each frame.
    void (*list_controls)(Input *input);
    void (*use)(Input *input, int32_t control, int32_t value);
    // Gets what no control took.
    void (*pointer)(Input *input, const PointerEvent *event);
    // Has the first say, and returns whether it took the key. Every key that is down comes up
    // before the page is left.
    bool (*key)(Input *input, const KeyEvent *event);
    // After each step of the sim.
    void (*step)(Input *input);
} PageRules;

const PageRules *page_rules(Page page);

static inline bool key_means(const KeyEvent *event, Intent intent) {
    return (event->intents >> intent & 1U) != 0;
}

static inline bool key_presses(const KeyEvent *event, Intent intent) {
    return event->down && key_means(event, intent);
}

// The bound key, or Space or either Enter. A page that wants Space for itself asks for it first.
bool key_confirms(const KeyEvent *event);
// The way that the bound arrows, or the stick, point; y is down. Zero for any other key.
Point key_way(const KeyEvent *event);

#endif
