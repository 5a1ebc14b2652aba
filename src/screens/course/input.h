// The Journey's map and the grid of puzzles. Both are a strip that scrolls, with a bar beneath it
// for the stage that is chosen.
#pragma once

#include "sim/modes/course.h"
#include "ui/input.h"

// The map is measured in the units of its art. A region has as many panels as its levels need.
enum { PANEL_WIDTH = 1600, PANEL_HEIGHT = 900, ROAD_Y = 470, ROAD_SWING = 170, MARKER_SIZE = 72 };
enum { TILE_SIZE = 92 }; // a puzzle's, before scaling

typedef struct CourseInput {
    const Course *course; // a drag is still to be cancelled when the sim has left it
    int32_t chosen;
    double middle; // the place on the strip that is in the middle of its area
    double target; // where that is heading
    bool held;
    bool dragged; // too far for a click
    Point from;
    double middle_from; // when it was taken hold of
    double last_middle; // at the last step
    double pace;        // a step, smoothed
} CourseInput;

#define course_input(input) INPUT_STATE(CourseInput, input, SCREEN_COURSE)

typedef struct CourseLayout {
    Rect area; // of the strip
    Rect leave, heading, runes;
    Rect bar;
    Rect name, goals, record, watch, play; // on the bar
} CourseLayout;

CourseLayout course_layout(const Input *input);

typedef struct Strip {
    const Course *course;
    Rect area;
    bool upright;    // the grid scrolls up and down, and the map sideways
    double scale;    // pixels to a unit
    int32_t length;  // in units
    int32_t offset;  // in pixels, of what has scrolled by
    int32_t columns; // of the grid
    // Of the map. Each region ends where the next starts.
    int32_t first_panel[REGION_COUNT + 1];
    int32_t first_stage[REGION_COUNT + 1];
} Strip;

// As it is shown, `ahead` of a tick past the last step.
Strip course_strip(const Input *input, double ahead);
// In the strip's units.
Point strip_stage(const Strip *strip, int32_t index);
Point strip_road(const Strip *strip, int32_t x);
int32_t strip_region_at(const Strip *strip, int32_t x);
Point strip_to_pixels(const Strip *strip, Point spot);
// The one under the pointer, or NO_STAGE.
int32_t course_pointed_stage(const Input *input);
bool course_is_scrolling(const Input *input);
