// The Daily's calendar, from which today's board is played.
#pragma once

#include "ui/input.h"

typedef struct DailyInput {
    int32_t months_back;
} DailyInput;

#define daily_input(input) INPUT_STATE(DailyInput, input, SCREEN_DAILY)

typedef enum DailyRow {
    DAILY_STREAK,
    DAILY_MONTH,
    DAILY_DAYS,
    DAILY_MEDALS,
    DAILY_NOTE,
    DAILY_BUTTONS,
    DAILY_ROW_COUNT
} DailyRow;

DialogLayout daily_layout(const Layout *layout);
