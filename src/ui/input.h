// Turns raw input into commands. It holds the interface's state (what is hovered, selected or being
// dragged), reads the sim, and never changes it.
#pragma once

#include "formats/raw_input.h"
#include "formats/records.h"
#include "sim/sim.h"
#include "ui/controls.h"

typedef enum Device { DEVICE_POINTER, DEVICE_KEYBOARD, DEVICE_PAD } Device;

// What a screen asks of the program rather than of the sim. The program clears what it has done.
typedef struct Requests {
    bool quit;
    bool files;            // show the page's list of what can be downloaded
    bool save_settings;    // write the settings that have changed to the file in force
    bool save_carousel;    // the same for [carousel], which the above leaves alone
    int32_t watch_rank;    // watch this round, from 1,
    BoardKind watch_board; // of this top ten
    int32_t watch_stage;   // watch the best round of this stage of the open course, from 1
    int32_t steps;         // single steps to take while time stands still
    bool saw_achievements;
} Requests;

enum { INPUT_STATE_BYTES = 8192 }; // of all the screens together

// It must not move once started. A copy shares the screens' states, and so is good for listing the
// controls in another layout and drawing them, but not for handling events.
struct Input {
    const Screen *const *screens; // by ScreenId
    const Scores *scores;         // set by the program; NULL where there are none to show
    const Records *records;       // likewise. No control may depend on them: a replay has none
    bool journey_begun;           // set by the program; it only changes a label
    bool in_page;                 // likewise: in a browser, Quit is Files
    bool by_touch;                // likewise: the pointer is a finger, so prompts name no keys
    const Sim *sim;
    Layout layout;
    int32_t today; // YYYYMMDD

    ScreenId screen; // the one that gets the events
    ScreenId base;   // the open mode's
    ScreenId overlay;
    int32_t openings; // the sim's, when the screen was chosen
    Controls controls;
    int32_t focus_beneath; // to go back to when the overlay closes

    Device device; // the one last touched
    Point pointer;
    bool pointer_held;
    bool sliding;
    bool held[KEY_COUNT];
    Key repeating;
    Tick next_repeat;

    CommandList commands; // the program applies these, and empties the list
    Requests requests;
    int32_t slowdown; // time runs this many times slower, or at 0 not at all; 1 on each new screen

    void *states[SCREEN_COUNT]; // into `storage`; read them through INPUT_STATE
    max_align_t storage[INPUT_STATE_BYTES / sizeof(max_align_t)];
};

// A screen's own state, const if `input` is.
#define INPUT_STATE(Type, input, id) \
    _Generic((input), Input *: (Type *)(input)->states[id], const Input *: (const Type *)(input)->states[id])

void input_start(Input *input, const Sim *sim, const Screen *const *screens);
// For an input that stays on one screen, and is never made to follow the sim.
void input_start_on(Input *input, const Sim *sim, const Screen *const *screens, ScreenId screen);
void input_handle(Input *input, const RawInput *raw);
// After each step of the sim.
void input_step(Input *input);
// After commands and events, to be on the screen that is now called for. True if that is another.
bool input_follow(Input *input);
// Before a frame, so that the controls are as they should be drawn.
void input_list_controls(Input *input);
// Whether it has work to do in the next steps, and so needs them taken on time.
bool input_is_busy(const Input *input);

// For screens.
void input_send(Input *input, Command command);
void input_send_open(Input *input, ModeId mode);
// Named for `sim->parent`, which it is to open.
Control input_leave_button(const Input *input, int32_t id);
void input_open_overlay(Input *input, ScreenId overlay);
void input_close_overlay(Input *input);
// Whether the key or the button that is bound to it is down.
bool input_holds(const Input *input, Intent intent);
// Its key, or its button when the gamepad is in use: for hints.
Key input_binding(const Input *input, Intent intent);

static inline bool input_is_touched(const Input *input) {
    return input->by_touch && input->device == DEVICE_POINTER;
}

static inline const Screen *input_screen(const Input *input) {
    return input->screens[input->screen];
}
