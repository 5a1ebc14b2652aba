// The buttons, switches and sliders of a screen. The screen lists them; this gives them all the
// same manners under the pointer, the keyboard and the gamepad.
#pragma once

#include "ui/screen.h"

// A screen's ids are above 0, and stay the same from one listing to the next.
enum { NO_CONTROL = 0, CONTROL_CAPACITY = 96, CONTROL_TEXT_CAPACITY = 48 };

typedef enum ControlKind {
    CONTROL_BUTTON, // gives its own `value`
    CONTROL_SWITCH, // gives the opposite of `value`
    CONTROL_SLIDER, // gives a value from `least` to `most`, in whole steps
    CONTROL_CHOICE, // gives the next or the previous value from `least` to `most`, going round
    CONTROL_AREA,   // a button that the screen draws for itself
} ControlKind;

typedef struct Control {
    int32_t id;
    ControlKind kind;
    Rect rect;
    const char *label;                // marked with N_, or NULL
    const char *icon;                 // a name under assets/art/icons, or NULL
    char text[CONTROL_TEXT_CAPACITY]; // the value in words, shown on the right; marked with N_
    const char *badge; // a word on its corner, for what is new or unfinished; or NULL
    bool primary;      // the one to press; it has the focus first
    bool selected;     // shown as the current one of several
    bool disabled;
    bool label_as_is; // not translated, as with a word of a file
    bool text_as_is;
    bool pointer_only; // the focus passes it by, as where the arrows play the board
    int32_t value;
    int32_t min;
    int32_t max;
    int32_t step;
} Control;

typedef struct Controls {
    Control items[CONTROL_CAPACITY];
    int32_t count;
    int32_t hover;   // under the pointer
    int32_t focus;   // where the keyboard and the gamepad are
    int32_t pressed; // held down by the pointer
    int32_t last_used;
    int32_t uses; // counts each use, so that the view can answer it
} Controls;

void controls_add(Controls *controls, Control control);
void controls_add_all(Controls *controls, const Control *items, int32_t count);
// Side by side, each with an equal share of `row`.
void controls_add_row(Controls *controls, const Control *items, int32_t count, Rect row,
                      int32_t gap);
// NULL if the screen has none with that id.
const Control *controls_find(const Controls *controls, int32_t id);
// The one to show as ready to be used: hovered or focused, by the device last touched.
int32_t controls_lit(const Input *input);
bool controls_lit_within(const Input *input, Rect box);
// Where a slider's knob runs, or a choice's arrows sit.
Rect control_track(const Control *control);

// For input.c. The first two say whether a control took the event.
bool controls_pointer(Input *input, const PointerEvent *event);
bool controls_key(Input *input, const KeyEvent *event);
void controls_keep_focus(Controls *controls);

// A setting as a control, for the options and the tuner.

// A setting's control has the id after the setting's own. A screen's other ids start here.
enum { FIRST_OTHER_CONTROL = SETTING_COUNT + 1 };

static inline int32_t control_of_setting(SettingId id) {
    return (int32_t)id + 1;
}

// SETTING_COUNT if that control is not a setting's.
static inline SettingId setting_of_control(int32_t control) {
    return control > NO_CONTROL && control < FIRST_OTHER_CONTROL ? (SettingId)(control - 1)
                                                                 : SETTING_COUNT;
}

// Of the kind, range and text that the table of settings implies. The screen gives it a place.
Control setting_control(const Settings *settings, SettingId id);
// Sends the `set` command for a setting that is not text, unless it has that value already.
void setting_send(Input *input, SettingId id, int32_t value);
