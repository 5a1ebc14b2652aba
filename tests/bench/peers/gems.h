// Reads an 8x8 board off the screen, and finds a swap that matches, in the same way for every game.
#pragma once

#include "desk.h"
#include "match/bitboard.h"
#include "screens/shared/board_input.h"

enum { GEMS_SIDE = 8, CHANNELS = 3 };

typedef struct Tint {
    int32_t channels[CHANNELS];
} Tint;

typedef struct Gems {
    Tint tints[GEMS_SIDE][GEMS_SIDE];
} Gems;

// Waits until no gem has changed for a while.
Gems gems_at_rest(const Desk *desk, BoardPlace place);
// The number of cells that hold another colour.
int32_t gems_changed(const Gems *before, const Gems *after);
// The swap that lines up the three gems that look most alike.
Swap gems_find_swap(const Gems *gems);
