// The tuner, over the title.
#ifndef VIEW_TUNER_TUNER_SCENE_H
#define VIEW_TUNER_TUNER_SCENE_H

#include "view/eased.h"
#include "view/scene.h"

typedef struct TunerView {
    Eased shown; // 0 to 1, as it slides in
} TunerView;

extern const Scene tuner_scene;

#endif
