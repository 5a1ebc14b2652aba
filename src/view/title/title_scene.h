// The carousel, the logo and the menu.
#ifndef VIEW_TITLE_TITLE_SCENE_H
#define VIEW_TITLE_TITLE_SCENE_H

#include "view/title/card_lift.h"
#include "view/title/lane_look.h"
#include "view/title/lane_pictures.h"

typedef struct TitleView {
    LaneLook look;
    LanePictures pictures;
    CardLifts lifts;
} TitleView;

extern const Scene title_scene;

#endif
