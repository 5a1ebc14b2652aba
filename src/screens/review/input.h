// The review of one move of the round just played.
#pragma once

#include "ui/input.h"

typedef struct ReviewInput {
    int32_t miss;  // the one that it shows
    int32_t plays; // counts the times that a move was asked to be played out
    bool better;   // which move that last was
} ReviewInput;

#define review_input(input) INPUT_STATE(ReviewInput, input, SCREEN_REVIEW)

typedef struct ReviewLayout {
    Rect board;
    Rect heading;
    Rect played;
    Rect better;
    Rect arrows;
    Rect back;
} ReviewLayout;

ReviewLayout review_layout(const Layout *layout);
