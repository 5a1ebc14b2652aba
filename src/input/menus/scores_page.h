// The top ten of Blitz. Choosing a row asks to watch that round.
#ifndef INPUT_MENUS_SCORES_PAGE_H
#define INPUT_MENUS_SCORES_PAGE_H

#include "input/menus/sheet.h"
#include "input/page.h"

// A row's control has its rank as its id. The button beneath them comes after the last.
enum { SCORE_ROWS = 10 };

extern const PageRules scores_page;

Sheet scores_sheet(const Layout *layout);

#endif
