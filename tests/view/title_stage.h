// The title in an offscreen view, with a folder of pictures for each lane.
#pragma once

#include "frames.h"
#include "view/view.h"

typedef struct TitleStage {
    Sim *sim;
    Input input;
    View *view;
    SDL_Surface *frame; // the last one shown
} TitleStage;

// The cards alone on black, from the folders "game" and "member", which start empty. Frames wait
// for their pictures.
TitleStage *title_stage_create(int32_t w, int32_t h);
void title_stage_destroy(TitleStage *stage);
void title_stage_resize(TitleStage *stage, int32_t w, int32_t h);
void title_stage_show(TitleStage *stage, int64_t ahead_us);
// Card 0 of the game lane upright and still in the middle, half the window high, and no other.
void title_stage_isolate_card(TitleStage *stage);
