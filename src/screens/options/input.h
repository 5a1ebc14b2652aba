// The options: four tabs of settings, each saved as soon as it is let go of.
//
// A key or a button is rebound so that no screen is left with two meanings for one, and the menus
// can always be worked.
#pragma once

#include "sim/keys.h"
#include "sim/settings.h"
#include "sim/ticks.h"
#include "ui/input.h"

// One device's keys, by Intent.
typedef struct Bindings {
    Key keys[INTENT_COUNT];
} Bindings;

typedef enum Rebinding {
    REBINDING_DONE,
    REBINDING_SWAPPED, // what had the key now has the old one
    REBINDING_TAKEN,   // what had the key now has none, since the old one would clash too
    REBINDING_REFUSED, // the menus need that key, or need this one bound; nothing changed
} Rebinding;

// `first` is SETTING_FIRST_KEY or SETTING_FIRST_BUTTON.
Bindings bindings_of(const Settings *settings, SettingId first);
// The first other intent that has `key` on a screen where `intent` counts, or INTENT_COUNT.
Intent bindings_rival(const Bindings *bindings, Intent intent, Key key);
Rebinding bindings_assign(Bindings *bindings, Intent intent, Key key);

typedef enum OptionsTab {
    OPTIONS_TAB_GAME,
    OPTIONS_TAB_DISPLAY,
    OPTIONS_TAB_KEYBOARD,
    OPTIONS_TAB_PAD,
    OPTIONS_TAB_COUNT
} OptionsTab;

typedef enum OptionsRow {
    OPTIONS_ROW_TABS,
    OPTIONS_ROW_BODY,
    OPTIONS_ROW_HELP,
    OPTIONS_ROW_BUTTONS,
    OPTIONS_ROW_COUNT
} OptionsRow;

enum {
    OPTIONS_FIRST_TAB = FIRST_OTHER_CONTROL,
    OPTIONS_RESET = OPTIONS_FIRST_TAB + OPTIONS_TAB_COUNT,
    OPTIONS_DONE,
    LISTEN_TICKS = 5 * TICKS_PER_SECOND,
};

// How the last rebinding went, shown while its control has the focus.
typedef struct RebindingNote {
    int32_t control;
    Rebinding outcome;
    Intent rival;
} RebindingNote;

typedef struct OptionsInput {
    OptionsTab tab;
    bool unsaved;
    int32_t listening;    // the control that waits for a key, or NO_CONTROL
    int32_t listen_ticks; // left until it gives up, which is how a gamepad cancels
    Key caught;           // still down since it was bound, so that it does not act yet
    RebindingNote note;
} OptionsInput;

#define options_input(input) INPUT_STATE(OptionsInput, input, SCREEN_OPTIONS)

DialogLayout options_layout(const Layout *layout);
// SETTING_FIRST_KEY or SETTING_FIRST_BUTTON on a tab of bindings, and SETTING_COUNT on the others.
SettingId options_first_binding(OptionsTab tab);
// Whether Escape cancels the wait for this setting's key, rather than being bound to it.
bool options_escape_cancels(SettingId id);
