// A gem, and a whole board of them at rest: what a save, a replay's header or an undo step holds.
#ifndef SIM_BOARD_GEM_H
#define SIM_BOARD_GEM_H

#include "sim/basics.h"

enum {
    BOARD_SIDE_LEAST = 5,
    BOARD_SIDE_MOST = 12,
    COLOUR_COUNT = 7,
    GRID_TEXT_CAPACITY = BOARD_SIDE_MOST * (2 * BOARD_SIDE_MOST + 1),
};

typedef enum Special {
    SPECIAL_NONE,
    SPECIAL_ROW,
    SPECIAL_COLUMN,
    SPECIAL_BOMB,
    SPECIAL_PRISM,
} Special;

typedef struct Gem {
    uint8_t colour;  // 0 for `a`; means nothing in a prism
    uint8_t special; // a Special
} Gem;

typedef struct GemGrid {
    int32_t rows; // 0 for no board
    int32_t columns;
    Gem gems[BOARD_SIDE_MOST][BOARD_SIDE_MOST];
} GemGrid;

// Rows from the top, joined by "/", as in `board.cells`.
void gem_grid_to_text(const GemGrid *grid, char text[GRID_TEXT_CAPACITY]);
// NULL when the text is a board of a legal size that holds no match, and otherwise why it is not.
const char *gem_grid_from_text(const char *text, GemGrid *grid);

#endif
