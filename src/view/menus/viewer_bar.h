// What the replay viewer adds to the picture.
#ifndef VIEW_MENUS_VIEWER_BAR_H
#define VIEW_MENUS_VIEWER_BAR_H

#include "sim/command.h"
#include "view/scene.h"

// `view` is the bar's own.
void viewer_bar_draw(View *view);
// A strip on top of the bar, for a replay that has missed a hash.
void viewer_draw_desync(View *view, int32_t first_bad_tick);
// Over the game's view: the swap just made, if not NULL, and the recorded pointer.
void viewer_draw_input(View *view, const Command *swap, bool has_pointer);

#endif
