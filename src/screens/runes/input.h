// The rune screen: where everything is, and carrying runes between the inventory and the tablet.
#pragma once

#include "sim/runes/tablet.h"
#include "ui/input.h"

typedef struct RunesLayout {
    Rect heading;
    Rect totals;
    Rect status; // a line under the tablet
    Rect hints;
    Rect buttons;
    Rect altar; // the room that the tablet stands in
    CellGrid tablet;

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
    CellGrid stone;
    Rect name;
    Rect effect;
} RuneTile;

RunesLayout runes_layout(const Layout *layout, const RuneBoard *runes);
// `index` is into the shelf, and `scroll` is in pixels.
RuneTile runes_tile(const RunesLayout *layout, const RuneBoard *runes, int32_t index,
                    int32_t scroll);
// The part of the bar that is dragged.
Rect runes_thumb(const RunesLayout *layout, int32_t scroll);

// The rune being carried, by the pointer or by the cursor alike.
typedef struct CarriedRune {
    int32_t id; // 0 when empty
    int32_t turns;
    Cell grip;       // the cell of the turned shape that it is held by
    bool by_pointer; // else it goes from cell to cell
    bool over_inventory;
} CarriedRune;

// Where the keyboard or the gamepad is.
typedef enum RunesZone { ZONE_INVENTORY, ZONE_TABLET, ZONE_BUTTONS, ZONE_COUNT } RunesZone;

typedef struct RunesInput {
    CarriedRune carried;
    RunesZone zone;
    Cell cursor;    // on the tablet; under the pointer, it may be off it
    int32_t tile;   // the keyboard's, in the inventory
    int32_t scroll; // read it through runes_scroll

    Point pressed_at;
    bool travelled; // the pointer has left `pressed_at`, so that letting go drops the rune
    bool on_bar;    // the scroll bar is being dragged
} RunesInput;

#define runes_input(input) INPUT_STATE(RunesInput, input, SCREEN_RUNES)

RunesLayout runes_screen_layout(const Input *input);
// In pixels, and within what the inventory needs now.
int32_t runes_scroll(const Input *input);
// The rune that the pointer or the cursor is on, or NULL.
const ShelfRune *runes_pointed(const Input *input);
