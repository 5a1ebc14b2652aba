// One fighter as it is seen: the clips, the animator that turns them into a posture, and the actor
// that draws it.
#pragma once

#include "formats/clip.h"
#include "screens/shared/arena/scenery.h"
#include "sim/actions/fighter.h"
#include "view/widgets.h"

enum { CLIP_CACHE_CAPACITY = 64, CLIP_CACHE_NAME_CAPACITY = 256 };

typedef struct CachedClip {
    char name[CLIP_CACHE_NAME_CAPACITY];
    uint64_t stamp; // of the file as it was last tried
    Clip clip;      // the last good one; without keys if there has been none
} CachedClip;

// Starts zeroed, but for `assets`.
typedef struct ClipCache {
    Assets assets;
    CachedClip known[CLIP_CACHE_CAPACITY];
    int32_t count;
    int32_t oldest;  // makes way when it is full
    int32_t checked; // the last whose file was looked at
    Errors errors;   // for the owner to show and forget
} ClipCache;

// NULL if it is missing or has never been readable. Good until the next call.
const Clip *clip_cache_find(ClipCache *clips, const char *name);
// Looks at one more file for changes: call it once a frame.
void clip_cache_refresh(ClipCache *clips);
void clip_cache_free(ClipCache *clips);

// Turns what a fighter is doing into a posture. Its stance and footwork are the lower layer, and
// its action or reaction is laid over that. The fighter alone decides which clips play and where;
// all that is remembered here is the posture to blend away from.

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

typedef struct AnimatorInput {
    const Fighter *fighter;
    int64_t ahead_us;   // past the last step
    float leg;          // its length, in units of the arena
    bool victorious;    // has won,
    int64_t victory_us; // and for this long
} AnimatorInput;

enum { ANIMATOR_TRAIL_US = 30000 };

typedef struct AnimatorOutput {
    Posture now;
    Posture earlier; // by ANIMATOR_TRAIL_US, for the trail of a swing
} AnimatorOutput;

AnimatorOutput animator_update(Animator *animator, ClipCache *clips, const AnimatorInput *moment);

// One fighter as it is seen: its puppet, its shadow, and what trails from its weapon or hangs
// about it.

#define ICE COLOUR(0xa8dcff) // of all that keeps a fighter from harm

typedef enum Marker {
    MARKER_SHADOW,
    MARKER_SLASH,
    MARKER_STREAK,
    MARKER_BOLT,
    MARKER_DAZE,
    MARKER_ALARM,
    MARKER_COUNT
} Marker;

// The small pictures that every actor uses.
typedef struct Markers {
    Cutout of[MARKER_COUNT];
} Markers;

typedef struct Actor {
    Puppet puppet;
    Animator animator;
    Eased sting; // 1 as it is hurt, dying away

    // Of this frame.
    AnimatorInput moment;
    AnimatorOutput performance;
    Vec spot; // as the rules have it
    Vec standing;
    Placement placement;
} Actor;

Markers markers_load(Assets assets, Errors *errors);

// Where its body is drawn when the rules have it at `spot`.
Vec actor_standing(const Actor *actor, const Fighter *fighter, Vec spot);
// Works out how it stands, and where, for the calls below.
void actor_pose(Actor *actor, ClipCache *clips, const Camera *camera, AnimatorInput moment);
void actor_draw_shadow(const View *view, const Actor *actor, const Markers *markers);
void actor_draw(const View *view, const Actor *actor, const Markers *markers);
// Its ranged blow on the way to `target`, if it has one in the air.
void actor_draw_bolt(const View *view, const Actor *actor, const Actor *target,
                     const Markers *markers);
