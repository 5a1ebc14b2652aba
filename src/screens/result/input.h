// The result of a round.
#pragma once

#include "sim/ticks.h"
#include "ui/input.h"

typedef struct ResultInput {
    Tick age;           // of the popup
    int32_t skips;      // counts the presses that hurry the popup
    Point opened_under; // where the pointer was
} ResultInput;

#define result_input(input) INPUT_STATE(ResultInput, input, SCREEN_RESULT)

typedef enum ResultRow {
    RESULT_STARS,
    RESULT_SCORE,
    RESULT_GOALS,
    RESULT_STATS,
    RESULT_PRIZE,
    RESULT_OFFERS,
    RESULT_UNUSED_RUNES,
    RESULT_VERDICT,
    RESULT_MISSES, // side by side
    RESULT_BUTTONS,
} ResultRow;

typedef struct ResultLayout {
    DialogLayout dialog;
    ResultRow rows[DIALOG_ROW_CAPACITY];
} ResultLayout;

ResultLayout result_layout(const Input *input);
// One of those in the row RESULT_MISSES.
Rect result_miss_box(const Input *input, Rect row, int32_t index);
// One of `count` in the row RESULT_OFFERS, beneath its caption.
Rect result_offer_box(const Layout *layout, Rect row, int32_t index, int32_t count);
