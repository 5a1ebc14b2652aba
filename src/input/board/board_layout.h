// Where the board is, and what stands around it in Blitz and Zen.
#ifndef INPUT_BOARD_BOARD_LAYOUT_H
#define INPUT_BOARD_BOARD_LAYOUT_H

#include "input/layout.h"
#include "sim/command.h"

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

#endif
