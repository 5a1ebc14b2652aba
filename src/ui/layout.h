// The window's shape, and the game's one set of spacings. Sizes are written for a 1280x720 window
// and scaled from there; none depends on a font or a picture.
#pragma once

#include "base/geometry.h"
#include "match/match.h"

enum {
    SPACE_TINY = 4,
    SPACE_SMALL = 8,
    SPACE_MEDIUM = 16,
    SPACE_LARGE = 24,
    SPACE_HUGE = 40,
    BUTTON_HEIGHT = 52,
};

// Whatever the window, at least this much of it is there to lay out in, before scaling.
enum {
    LANDSCAPE_WIDTH = 1160,
    LANDSCAPE_HEIGHT = 720,
    PORTRAIT_WIDTH = 720,
    PORTRAIT_HEIGHT = 860
};

typedef struct Layout {
    Rect window;
    bool portrait;
    int32_t scale; // in thousandths
} Layout;

Layout layout_for(int32_t width, int32_t height);
// The shapes of a phone's screen, upright and on its side.
bool layout_is_tall(const Layout *layout);
bool layout_is_long(const Layout *layout);
// A size in this window's pixels; never 0 unless `size` is.
int32_t layout_px(const Layout *layout, int32_t size);
// A box of that size, before scaling, in the middle of the window.
Rect layout_centred(const Layout *layout, int32_t width, int32_t height);

// Square cells, from the top left corner of cell 0,0.
typedef struct CellGrid {
    Point origin;
    int32_t side; // even, so that each cell has a whole middle
} CellGrid;

// Any point has a cell, which may be negative.
Cell cell_grid_cell(CellGrid grid, Point point);
Rect cell_grid_rect(CellGrid grid, Cell cell);
// The largest that holds that many cells in the middle of `box`, with a side of at most `side_max`.
CellGrid cell_grid_fit(int32_t rows, int32_t columns, Rect box, int32_t side_max);

// The dialog that menus stand on: a heading, and rows beneath it.

enum { DIALOG_ROW_CAPACITY = 16 };

typedef struct DialogLayout {
    Rect whole;
    Rect heading;
    Rect rows[DIALOG_ROW_CAPACITY];
    int32_t row_count;
} DialogLayout;

// In the middle of the window, as high as its rows need. The sizes are before scaling.
DialogLayout dialog_layout(const Layout *layout, int32_t width, const int32_t *row_heights,
                           int32_t row_count);
// The bottom of a row, for buttons that stand a little apart from the rows above.
Rect dialog_button_row(const Layout *layout, Rect row);
