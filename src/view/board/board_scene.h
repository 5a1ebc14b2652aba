// Blitz and Zen: the board, with the score, the clock or the level, and the meters around it.
#ifndef VIEW_BOARD_BOARD_SCENE_H
#define VIEW_BOARD_BOARD_SCENE_H

#include "view/board/board_view.h"

typedef struct BoardSceneView {
    int64_t score;
    Eased uncounted; // points that the score has still to roll up
    int32_t countdown;
    int32_t multiplier;
    Eased swell; // of its medal
} BoardSceneView;

extern const Scene board_scene;

#endif
