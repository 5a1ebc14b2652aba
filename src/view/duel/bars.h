// The fighters' names and bars, across the top of the arena's frame.
#ifndef VIEW_DUEL_BARS_H
#define VIEW_DUEL_BARS_H

#include "view/duel/arena_view.h"

void bars_draw(View *view, const ArenaView *arena, Rect frame);
// The lowest of them, where what flies in from the board lands.
Rect bars_charge_box(const View *view, Rect frame);

#endif
