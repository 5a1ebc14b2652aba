// The tuner, over the title.
#ifndef VIEW_TUNER_TUNER_SCENE_H
#define VIEW_TUNER_TUNER_SCENE_H

#include "view/scene.h"

#include <gemreel/motion.h>

typedef struct TunerView {
    float shown; // 0 to 1, as it slides in
    gr_tween showing;
} TunerView;

extern const Scene tuner_scene;

#endif
