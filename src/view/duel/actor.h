// One fighter as it is seen: its puppet, its shadow, and what trails from its weapon or hangs
// about it.
#ifndef VIEW_DUEL_ACTOR_H
#define VIEW_DUEL_ACTOR_H

#include "view/duel/animator.h"
#include "view/duel/camera.h"
#include "view/duel/puppet.h"
#include "view/scene.h"

#define ICE COLOUR(0xa8dcff) // of all that keeps a fighter from harm

typedef enum Token {
    TOKEN_SHADOW,
    TOKEN_SLASH,
    TOKEN_STREAK,
    TOKEN_BOLT,
    TOKEN_DAZE,
    TOKEN_ALARM,
    TOKEN_COUNT
} Token;

// The small pictures that every actor uses.
typedef struct Tokens {
    Piece of[TOKEN_COUNT];
} Tokens;

typedef struct Actor {
    Puppet puppet;
    Animator animator;
    Eased sting; // 1 as it is hurt, dying away

    // Of this frame.
    Moment moment;
    Performance performance;
    Vec spot; // as the rules have it
    Vec standing;
    Placing placing;
} Actor;

Tokens tokens_load(const char *assets, Errors *errors);

// Where its body is drawn when the rules have it at `spot`.
Vec actor_standing(const Actor *actor, const Fighter *fighter, Vec spot);
// Works out how it stands, and where, for the calls below.
void actor_pose(Actor *actor, Repertoire *repertoire, const Camera *camera, Moment moment);
void actor_draw_shadow(View *view, const Actor *actor, const Tokens *tokens);
void actor_draw(View *view, const Actor *actor, const Tokens *tokens);
// Its ranged blow on the way to `target`, if it has one in the air.
void actor_draw_bolt(View *view, const Actor *actor, const Actor *target, const Tokens *tokens);

#endif
