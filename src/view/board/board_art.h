// How a board and its gems look, for the board in play and the still ones of the review.
#ifndef VIEW_BOARD_BOARD_ART_H
#define VIEW_BOARD_BOARD_ART_H

#include "gfx/canvas.h"
#include "input/board/board_layout.h"
#include "sim/board.h"
#include "view/scene.h"

Vec cell_centre(BoardPlace place, Cell cell);
Rect swap_rect(BoardPlace place, Swap swap);
// White for a prism.
Colour gem_tint(Gem gem);

// The frame and the empty cells. `glow` lights the frame, unless it is all zeros.
void draw_board_frame(View *view, BoardPlace place, Colour glow);
// `side` is a cell's.
void draw_gem(View *view, Gem gem, int32_t side, Pose pose);
// A lit outline around some cells, to go beneath their gems.
void draw_cell_outline(View *view, BoardPlace place, Rect cells, Colour colour);
void draw_swap_outline(View *view, BoardPlace place, Swap swap, Colour colour);
// A badge where the swap's cells meet, with `art` turned to lie along them.
void draw_swap_badge(View *view, BoardPlace place, Swap swap, const char *art, Colour colour);

#endif
