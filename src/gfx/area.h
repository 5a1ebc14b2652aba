// Arithmetic on rectangles of pixels.
#ifndef GFX_AREA_H
#define GFX_AREA_H

#include "base/geometry.h"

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

#endif
