// The tuner, over the title.
#ifndef VIEW_TUNER_TUNER_SCENE_H
#define VIEW_TUNER_TUNER_SCENE_H

#include "view/scene.h"

typedef struct TunerView {
    int32_t frames;
} TunerView;

extern const Scene tuner_scene;

#endif
