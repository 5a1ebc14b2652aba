// Where everything on the rune screen is, for both hit tests and drawing.
#ifndef INPUT_RUNES_RUNES_LAYOUT_H
#define INPUT_RUNES_RUNES_LAYOUT_H

#include "input/layout.h"
#include "sim/runes/tablet.h"

// Square cells, from the top left corner of cell 0,0.
typedef struct Lattice {
    Point origin;
    int32_t side; // even, so that each cell has a whole middle
} Lattice;

typedef struct RunesLayout {
    Rect heading;
    Rect totals;
    Rect status; // a line under the tablet
    Rect prompts;
    Rect buttons;
    Rect altar; // the room that the tablet stands in
    Lattice tablet;

    Rect inventory;
    Rect caption;
    Rect list; // the part of the tiles that shows
    Rect bar;
    int32_t columns;
    int32_t gap;
    int32_t pitch; // from one row of tiles to the next
    int32_t scroll_max;
} RunesLayout;

// A rune's place in the inventory, which it keeps while it is on the tablet.
typedef struct RuneTile {
    Rect rect;
    Lattice stone;
    Rect name;
    Rect effect;
} RuneTile;

// Any point has a cell, which may be negative.
Cell lattice_cell(Lattice lattice, Point point);
Rect lattice_rect(Lattice lattice, Cell cell);
// The largest that holds `shape` in the middle of `box`, with a side of at most `side_most`.
Lattice lattice_fit(const Shape *shape, Rect box, int32_t side_max);

RunesLayout runes_layout(const Layout *layout, const RuneBoard *runes);
// `index` is into the shelf, and `scroll` is in pixels.
RuneTile runes_tile(const RunesLayout *layout, const RuneBoard *runes, int32_t index,
                    int32_t scroll);
// The part of the bar that is dragged.
Rect runes_thumb(const RunesLayout *layout, int32_t scroll);

#endif
