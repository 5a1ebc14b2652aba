// The options.
#ifndef VIEW_OPTIONS_OPTIONS_SCENE_H
#define VIEW_OPTIONS_OPTIONS_SCENE_H

#include "view/eased.h"
#include "view/scene.h"

typedef struct OptionsView {
    Eased marker; // which tab the gold marker is under, as it slides
} OptionsView;

extern const Scene options_scene;

#endif
