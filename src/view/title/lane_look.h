// The lanes as they are drawn: where the settings put them, or on the way there after a change.
#ifndef VIEW_TITLE_LANE_LOOK_H
#define VIEW_TITLE_LANE_LOOK_H

#include "input/title/lanes.h"
#include "view/scene.h"

#include <gemreel/motion.h>

typedef struct Reel {
    Lane lanes[LANE_COUNT];
    double opacity;
} Reel;

typedef struct LaneLook {
    bool begun;
    Reel from;
    Reel to;
    gr_tween easing;
} LaneLook;

// For this frame.
Reel lane_look(View *view);

#endif
