// The player's input on the board: a swap by drag, by two clicks or by cursor, and the hint. A
// screen that shows the board starts its state with a BoardInput, and passes its events on to
// these.
#pragma once

#include "sim/board.h"
#include "sim/command.h"
#include "ui/input.h"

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
    int32_t undos_advised; // in place of a hint
    int32_t hints_asked;
    Tick idle_ticks;
} BoardInput;

// Of the open mode's screen.
#define board_input(input) INPUT_STATE(BoardInput, input, (input)->base)

void board_input_enter(Input *input, bool fresh);
void board_input_pointer(Input *input, const PointerEvent *event);
bool board_input_key(Input *input, const KeyEvent *event);
void board_input_step(Input *input);
bool board_input_is_busy(const Input *input);

void board_input_hint(Input *input);
void board_input_undo(Input *input);

// Where the board is, and what stands around it in Blitz and Zen.
typedef struct BoardPlace {
    Rect cells;    // all of them together
    int32_t side;  // of one
    int32_t frame; // the width of the frame around them
} BoardPlace;

typedef struct RoundLayout {
    Rect board;
    Rect heading; // without height where there is no room for one
    Rect score;
    Rect dial; // the clock, or the level
    Rect meters;
    Rect tip;
    Rect buttons;
} RoundLayout;

RoundLayout round_layout(const Layout *layout);

// The largest board of that size that fits the area with its frame, in the middle of it.
BoardPlace board_place_in(Rect area, int32_t rows, int32_t columns);
// Of the sim's board, on the screen of its mode.
BoardPlace board_place(const Layout *layout, const Sim *sim);
// False if the point is off the board.
bool board_cell_at(BoardPlace place, Point point, Cell *cell);
Rect board_cell_rect(BoardPlace place, Cell cell);
