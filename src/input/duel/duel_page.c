#include "input/duel/duel_page.h"

#include "input/input.h"

const PageRules duel_page = {0};

Rect duel_board_area(const Layout *layout) {
    return layout->window;
}
