// The yard: the arena, with a small board in its corner while the foe is a monster.
#pragma once

#include "screens/shared/arena/arena_view.h"
#include "screens/shared/board_view.h"

typedef struct YardView {
    BoardView board; // first, where board_view() finds it; nothing in it moves
    ArenaView arena;
} YardView;

#define yard_arena(view) (&VIEW_STATE(YardView, view, SCREEN_YARD)->arena)
