// The arena in its frame, as Duel and the yard both show it.
#ifndef VIEW_DUEL_ARENA_VIEW_H
#define VIEW_DUEL_ARENA_VIEW_H

#include "view/duel/actor.h"
#include "view/duel/scenery.h"

typedef struct ArenaView {
    Repertoire repertoire;
    Scenery scenery;
    Tokens tokens;
    Actor actors[SIDE_COUNT];
    CameraRig rig;
    Eased wounds[SIDE_COUNT]; // health just lost, in thousandths, still draining from its bar
} ArenaView;

// A scene with an arena calls these from its own. `frame` is where it stands.
void arena_view_enter(View *view, ArenaView *arena);
void arena_view_leave(View *view, ArenaView *arena);
void arena_view_observe(View *view, ArenaView *arena, Rect frame);
void arena_view_draw(View *view, ArenaView *arena, Rect frame);
bool arena_view_is_moving(const View *view);

#endif
