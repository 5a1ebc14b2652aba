#pragma once

#include "gfx/image_folder.h"
#include "screens/course/input.h"
#include "screens/shared/arena/puppet.h"
#include "view/widgets.h"

typedef struct CourseView {
    Strip strip; // of this frame
    int32_t pointed;
    int32_t chosen;
    Eased bounce; // of the chosen stage

    SlowArt panels[REGION_COUNT]; // each region's picture
    SlowArt roads[2];             // the low and the high, by turns
    Puppet hero;
    Puppet monsters[REGION_COUNT];
    int32_t reached; // where the hero stood when the map was last shown
    Eased walk;      // from 1 to 0, on the way there from the stage before
} CourseView;

#define course_view(view) VIEW_STATE(CourseView, view, SCREEN_COURSE)

void map_enter(View *view);
void map_leave(View *view);
void map_update(View *view);
void map_draw(const View *view);
void grid_draw(const View *view);

// Swells a stage as it is chosen or pointed at. Pop it afterwards.
void stage_push(const View *view, int32_t index, Point centre);
