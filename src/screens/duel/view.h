// Duel: the arena beside the board.
#pragma once

#include "screens/shared/arena/arena_view.h"
#include "screens/shared/board_view.h"

typedef struct DuelView {
    BoardView board; // first, where board_view() finds it
    ArenaView arena;
} DuelView;

#define duel_view(view) VIEW_STATE(DuelView, view, SCREEN_DUEL)
