// Looks at the arena from the side and a little above, and keeps the fighters in the picture.
#ifndef VIEW_DUEL_CAMERA_H
#define VIEW_DUEL_CAMERA_H

#include "sim/sim.h"
#include "view/eased.h"
#include "view/theme.h"

// Places on the floor are in the arena's units, with y away from the camera.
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
// How far to either side of the focus can be seen at that depth.
float camera_half_width(const Camera *camera, float y);
// The nearest depth that can be projected.
float camera_nearest(const Camera *camera);

static inline float in_units(int32_t thousandths) {
    return (float)thousandths / MILLI;
}

static inline Vec spot_in_units(Spot spot) {
    return (Vec){in_units(spot.x), in_units(spot.y)};
}

#endif
