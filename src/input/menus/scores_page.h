// The top ten of Blitz. Choosing a row asks to watch that round.
#ifndef INPUT_MENUS_SCORES_PAGE_H
#define INPUT_MENUS_SCORES_PAGE_H

#include "input/menus/sheet.h"
#include "input/page.h"
#include "sim/settings.h"

// A row's control has its rank as its id. The button beneath them comes after the last.
enum { SCORE_ROWS = 10 };

typedef struct ScoresInput {
    int32_t page_count; // the program says how many kinds of board have a list
    int32_t page;
} ScoresInput;

extern const PageRules scores_page;

Sheet scores_sheet(const Layout *layout);
// Whose list is the first page: that of the round just played, or else of the settings.
BoardKind scores_first_board(const Input *input);

#endif
