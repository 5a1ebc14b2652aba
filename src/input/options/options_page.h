// The options: four tabs of settings, each saved as soon as it is let go of.
#ifndef INPUT_OPTIONS_OPTIONS_PAGE_H
#define INPUT_OPTIONS_OPTIONS_PAGE_H

#include "input/menus/sheet.h"
#include "input/options/bindings.h"
#include "input/options/setting_control.h"
#include "sim/ticks.h"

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

extern const PageRules options_page;

Sheet options_sheet(const Layout *layout);
// SETTING_FIRST_KEY or SETTING_FIRST_BUTTON on a tab of bindings, and SETTING_COUNT on the others.
SettingId options_first_binding(OptionsTab tab);
// Whether Escape cancels the wait for this setting's key, rather than being bound to it.
bool options_escape_cancels(SettingId id);

#endif
