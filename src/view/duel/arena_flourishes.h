// The sparks, words and sounds that answer what happens in the arena.
#ifndef VIEW_DUEL_ARENA_FLOURISHES_H
#define VIEW_DUEL_ARENA_FLOURISHES_H

#include "view/duel/arena_view.h"

void arena_flourish(View *view, ArenaView *arena, const Camera *camera, ArenaEvent event);

#endif
