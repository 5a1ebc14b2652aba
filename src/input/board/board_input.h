// The hand on the board: a swap by drag, by two clicks, or by cursor; and the hint. Blitz, Zen and
// Duel pass their events on to this.
#ifndef INPUT_BOARD_BOARD_INPUT_H
#define INPUT_BOARD_BOARD_INPUT_H

#include "input/board/board_layout.h"
#include "input/page.h"
#include "sim/board.h"

typedef struct BoardInput {
    Cell cursor;   // also the gem that is selected or dragged
    bool selected; // the next neighbour that is chosen swaps with it
    bool steered;  // by keys or a gamepad since the last click, so it is worth showing
    bool dragging;
    bool deselects; // letting go without a drag drops the selection
    Point grabbed_at;
    Point pull; // along one axis, in thousandths of a cell

    Command held; // a swap or an undo that waits for gems to land
    Tick held_ticks;

    bool hint_wanted; // it was asked for, and waits for a pause in play
    bool hinting;
    Swap hint;
    int32_t hints_asked;
    Tick idle_ticks;
} BoardInput;

void board_input_enter(Input *input, bool fresh);
void board_input_pointer(Input *input, const PointerEvent *event);
bool board_input_key(Input *input, const KeyEvent *event);
void board_input_step(Input *input);

void board_input_hint(Input *input);
void board_input_undo(Input *input);

#endif
