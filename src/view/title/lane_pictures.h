// The pictures that the lanes show: which folders, which of them are near, and what is wrong.
#ifndef VIEW_TITLE_LANE_PICTURES_H
#define VIEW_TITLE_LANE_PICTURES_H

#include "formats/raw_input.h"
#include "gfx/image_folder.h"
#include "view/title/lane_look.h"

typedef struct LanePictures {
    Loader *loader;
    ImageFolder folders[LANE_COUNT];
    bool shipped[LANE_COUNT];
    char modes[LANE_COUNT][PICTURE_LIMIT + 1]; // as input is told them
    int32_t revision;                          // the folders' together, when last looked at
    uint64_t next_check_ms;
    bool loading;
    char errors[ERRORS_CAPACITY];
} LanePictures;

// Before each frame's cards. For a screenshot it waits until they are all there.
void lane_pictures_update(View *view, const Reel *reel);
void lane_pictures_release(View *view);
// The cards that may touch the window, with a margin in units.
CardRange lane_pictures_range(const View *view, LaneId id, const Lane *lane, double margin);
// NULL if the lane has no pictures, or this card is further than `margin` from the window.
Picture *lane_pictures_near(View *view, LaneId id, const Lane *lane, int64_t card, double margin);
// In pixels, once any easing is over.
int32_t lane_pictures_height(const View *view);

// True, with the line that tells input so, if the modes that a lane's pictures open are not what
// `view->input` believes. The program asks before each frame of live play.
bool title_scene_cards_changed(View *view, RawInput *raw);

#endif
