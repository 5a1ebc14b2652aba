// The board in play, in Blitz, Zen and Duel. The sim's tweens carry the gems; all that is here is
// for show: pops, bounces, the pull of a drag and the hint.
#ifndef VIEW_BOARD_BOARD_VIEW_H
#define VIEW_BOARD_BOARD_VIEW_H

#include "view/board/board_art.h"
#include "view/eased.h"

typedef struct CellLook {
    Eased bounce; // 1 on landing, dying away
    Eased shrink; // 1 as a gem appears, and 0 when it is whole
    Cell origin;  // before the last shuffle

    Gem popped; // the gem last removed from here
    Cell popped_towards;
    Eased pop; // its life: from 1 to 0
} CellLook;

typedef struct BoardView {
    CellLook cells[BOARD_SIDE_MAX][BOARD_SIDE_MAX];
    Eased scatter; // from 1 to 0 as a shuffle settles
    Eased pull_x, pull_y;
    Cell pulled;
    Swap dragged_swap;
    float head_start; // how far that swap's gems had been pulled
    Eased cursor_row, cursor_column;
    Eased lift;  // of the selected gem
    Eased nudge; // of the hint's gems
    bool hinting;
    int32_t hints_asked;
    bool selected;
} BoardView;

// A scene with a board calls these from its own.
void board_view_enter(View *view);
void board_view_observe(View *view);
void board_view_draw(View *view);
bool board_view_is_moving(const View *view);

#endif
