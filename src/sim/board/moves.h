// The move counter and its tweens. Only the board's own files use this.
#ifndef SIM_BOARD_MOVES_H
#define SIM_BOARD_MOVES_H

#include "sim/board/board.h"

// The gem that is now in `to` counts as moving at once, and sets off from `from` after `wait`.
void moves_start(Board *board, MoveReason reason, Cell from, Cell to, Tick wait);
// Takes in the gems that the motion's last step brought. True when the counter fell to zero.
bool moves_arrive(Board *board);
// For when the tweens have been cleared.
void moves_forget(Board *board);
uint64_t moves_digest(const Board *board);

#endif
