#include "view/canvas/software.h"

#include "view/canvas/area.h"
#include "view/canvas/spans.h"

#include <math.h>
#include <string.h>

enum {
    RUN_CAPACITY = 512,
    WORTH_SKIPPING = 128 * 128, // hidden pixels that repay splitting an area
};

// One coordinate of an image, in 1/SPAN_ONE of a pixel, as a function of the window's pixel.
typedef struct Axis {
    int64_t start; // at the corner of the mark's bounds
    int64_t per_column;
    int64_t per_row;
    int64_t limit;
} Axis;

// `gradient` is how fast it grows across the window, and `offset` is its value at the placing's
// corner.
static Axis axis_of(const Mark *mark, Vec gradient, float offset, int32_t limit) {
    const float x = (float)mark->bounds.x + 0.5F - mark->placing.corner.x;
    const float y = (float)mark->bounds.y + 0.5F - mark->placing.corner.y;
    return (Axis){llrintf((gradient.x * x + gradient.y * y + offset) * SPAN_ONE),
                  llrintf(gradient.x * SPAN_ONE), llrintf(gradient.y * SPAN_ONE),
                  (int64_t)limit * SPAN_ONE};
}

// Narrows the columns `*first` to `*end` to those in which the coordinate is within its limit.
static void narrow(const Axis *axis, int64_t start, int32_t *first, int32_t *end) {
    const int64_t step = axis->per_column < 0 ? -axis->per_column : axis->per_column;
    if (axis->per_column < 0) {
        start = axis->limit - 1 - start;
    }
    if (start + step * *first < 0) {
        const int64_t inside = step == 0 ? *end : (step - 1 - start) / step;
        *first = inside < *end ? (int32_t)inside : *end;
    }
    if (*first < *end && start + step * (*end - 1) >= axis->limit) {
        const int64_t outside = step == 0 ? *first : (axis->limit - start + step - 1) / step;
        *end = outside > *first ? (int32_t)outside : *first;
    }
}

static void paint_run(uint32_t *to, const Mark *mark, Walk walk, int32_t count) {
    const Sprite *sprite = mark->sprite;
    uint32_t room[RUN_CAPACITY];
    if (walk.du == 0 && walk.dv == 0 && !mark->additive) {
        span_fill(to, *span_sample(&sprite->cutout.image, walk, 1, room), count, mark->tint);
        return;
    }
    for (int32_t done = 0; done < count; done += RUN_CAPACITY) {
        const int32_t part = min_i32(count - done, RUN_CAPACITY);
        const Walk here = {walk.u + walk.du * done, walk.v + walk.dv * done, walk.du, walk.dv};
        const uint32_t *from = span_sample(&sprite->cutout.image, here, part, room);
        if (mark->additive) {
            span_add(to + done, from, part, mark->tint);
        } else {
            span_over(to + done, from, part, mark->tint);
        }
    }
}

static void paint_sprite(Target target, const Mark *mark, Rect area) {
    const Image *image = &mark->sprite->cutout.image;
    const Vec across = mark->placing.across;
    const Vec down = mark->placing.down;
    const float size = across.x * down.y - across.y * down.x;
    const Vec u_gradient = {down.y / size, -down.x / size};
    const Axis u = mark->streak ? axis_of(mark, u_gradient, 0, 1)
                                : axis_of(mark, u_gradient, 0.5F, image->w + 1);
    const Axis v = axis_of(mark, (Vec){-across.y / size, across.x / size}, 0.5F, image->h + 1);
    const bool level_streak = mark->streak && v.per_column == 0;
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        const int64_t u_start = u.start + u.per_row * (y - mark->bounds.y);
        const int64_t v_start = v.start + v.per_row * (y - mark->bounds.y);
        int32_t first = area.x - mark->bounds.x;
        int32_t end = first + area.w;
        if (!level_streak) {
            narrow(&u, u_start, &first, &end);
        }
        narrow(&v, v_start, &first, &end);
        if (first >= end) {
            continue;
        }
        Walk walk = {(int32_t)(u_start + u.per_column * first),
                     (int32_t)(v_start + v.per_column * first), (int32_t)u.per_column,
                     (int32_t)v.per_column};
        if (mark->streak) {
            walk.u = (image->w / 2 + 1) * SPAN_ONE;
            walk.du = 0;
        }
        paint_run(target.pixels + y * target.stride + mark->bounds.x + first, mark, walk,
                  end - first);
    }
}

static void copy_sprite(Target target, const Mark *mark, Rect area) {
    const Point corner = {(int32_t)mark->placing.corner.x, (int32_t)mark->placing.corner.y};
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        memcpy(target.pixels + y * target.stride + area.x,
               image_row(&mark->sprite->cutout.image, y - corner.y) + area.x - corner.x,
               (size_t)area.w * sizeof(uint32_t));
    }
}

void software_paint_mark(Target target, const Mark *mark, Rect area) {
    area = area_overlap(area, mark->bounds);
    if (area_is_empty(area)) {
        return;
    }
    if (!mark->sprite) {
        for (int32_t y = area.y; y < area.y + area.h; y++) {
            span_fill(target.pixels + y * target.stride + area.x, mark->tint, area.w, UINT32_MAX);
        }
    } else if (mark->sprite->opaque && !area_is_empty(mark->solid)) {
        copy_sprite(target, mark, area);
    } else {
        paint_sprite(target, mark, area);
    }
}

static void paint_around(Target target, const Marks *marks, Rect area, Rect hole) {
    const int32_t right = hole.x + hole.w;
    const int32_t bottom = hole.y + hole.h;
    software_paint(target, marks, area_between(area.x, area.y, area.x + area.w, hole.y));
    software_paint(target, marks, area_between(area.x, hole.y, hole.x, bottom));
    software_paint(target, marks, area_between(right, hole.y, area.x + area.w, bottom));
    software_paint(target, marks, area_between(area.x, bottom, area.x + area.w, area.y + area.h));
}

void software_paint(Target target, const Marks *marks, Rect area) {
    if (area_is_empty(area)) {
        return;
    }
    int32_t first = marks->count - 1;
    for (; first > 0; first--) {
        const Rect hidden = area_overlap(area, marks->items[first].solid);
        if (area_size(hidden) == area_size(area) || area_size(hidden) >= WORTH_SKIPPING) {
            paint_around(target, marks, area, hidden);
            area = hidden;
            break;
        }
    }
    for (int32_t i = max_i32(first, 0); i < marks->count; i++) {
        software_paint_mark(target, &marks->items[i], area);
    }
}
