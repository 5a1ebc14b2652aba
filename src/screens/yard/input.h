// The yard's controls. The arrows or the d-pad move among them, and the hero has its usual keys.
#pragma once

#include "screens/shared/hero_input.h"

typedef struct YardInput {
    HeroControls controls;
    int32_t speed;     // from 0, which is full speed
    int32_t own_input; // which of the designer's own the Press button gives
} YardInput;

#define yard_input(input) INPUT_STATE(YardInput, input, SCREEN_YARD)

enum {
    YARD_WEAPON = HERO_BUTTON_END,
    YARD_STANCE,
    YARD_GAIT,
    YARD_OWN_INPUT,
    YARD_PRESS,
    YARD_SPEED,
    YARD_STEP,
    YARD_STRIKE,
    YARD_RESET,
    YARD_PAUSE,
    YARD_FOE,
};

enum { YARD_ROW_COUNT = 8 };

typedef struct YardLayout {
    Rect arena;
    Rect timeline;
    Rect explanation;          // of the last press
    Rect rows[YARD_ROW_COUNT]; // of controls
} YardLayout;

YardLayout yard_layout(const Layout *layout);
