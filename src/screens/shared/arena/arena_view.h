// The arena in its frame, as Duel and the yard both show it, with the warning of a monster's
// wind-up: where the blow will land, and when to dodge it.
#pragma once

#include "screens/shared/arena/actor.h"
#include "sim/actions/hero.h"

typedef struct Warning {
    const WindowRow *hit; // NULL when no blow is coming
    float reach;          // along x from the foe, with the rest of any leap; below 0 to its left
    float wound;          // from 0 as the wind-up begins, to 1 as the blow lands
    Defence defence;
    bool cued;     // its key, pressed now, would stop the blow
    bool answered; // that key has been pressed
} Warning;

Warning warning_of(const Sim *sim);

// The ground that it will cover, filling as it comes.
void warning_draw_ground(const View *view, const Warning *warning, const Camera *camera,
                         const Actor *foe);
// A ring that closes on a badge over the foe, and the key to press over the hero.
void warning_draw_cues(const View *view, const Warning *warning, const Camera *camera,
                       const Actor *actors, const Markers *markers);
// A lit edge with a burning fuse, and then the key to press, for a player whose eyes are on `box`.
void warning_draw_edge(const View *view, const Warning *warning, Rect box);

// What it takes to say why a dodge failed.
typedef struct DodgeWatch {
    DodgeTiming timing; // of a dodge begun during the foe's action `serial`
    int32_t serial;
    Tick late_until; // a dodge begun before this on the hero's clock was meant for the blow that
                     // has just hurt
} DodgeWatch;

typedef struct ArenaView {
    ClipCache clips;
    Scenery scenery;
    Markers markers;
    Actor actors[SIDE_COUNT];
    CameraRig rig;
    Eased wounds[SIDE_COUNT]; // health just lost, in thousandths, still draining from its bar
    Eased gasp;               // the stamina bar's flash, from 1 to 0
    Tick next_gasp;           // a waiting charge says so no sooner than this, on the hero's clock
    DodgeWatch dodge;
    Tick seen;     // of the sim; a replay can go back
    bool judged;   // victory or defeat has been called
    Camera camera; // of this frame, as is the next
    Warning warning;
} ArenaView;

// A screen with an arena calls these from its own. `frame` is where it stands.
void arena_view_enter(View *view, ArenaView *arena);
void arena_view_leave(View *view, ArenaView *arena);
void arena_view_observe(View *view, ArenaView *arena, Rect frame);
void arena_view_update(View *view, ArenaView *arena, Rect frame);
void arena_view_draw(const View *view, const ArenaView *arena);
// The middle of the foe, as it was last drawn.
Vec arena_view_foe(const ArenaView *arena);
bool arena_view_is_moving(const View *view);

// The fighters' names and bars, across the top of the arena's frame.

void bars_draw(const View *view, const ArenaView *arena, Rect frame);
// The hero's bar that shows a boon, where what flies in from the board lands. The charge's is
// lowest.
Rect bars_box(const View *view, Rect frame, Boon boon);
Colour boon_colour(Boon boon);
// What each colour gives, along the bottom of the frame; nothing if they all strike.
void gains_draw(const View *view, Rect frame);

typedef struct KeyHint {
    const char *action;
    const char *key;
} KeyHint;

// Side by side, each a keycap over what it does.
void draw_key_hints(const View *view, Rect box, const KeyHint *hints, int32_t count);
// The names of the keys that move the hero.
Label label_move_keys(const View *view);
