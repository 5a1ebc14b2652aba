// What the board does when its move counter falls to zero. Only the board's own files use this.
#ifndef SIM_BOARD_REFRESH_H
#define SIM_BOARD_REFRESH_H

#include "sim/board/board.h"

void refresh_run(Board *board);
void refresh_shuffle_if_dead(Board *board);

#endif
