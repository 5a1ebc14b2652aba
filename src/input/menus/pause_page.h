// The menu of a paused round.
#ifndef INPUT_MENUS_PAUSE_PAGE_H
#define INPUT_MENUS_PAUSE_PAGE_H

#include "input/menus/sheet.h"
#include "input/page.h"

typedef struct PauseInput {
    bool confirming; // a Zen game may be hours old, so ending it takes two presses
} PauseInput;

extern const PageRules pause_page;

// A row for each button.
Sheet pause_sheet(const Layout *layout);

#endif
