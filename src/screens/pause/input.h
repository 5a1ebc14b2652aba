// The menu of a paused round.
#ifndef SCREENS_PAUSE_INPUT_H
#define SCREENS_PAUSE_INPUT_H

#include "ui/input.h"

typedef struct PauseInput {
    bool confirming; // a Zen game may be hours old, so ending it takes two presses
} PauseInput;

#define pause_input(input) INPUT_STATE(PauseInput, input, SCREEN_PAUSE)

// A row for each button.
DialogLayout pause_layout(const Layout *layout);

#endif
