#pragma once

#include "gfx/image_folder.h"
#include "screens/course/input.h"
#include "screens/shared/arena/puppet.h"
#include "view/widgets.h"

// A region's picture. It is slow to rasterise, so a thread does that before it scrolls into view.
typedef struct MapPanel {
    int32_t width;   // that it was last asked for at; 0 if it is not wanted
    int64_t request; // to the loader; 0 is none
    TrimmedImage picture;
    Eased veil; // from 1 to 0 as it arrives
} MapPanel;

typedef struct CourseView {
    Strip strip; // of this frame
    int32_t pointed;
    int32_t chosen;
    Eased bounce; // of the chosen stage

    Loader *loader;
    MapPanel panels[REGION_COUNT];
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
bool map_is_loading(const View *view);
void grid_draw(const View *view);

// Swells a stage as it is chosen or pointed at. Pop it afterwards.
void stage_push(const View *view, int32_t index, Point centre);
