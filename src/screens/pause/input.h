// The menu of a paused round.
#pragma once

#include "ui/input.h"

typedef struct PauseInput {
    bool confirming; // a Zen game may be hours old, so ending it takes two presses
} PauseInput;

#define pause_input(input) INPUT_STATE(PauseInput, input, SCREEN_PAUSE)

// A row for each button.
DialogLayout pause_layout(const Input *input);
