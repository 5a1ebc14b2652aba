// Points and rectangles in the window's pixels, from its top left.
#pragma once

#include "base/basics.h"

#include <stdlib.h>

#define FULL_TURN 6.2831853f
#define RADIANS_PER_DEGREE (FULL_TURN / 360)

typedef struct Point {
    int32_t x;
    int32_t y;
} Point;

// Outside any window.
#define NO_POINT ((Point){-1, -1})

typedef struct Rect {
    int32_t x;
    int32_t y;
    int32_t w;
    int32_t h;
} Rect;

// Along the axis on which they are further apart.
static inline int32_t point_gap(Point a, Point b) {
    return max_i32(abs(a.x - b.x), abs(a.y - b.y));
}

static inline bool rect_holds(Rect rect, Point point) {
    return point.x >= rect.x && point.x < rect.x + rect.w && point.y >= rect.y &&
           point.y < rect.y + rect.h;
}

static inline Point rect_centre(Rect rect) {
    return (Point){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

static inline Rect rect_around(Point centre, int32_t w, int32_t h) {
    return (Rect){centre.x - w / 2, centre.y - h / 2, w, h};
}

// A negative margin grows it.
static inline Rect rect_inset(Rect rect, int32_t margin) {
    return (Rect){rect.x + margin, rect.y + margin, rect.w - 2 * margin, rect.h - 2 * margin};
}

// The same, on the left and the right only.
static inline Rect rect_inset_sides(Rect rect, int32_t margin) {
    return (Rect){rect.x + margin, rect.y, rect.w - 2 * margin, rect.h};
}

// Each of these cuts a strip and then a gap off one side of `rest`, and gives the strip.
static inline Rect rect_cut_top(Rect *rest, int32_t h, int32_t gap) {
    const Rect strip = {rest->x, rest->y, rest->w, h};
    rest->y += h + gap;
    rest->h -= h + gap;
    return strip;
}

static inline Rect rect_cut_bottom(Rect *rest, int32_t h, int32_t gap) {
    rest->h -= h + gap;
    return (Rect){rest->x, rest->y + rest->h + gap, rest->w, h};
}

static inline Rect rect_cut_left(Rect *rest, int32_t w, int32_t gap) {
    const Rect strip = {rest->x, rest->y, w, rest->h};
    rest->x += w + gap;
    rest->w -= w + gap;
    return strip;
}

static inline Rect rect_cut_right(Rect *rest, int32_t w, int32_t gap) {
    rest->w -= w + gap;
    return (Rect){rest->x + rest->w + gap, rest->y, w, rest->h};
}

// One of `count` equal parts side by side.
static inline Rect rect_column(Rect whole, int32_t index, int32_t count, int32_t gap) {
    const int32_t left = whole.x + (whole.w + gap) * index / count;
    const int32_t right = whole.x + (whole.w + gap) * (index + 1) / count - gap;
    return (Rect){left, whole.y, right - left, whole.h};
}
