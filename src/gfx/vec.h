// Arithmetic on floats, on points between pixels, and on rectangles of whole pixels.
// Angles are in degrees, from +x towards +y.
#pragma once

#include "base/geometry.h"

#include <math.h>

typedef struct Vec {
    float x, y;
} Vec;

static inline float clamp_float(float value, float low, float high) {
    return fmaxf(low, fminf(value, high));
}

static inline float clamp_unit(float value) {
    return value < 0 ? 0 : value > 1 ? 1 : value;
}

static inline float lerp(float from, float to, float share) {
    return from + (to - from) * share;
}

// The same turn, from -180 to 180.
static inline float short_way(float degrees) {
    return remainderf(degrees, 360.0f);
}

static inline Vec vec_from_point(Point point) {
    return (Vec){(float)point.x, (float)point.y};
}

// Drops the fractions.
static inline Point point_from_vec(Vec vec) {
    return (Point){(int32_t)vec.x, (int32_t)vec.y};
}

static inline Vec vec_lerp(Vec from, Vec to, float share) {
    return (Vec){lerp(from.x, to.x, share), lerp(from.y, to.y, share)};
}

static inline Vec vec_add(Vec a, Vec b) {
    return (Vec){a.x + b.x, a.y + b.y};
}

static inline Vec vec_turn(Vec point, float degrees) {
    const float cosine = cosf(degrees * RADIANS_PER_DEGREE);
    const float sine = sinf(degrees * RADIANS_PER_DEGREE);
    return (Vec){point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

static inline Vec vec_step(Vec from, float degrees, float distance) {
    return vec_add(from, vec_turn((Vec){distance, 0.0f}, degrees));
}

static inline float vec_distance(Vec from, Vec to) {
    return hypotf(to.x - from.x, to.y - from.y);
}

static inline float vec_bearing(Vec from, Vec to) {
    return atan2f(to.y - from.y, to.x - from.x) / RADIANS_PER_DEGREE;
}

static inline Vec rect_middle(Rect rect) {
    return (Vec){(float)rect.x + (float)rect.w / 2, (float)rect.y + (float)rect.h / 2};
}

// Rounded edge by edge, so that rectangles which share a corner meet with no gap.
static inline Rect rect_spanning(Vec top_left, Vec bottom_right) {
    const Point first = {(int32_t)lroundf(top_left.x), (int32_t)lroundf(top_left.y)};
    return (Rect){first.x, first.y, (int32_t)lroundf(bottom_right.x) - first.x,
                  (int32_t)lroundf(bottom_right.y) - first.y};
}

static inline int64_t area_size(Rect area) {
    return (int64_t)area.w * area.h;
}

static inline bool area_is_empty(Rect area) {
    return area.w <= 0 || area.h <= 0;
}

static inline Rect area_between(int32_t left, int32_t top, int32_t right, int32_t bottom) {
    return (Rect){left, top, max_i32(right - left, 0), max_i32(bottom - top, 0)};
}

static inline Rect area_overlap(Rect a, Rect b) {
    return area_between(max_i32(a.x, b.x), max_i32(a.y, b.y), min_i32(a.x + a.w, b.x + b.w),
                        min_i32(a.y + a.h, b.y + b.h));
}

static inline Rect area_union(Rect a, Rect b) {
    return area_between(min_i32(a.x, b.x), min_i32(a.y, b.y), max_i32(a.x + a.w, b.x + b.w),
                        max_i32(a.y + a.h, b.y + b.h));
}
