// The options.
#ifndef VIEW_OPTIONS_OPTIONS_SCENE_H
#define VIEW_OPTIONS_OPTIONS_SCENE_H

#include "view/scene.h"

typedef struct OptionsView {
    int32_t frames;
} OptionsView;

extern const Scene options_scene;

#endif
