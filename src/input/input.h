// Turns raw input into commands. It holds the interface's state (what is hovered, selected or being
// dragged), reads the sim, and never changes it.
#ifndef INPUT_INPUT_H
#define INPUT_INPUT_H

#include "formats/raw_input.h"
#include "input/board/board_page.h"
#include "input/controls.h"
#include "input/duel/duel_page.h"
#include "input/duel/yard_page.h"
#include "input/layout.h"
#include "input/menus/pause_page.h"
#include "input/menus/result_page.h"
#include "input/menus/scores_page.h"
#include "input/menus/viewer_page.h"
#include "input/options/options_page.h"
#include "input/runes/runes_page.h"
#include "input/title/title_page.h"
#include "input/tuner/tuner_page.h"
#include "sim/sim.h"

typedef enum Device { DEVICE_POINTER, DEVICE_KEYBOARD, DEVICE_PAD } Device;

// What a page asks of the program rather than of the sim. The program clears what it has done.
typedef struct Requests {
    bool quit;
    bool save_settings; // write the settings that have changed to the file in force
    int32_t watch_rank; // watch this round of the top ten, from 1
    int32_t steps;      // single steps to take while time stands still
} Requests;

struct Input {
    const Sim *sim;
    Layout layout;
    int32_t today; // YYYYMMDD

    Page page;
    Page overlay;
    int32_t openings; // the sim's, when the page was chosen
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
    int32_t slowdown; // time runs this many times slower, or at 0 not at all; 1 on each new page

    TitleInput title;
    BoardInput board;
    DuelInput duel;
    YardInput yard;
    RunesInput runes;
    PauseInput pause;
    ResultInput result;
    ScoresInput scores;
    TunerInput tuner;
    OptionsInput options;
    ViewerInput viewer;
};

void input_start(Input *input, const Sim *sim);
void input_handle(Input *input, const RawInput *raw);
// After each step of the sim.
void input_step(Input *input);
// After commands and events, to be on the page that is now called for. True if that is another.
bool input_follow(Input *input);
// Before a frame, so that the controls are as they should be drawn.
void input_list_controls(Input *input);
// Whether it has work to do in the next steps, and so needs them taken on time.
bool input_is_busy(const Input *input);

// For pages.
void input_send(Input *input, Command command);
void input_send_open(Input *input, ModeId mode);
void input_open_overlay(Input *input, Page overlay);
void input_close_overlay(Input *input);
// Whether the key or the button that is bound to it is down.
bool input_holds(const Input *input, Intent intent);
// Its key, or its button when the gamepad is in use: for prompts.
Key input_binding(const Input *input, Intent intent);
// The page that shows a mode being played.
Page input_mode_page(ModeId mode);

#endif
