// What the replay viewer adds to the picture.
#pragma once

#include "sim/command.h"
#include "view/view.h"

// `view` is the bar's own.
void viewer_bar_draw(const View *view);
// A strip on top of the bar, for a replay that has missed a hash.
void viewer_draw_desync(const View *view, int32_t first_bad_tick);
// Over the game's view: the swap just made, if not NULL, and the recorded pointer.
void viewer_draw_input(const View *view, const Command *swap, bool has_pointer);
