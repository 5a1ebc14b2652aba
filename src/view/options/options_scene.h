// The options.
#ifndef VIEW_OPTIONS_OPTIONS_SCENE_H
#define VIEW_OPTIONS_OPTIONS_SCENE_H

#include "view/scene.h"

#include <gemreel/motion.h>

typedef struct OptionsView {
    float marker; // which tab the gold marker is under, as it slides
    gr_tween sliding;
} OptionsView;

extern const Scene options_scene;

#endif
