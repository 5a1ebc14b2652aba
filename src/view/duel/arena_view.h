// The arena in its frame, as Duel and the yard both show it.
#ifndef VIEW_DUEL_ARENA_VIEW_H
#define VIEW_DUEL_ARENA_VIEW_H

#include "sim/actions/hero.h"
#include "view/duel/actor.h"
#include "view/duel/scenery.h"

// What it takes to say why a dodge failed.
typedef struct DodgeWatch {
    DodgeTiming timing; // of a dodge begun during the foe's action `serial`
    int32_t serial;
    Tick late_until; // a dodge begun before this on the hero's clock was meant for the blow that
                     // has just hurt
} DodgeWatch;

typedef struct ArenaView {
    Repertoire repertoire;
    Scenery scenery;
    Tokens tokens;
    Actor actors[SIDE_COUNT];
    CameraRig rig;
    Eased wounds[SIDE_COUNT]; // health just lost, in thousandths, still draining from its bar
    Eased gasp;               // the stamina bar's flash, from 1 to 0
    Tick next_gasp;           // a waiting charge says so no sooner than this, on the hero's clock
    DodgeWatch dodge;
} ArenaView;

// A scene with an arena calls these from its own. `frame` is where it stands.
void arena_view_enter(View *view, ArenaView *arena);
void arena_view_leave(View *view, ArenaView *arena);
void arena_view_observe(View *view, ArenaView *arena, Rect frame);
void arena_view_draw(View *view, ArenaView *arena, Rect frame);
bool arena_view_is_moving(const View *view);

#endif
