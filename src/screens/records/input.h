// The player's bests and totals on the first page, and their achievements on the others.
#pragma once

#include "ui/input.h"

enum { PAGE_ACHIEVEMENTS = 10, PAGE_COUNT = 1 + ACHIEVEMENT_COUNT / PAGE_ACHIEVEMENTS };

typedef struct RecordsInput {
    int32_t page;
    uint32_t fresh; // the achievements that were unseen when it opened
} RecordsInput;

#define records_input(input) INPUT_STATE(RecordsInput, input, SCREEN_RECORDS)

typedef enum RecordsRow { RECORDS_TABS, RECORDS_PAGE, RECORDS_BACK, RECORDS_ROW_COUNT } RecordsRow;

DialogLayout records_layout(const Layout *layout);
