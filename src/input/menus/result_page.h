// The result of a round, and the review of one of its moves.
#ifndef INPUT_MENUS_RESULT_PAGE_H
#define INPUT_MENUS_RESULT_PAGE_H

#include "input/menus/sheet.h"
#include "input/page.h"
#include "sim/ticks.h"

typedef struct ResultInput {
    int32_t miss;  // the one that the review shows
    Tick age;      // of the popup
    int32_t skips; // counts the presses that hurry the popup
} ResultInput;

typedef enum ResultRow {
    RESULT_SCORE,
    RESULT_STATS,
    RESULT_PRIZE,
    RESULT_VERDICT,
    RESULT_MISS,
    RESULT_BUTTONS,
} ResultRow;

typedef struct ResultLayout {
    Sheet sheet;
    ResultRow rows[SHEET_ROW_CAPACITY];
} ResultLayout;

typedef struct ReviewLayout {
    Rect board;
    Rect heading;
    Rect played;
    Rect better;
    Rect arrows;
    Rect back;
} ReviewLayout;

extern const PageRules result_page;
extern const PageRules review_page;

ResultLayout result_layout(const Input *input);
ReviewLayout review_layout(const Layout *layout);

#endif
