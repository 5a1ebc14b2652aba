// Carrying runes between the inventory and the tablet. This only says where the rune in hand is;
// whether it fits there is for the sim to answer.
#ifndef INPUT_RUNES_RUNES_PAGE_H
#define INPUT_RUNES_RUNES_PAGE_H

#include "input/page.h"
#include "input/runes/rune_hand.h"
#include "input/runes/runes_layout.h"

// Where the keyboard or the gamepad is.
typedef enum RunesZone { ZONE_INVENTORY, ZONE_TABLET, ZONE_BUTTONS, ZONE_COUNT } RunesZone;

typedef struct RunesInput {
    RuneHand hand;
    RunesZone zone;
    Cell cursor;    // on the tablet; under the pointer, it may be off it
    int32_t tile;   // the keyboard's, in the inventory
    int32_t scroll; // read it through runes_page_scroll

    Point pressed_at;
    bool travelled; // the pointer has left `pressed_at`, so that letting go drops the rune
    bool on_bar;    // the scroll bar is being dragged
} RunesInput;

extern const PageRules runes_page;

RunesLayout runes_page_layout(const Input *input);
// In pixels, and within what the inventory needs now.
int32_t runes_page_scroll(const Input *input);
void runes_page_scroll_to(Input *input, int32_t scroll);
// The rune that the pointer or the cursor is on, or NULL.
const ShelfRune *runes_page_pointed(const Input *input);
// The same, but only among the tiles.
const ShelfRune *runes_page_tile(const Input *input);

// For runes_page.c.
// Puts the cursor on a tile, and scrolls that into snapshot.
void runes_choose_tile(Input *input, int32_t index);
void runes_pointer(Input *input, const PointerEvent *event);
bool runes_key(Input *input, const KeyEvent *event);

#endif
