// What the board does when its move counter falls to zero. Only the board's own files use this.
#ifndef SIM_BOARD_REFRESH_H
#define SIM_BOARD_REFRESH_H

#include "sim/board/board.h"

void refresh_run(Board *board);
// The swaps and the lit specials no longer wait for one.
void refresh_forget_waiting(Board *board);
void refresh_shuffle_if_dead(Board *board);

#endif
