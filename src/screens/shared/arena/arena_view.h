// The arena in its frame, as Duel and the yard both show it, with the warning of a monster's
// wind-up: where the blow will land, and when to dodge it.
#pragma once

#include "screens/shared/arena/actor.h"
#include "sim/actions/hero.h"

typedef struct Warning {
    const WindowRow *hit; // NULL when no blow is coming
    float reach;          // along x from the foe, with the rest of any leap; below 0 to its left
    float wound;          // from 0 as the wind-up begins, to 1 as the blow lands
    bool dodge_now;       // a dodge pressed now would be Invincible as it lands
    bool answered;        // a dodge is running, or has been pressed and is being held back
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
    Camera camera; // of this frame, as is the next
    Warning warning;
} ArenaView;

// A screen with an arena calls these from its own. `frame` is where it stands.
void arena_view_enter(View *view, ArenaView *arena);
void arena_view_leave(View *view, ArenaView *arena);
void arena_view_observe(View *view, ArenaView *arena, Rect frame);
void arena_view_update(View *view, ArenaView *arena, Rect frame);
void arena_view_draw(const View *view, const ArenaView *arena);
bool arena_view_is_moving(const View *view);

// The fighters' names and bars, across the top of the arena's frame.

void bars_draw(const View *view, const ArenaView *arena, Rect frame);
// The lowest of them, where what flies in from the board lands.
Rect bars_charge_box(const View *view, Rect frame);

typedef struct KeyHint {
    const char *action;
    const char *key;
} KeyHint;

// Side by side, each a keycap over what it does.
void draw_key_hints(const View *view, Rect box, const KeyHint *hints, int32_t count);
// The names of the keys that move the hero.
Label label_move_keys(const View *view);
