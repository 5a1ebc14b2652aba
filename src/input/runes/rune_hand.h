// The rune being carried, by the pointer or by the cursor alike.
#ifndef INPUT_RUNES_RUNE_HAND_H
#define INPUT_RUNES_RUNE_HAND_H

#include "input/page.h"
#include "sim/runes/tablet.h"

typedef struct RuneHand {
    int32_t id; // 0 when empty
    int32_t turns;
    Cell grip;       // the cell of the turned shape that it is held by
    bool by_pointer; // else it goes from cell to cell
    bool over_inventory;
} RuneHand;

// `grip` is a cell of the rune as it lies now. It is then held over the page's cursor.
void rune_hand_lift(Input *input, const ShelfRune *rune, Cell grip);
// The same for a rune on the tablet, by its cell under the cursor.
void rune_hand_lift_at_cursor(Input *input, const ShelfRune *rune);
// Sends a hover unless the sim has this one already. Lets go of a rune that has left the table.
void rune_hand_aim(Input *input);
void rune_hand_turn(Input *input, int32_t turns);

// Each of these empties the hand, and does nothing if it is empty.
void rune_hand_drop(Input *input);
void rune_hand_put_away(Input *input);
void rune_hand_put_back(Input *input);

#endif
