// What each of the board's events looks and sounds like.
#ifndef VIEW_BOARD_BOARD_FLOURISHES_H
#define VIEW_BOARD_BOARD_FLOURISHES_H

#include "match/events.h"
#include "view/scene.h"

void board_flourish(View *view, const BoardEvent *event);

#endif
