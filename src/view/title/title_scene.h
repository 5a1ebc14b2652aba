// The carousel, the logo and the menu.
#ifndef VIEW_TITLE_TITLE_SCENE_H
#define VIEW_TITLE_TITLE_SCENE_H

#include "formats/raw_input.h"
#include "view/scene.h"

typedef struct TitleView {
    int32_t frames;
} TitleView;

extern const Scene title_scene;

// True, with the line that tells input so, if the modes that a lane's pictures open are not what
// `view->input` believes. The program asks before each frame of live play.
bool title_scene_cards_changed(View *view, RawInput *raw);

#endif
