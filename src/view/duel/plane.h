// Arithmetic on points in a plane. Angles are in degrees, from +x towards +y.
#ifndef VIEW_DUEL_PLANE_H
#define VIEW_DUEL_PLANE_H

#include "view/theme.h"

#include <math.h>

static inline float within(float value, float low, float high) {
    return fmaxf(low, fminf(value, high));
}

// The same turn, from -180 to 180.
static inline float short_way(float degrees) {
    return remainderf(degrees, 360.0f);
}

static inline Vec plane_add(Vec a, Vec b) {
    return (Vec){a.x + b.x, a.y + b.y};
}

static inline Vec plane_turn(Vec point, float degrees) {
    const float cosine = cosf(degrees * RADIANS_PER_DEGREE);
    const float sine = sinf(degrees * RADIANS_PER_DEGREE);
    return (Vec){point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

static inline Vec plane_step(Vec from, float degrees, float distance) {
    return plane_add(from, plane_turn((Vec){distance, 0.0f}, degrees));
}

static inline float plane_distance(Vec from, Vec to) {
    return hypotf(to.x - from.x, to.y - from.y);
}

static inline float plane_bearing(Vec from, Vec to) {
    return atan2f(to.y - from.y, to.x - from.x) / RADIANS_PER_DEGREE;
}

// Rounded edge by edge, so that rectangles which share a corner meet with no gap.
static inline Rect rect_spanning(Vec top_left, Vec bottom_right) {
    const Point first = {(int32_t)lroundf(top_left.x), (int32_t)lroundf(top_left.y)};
    return (Rect){first.x, first.y, (int32_t)lroundf(bottom_right.x) - first.x,
                  (int32_t)lroundf(bottom_right.y) - first.y};
}

#endif
