// The popup at the end of a round: the score, what was won, and the moves that were missed.
#ifndef VIEW_MENUS_RESULT_SCENE_H
#define VIEW_MENUS_RESULT_SCENE_H

#include "formats/clip.h"
#include "view/scene.h"

typedef struct ResultView {
    Clip clip;
    gr_widget_clip entrance;
    int32_t shown_for; // the sim's count of openings
    int32_t skips;
    int32_t rows_heard;
} ResultView;

extern const Scene result_scene;

#endif
