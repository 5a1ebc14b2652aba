// The camera and the courtyard that it looks at. It looks from the side and a little above, and
// keeps the fighters in the picture. Places on the floor are in the arena's units, with y away from
// it.
#pragma once

#include "screens/shared/arena/puppet.h"
#include "sim/sim.h"
#include "view/view.h"

typedef struct Camera {
    Rect frame;
    float unit; // pixels to a unit, at a zoom of 1
    float zoom;
    Vec focus;
} Camera;

// Starts zeroed. Its values ease towards what the fight calls for.
typedef struct CameraRig {
    Eased x, y;
    Eased fov;
    Eased fit;  // below 1 when it has pulled back to hold both fighters
    Eased lean; // degrees clockwise, into the hero's turn
    bool placed;
} CameraRig;

// The first call jumps to the fight, and later ones ease.
Camera camera_follow(CameraRig *rig, gr_motion *motion, const Sim *sim, Rect frame);
// Cancels its tweens, before the rig is put to another use.
void camera_stop(CameraRig *rig, gr_motion *motion);

// Pixels to a unit at that depth.
float camera_scale(const Camera *camera, float y);
// Where a point `height` above the floor is seen.
Vec camera_see(const Camera *camera, Vec spot, float height);

static inline float in_units(int32_t thousandths) {
    return (float)thousandths / MILLI;
}

static inline Vec spot_in_units(Spot spot) {
    return (Vec){in_units(spot.x), in_units(spot.y)};
}

// The moonlit courtyard behind and beneath the fighters. What is far away keeps its size and only
// slides, and the wall and the floor are plain fills, so a moving camera rescales very little.

typedef enum Prop { PROP_MOON, PROP_HILLS, PROP_PILLAR, PROP_BRAZIER, PROP_FLAME, PROP_COUNT } Prop;

typedef struct Scenery {
    Cutout props[PROP_COUNT];
    // A monster's own arena, in place of the courtyard where it has a ground.
    char place[ARENA_NAME_LIMIT + 1];
    Cutout ground, landmark, litter;
    SlowArt far_art, ground_art;
} Scenery;

Scenery scenery_load(Assets assets, Errors *errors);
// Loads the monster's arena, if that has changed.
void scenery_follow(Scenery *scenery, View *view, Rect frame);
void scenery_free(Scenery *scenery, View *view);
// `seconds` moves the flames.
void scenery_draw(const View *view, const Scenery *scenery, const Camera *camera, float seconds);
