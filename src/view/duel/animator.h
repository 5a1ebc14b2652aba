// Turns what a fighter is doing into a posture. Its stance and footwork are the lower layer, and
// its action or reaction is laid over that. The fighter alone decides which clips play and where;
// all that is remembered here is the posture to blend away from.
#ifndef VIEW_DUEL_ANIMATOR_H
#define VIEW_DUEL_ANIMATOR_H

#include "sim/actions/fighter.h"
#include "view/duel/posture.h"
#include "view/duel/repertoire.h"

// What a layer showed when its clip last changed, fading out.
typedef struct Crossfade {
    int64_t playing; // tells one clip, or one playing of it, from the next
    int64_t since_us;
    int64_t length_us;
    Posture from;
    Posture shown;
} Crossfade;

// Starts zeroed.
typedef struct Animator {
    Crossfade lower;
    Crossfade upper;
    int64_t release_us; // how long the upper layer takes to fade if it is let go
    int64_t shown_us;   // on the fighter's clock
    bool has_shown;
    float stride; // how far through its two steps, from 0 to 1
} Animator;

typedef struct Moment {
    const Fighter *fighter;
    int64_t ahead_us;   // past the last step
    float leg;          // its length, in units of the arena
    bool victorious;    // has won,
    int64_t victory_us; // and for this long
} Moment;

enum { ANIMATOR_TRAIL_US = 30000 };

typedef struct Performance {
    Posture now;
    Posture earlier; // by ANIMATOR_TRAIL_US, for the trail of a swing
} Performance;

Performance animator_perform(Animator *animator, Repertoire *repertoire, const Moment *moment);

#endif
