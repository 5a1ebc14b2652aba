// A board that plays by itself inside a menu, for the review and for "How to play". It is a second,
// silent game with a sandbox and a view of its own, so its rules and its look are the real ones.
#pragma once

#include "screens/shared/board_input.h"
#include "sim/sandbox.h"
#include "view/view.h"

// Zeroed, it is closed. It must not move while it is open.
typedef struct SmallBoard {
    Sandbox *sandbox;
    const Sim *sim;
    View *view;
    Input input;
    Tick seen;   // the tick of the real game at the last step
    Tick rested; // since a gem last moved
} SmallBoard;

// It stays closed if memory runs out.
void small_board_open(SmallBoard *small, const View *view, const SandboxDef *def);
void small_board_close(SmallBoard *small);
void small_board_swap(SmallBoard *small, Swap swap);

// A screen calls these from its own. `box` is square.
void small_board_observe(SmallBoard *small, const View *view);
void small_board_update(SmallBoard *small, const View *view, Rect box);
void small_board_draw(const SmallBoard *small, const View *view, Rect box);

// An outline around a swap, with an icon on it. Both lie in the gaps between gems.
typedef struct SwapMarker {
    Swap swap;
    const char *icon;
    Colour colour;
} SwapMarker;

void small_board_mark(const SmallBoard *small, Rect box, const SwapMarker *markers, int32_t count);
