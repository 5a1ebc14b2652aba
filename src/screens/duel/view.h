// Duel: the arena beside the board.
#ifndef SCREENS_DUEL_VIEW_H
#define SCREENS_DUEL_VIEW_H

#include "screens/shared/arena/arena_view.h"
#include "screens/shared/board_view.h"

typedef struct DuelView {
    BoardView board; // first, where board_view() finds it
    ArenaView arena;
} DuelView;

#define duel_view(view) VIEW_STATE(DuelView, view, SCREEN_DUEL)

#endif
