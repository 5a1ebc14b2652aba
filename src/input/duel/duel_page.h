// Duel: one hand on the board and one on the hero.
#ifndef INPUT_DUEL_DUEL_PAGE_H
#define INPUT_DUEL_DUEL_PAGE_H

#include "input/layout.h"
#include "input/page.h"

typedef struct DuelInput {
    int32_t ticks;
} DuelInput;

extern const PageRules duel_page;

// The room that the board has.
Rect duel_board_area(const Layout *layout);

#endif
