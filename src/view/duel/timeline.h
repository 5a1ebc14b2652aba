// The hero's running action, or else the last one chosen, drawn against its own time: a lane for
// each kind of window, then the buffer and the cooldown.
#ifndef VIEW_DUEL_TIMELINE_H
#define VIEW_DUEL_TIMELINE_H

#include "view/scene.h"

void timeline_draw(View *view, Rect box);

#endif
