// The carousel, the logo and the menu.
#pragma once

#include "formats/raw_input.h"
#include "gfx/canvas.h"
#include "gfx/image_folder.h"
#include "screens/title/input.h"
#include "sim/mode.h"
#include "view/view.h"

#include <gemreel/motion.h>

typedef struct CarouselPose {
    Lane lanes[LANE_COUNT];
    double opacity;
} CarouselPose;

typedef struct LaneAnimation {
    bool begun;
    CarouselPose from;
    CarouselPose to;
    gr_tween easing;
} LaneAnimation;

// The pictures that the lanes show: which folders, which of them are near, and what is wrong.
typedef struct LanePictures {
    Loader *loader;
    ImageFolder folders[LANE_COUNT];
    Cards cards[LANE_COUNT]; // the modes that they open
    CardsText report;        // the last that input was told
    int32_t revision;        // the folders' together, when last looked at
    uint64_t next_check_ms;
    bool loading;
    char errors[ERRORS_CAPACITY];
} LanePictures;

// Before each frame's cards. For a screenshot it waits until they are all there.
void lane_pictures_update(View *view, const CarouselPose *carousel);
void lane_pictures_release(View *view);
// The cards that may touch the window, with a margin in units.
CardRange lane_pictures_range(const View *view, LaneId id, const Lane *lane, double margin);
// NULL if the lane has no pictures, or this card is further than `margin` from the window.
Picture *lane_pictures_near(const View *view, LaneId id, const Lane *lane, int64_t card,
                            double margin);
// In pixels, once any easing is over.
int32_t lane_pictures_height(const View *view);

// After how many ticks, to the nearest, both lanes look the same again. 0 if they stand still.
int64_t title_loop_ticks(const View *view);

// For ScreenView.report: tells input which modes a lane's pictures open, when that has changed.
bool title_report_cards(View *view, RawInput *raw);

// A mode's card rises under the pointer.
typedef struct CardLift {
    CardPick pick;
    Eased height; // from 0 to 1
} CardLift;

// The card that the pointer has left is still sinking while the next one rises.
enum { LIFT_CAPACITY = 3 };

typedef struct TitleView {
    LaneAnimation animation;
    CarouselPose carousel; // of this frame
    LanePictures pictures;
    CardLift lifts[LIFT_CAPACITY];
} TitleView;

#define title_view(view) VIEW_STATE(TitleView, view, SCREEN_TITLE)
