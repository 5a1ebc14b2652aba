// The fighters' names and bars, across the top of the arena's frame.
#ifndef VIEW_DUEL_BARS_H
#define VIEW_DUEL_BARS_H

#include "view/board/board_view.h"

// `wounds` has each side's health that is still draining away.
void bars_draw(View *view, const Eased *wounds, Rect frame);
// The lowest of them, where what flies in from the board lands.
Rect bars_charge_box(const View *view, Rect frame);

#endif
