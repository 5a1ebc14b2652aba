// The warning of a monster's wind-up: where the blow will land, and when to dodge it.
#ifndef VIEW_DUEL_WARNING_H
#define VIEW_DUEL_WARNING_H

#include "view/duel/actor.h"

typedef struct Warning {
    const WindowRow *hit; // NULL when no blow is coming
    float reach;          // along x from the foe, with the rest of any leap; below 0 to its left
    float wound;          // from 0 as the wind-up begins, to 1 as the blow lands
    bool dodge_now;       // a dodge pressed now would be Invincible as it lands
} Warning;

Warning warning_of(const Sim *sim);

// The ground that it will cover, filling as it comes.
void warning_draw_ground(View *view, const Warning *warning, const Camera *camera,
                         const Actor *foe);
// A ring that closes on a badge over the foe, and the key to press over the hero.
void warning_draw_cues(View *view, const Warning *warning, const Camera *camera,
                       const Actor *actors, const Tokens *tokens);
// A lit edge with a burning fuse, and then the key to press, for a player whose eyes are on `box`.
void warning_draw_edge(View *view, const Warning *warning, Rect box);

#endif
