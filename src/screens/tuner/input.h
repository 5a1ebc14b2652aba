// The carousel's tuner: a slider for each number, and handles to drag, over the running title.
#pragma once

#include "sim/settings.h"
#include "ui/input.h"

// The numbers of [carousel] and then its one switch, which are together in the table.
enum {
    TUNED_FIRST = SETTING_GAME_START_X,
    TUNED_COUNT = SETTING_CARD_CROP - SETTING_GAME_START_X + 1,
};

typedef enum Handle { HANDLE_GAME, HANDLE_MEMBER, HANDLE_UP, HANDLE_NONE } Handle;

typedef struct TunerLayout {
    Rect panel; // down the left, or in portrait along the bottom
    Rect heading;
    Rect rows[TUNED_COUNT];
    Rect help;
    Rect path;
    Rect buttons;
    Rect stage; // where handles can be seen and reached
} TunerLayout;

typedef struct Handles {
    Point at[HANDLE_NONE];    // `up` is an arrow from the game lane's start
    bool pinned[HANDLE_NONE]; // it is off the stage, so it waits at the edge
} Handles;

TunerLayout tuner_layout(const Layout *layout);
Handles tuner_handles(const Layout *layout, const Settings *settings);
Handle tuner_handle_at(const Layout *layout, const Settings *settings, Point point);
// The setting for its x; the one for its y is the next.
SettingId tuner_handle_setting(Handle handle);

enum { TUNER_SAVE = FIRST_OTHER_CONTROL, TUNER_RESET, TUNER_CLOSE };

typedef struct TunerInput {
    Handle dragged;
    Point grip; // from the pointer to the handle, so that taking hold of it does not move it
} TunerInput;

#define tuner_input(input) INPUT_STATE(TunerInput, input, SCREEN_TUNER)
