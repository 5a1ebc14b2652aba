#include "gfx/software.h"

#include "gfx/area.h"
#include "gfx/spans.h"

#include <math.h>
#include <string.h>

enum {
    RUN_CAPACITY = 1024,
    COVER_REACH = 4,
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
    const float x = (float)mark->bounds.x + 0.5f - mark->placing.corner.x;
    const float y = (float)mark->bounds.y + 0.5f - mark->placing.corner.y;
    return (Axis){llrintf((gradient.x * x + gradient.y * y + offset) * SPAN_ONE),
                  llrintf(gradient.x * SPAN_ONE), llrintf(gradient.y * SPAN_ONE),
                  (int64_t)limit * SPAN_ONE};
}

// Narrows the columns `*first` to `*end` to those in which the coordinate is within its limit.
static void narrow(const Axis *axis, int32_t row, int32_t *first, int32_t *end) {
    int64_t start = axis->start + axis->per_row * row;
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

// Which part of its image each of a mark's pixels shows.
typedef struct Mapping {
    const Mark *mark;
    Axis u;
    Axis v;
} Mapping;

static Mapping mapping_of(const Mark *mark) {
    const Image *image = &mark->sprite->trimmed.image;
    const Vec across = mark->placing.across;
    const Vec down = mark->placing.down;
    const float size = across.x * down.y - across.y * down.x;
    const Vec u_gradient = {down.y / size, -down.x / size};
    Mapping mapping = {
        mark,
        mark->streak ? axis_of(mark, u_gradient, 0, 1)
                     : axis_of(mark, u_gradient, 0.5f, image->w + 1),
        axis_of(mark, (Vec){-across.y / size, across.x / size}, 0.5f, image->h + 1),
    };
    // A level streak ends where its bounds do, so that it meets the ends of its panel exactly.
    if (mark->streak && mapping.v.per_column == 0) {
        mapping.u = (Axis){.limit = 1};
    }
    return mapping;
}

// Narrowed to where the filter reads nothing but the image's opaque core.
static Mapping core_mapping_of(const Mark *mark) {
    const Rect core = mark->sprite->trimmed.core;
    Mapping mapping = mapping_of(mark);
    mapping.u.start -= (int64_t)(core.x + 1) * SPAN_ONE;
    mapping.v.start -= (int64_t)(core.y + 1) * SPAN_ONE;
    mapping.u.limit = (int64_t)(core.w - 1) * SPAN_ONE;
    mapping.v.limit = (int64_t)(core.h - 1) * SPAN_ONE;
    return mapping;
}

// The part of `run`, which is one row high, that shows some of the image.
static Rect shown_part(const Mapping *mapping, Rect run) {
    const Rect bounds = mapping->mark->bounds;
    run = area_overlap(run, bounds);
    int32_t first = run.x - bounds.x;
    int32_t end = first + run.w * run.h;
    narrow(&mapping->u, run.y - bounds.y, &first, &end);
    narrow(&mapping->v, run.y - bounds.y, &first, &end);
    return (Rect){bounds.x + first, run.y, end - first, 1};
}

static Walk walk_from(const Mapping *mapping, int32_t x, int32_t y) {
    const Mark *mark = mapping->mark;
    const Axis *u = &mapping->u;
    const Axis *v = &mapping->v;
    x -= mark->bounds.x;
    y -= mark->bounds.y;
    Walk walk = {(int32_t)(u->start + u->per_row * y + u->per_column * x),
                 (int32_t)(v->start + v->per_row * y + v->per_column * x), (int32_t)u->per_column,
                 (int32_t)v->per_column};
    if (mark->streak) {
        walk.u = (mark->sprite->trimmed.image.w / 2 + 1) * SPAN_ONE;
        walk.du = 0;
    }
    return walk;
}

static void paint_run(Target target, const Mapping *mapping, int32_t y, int32_t left,
                      int32_t right) {
    const Mark *mark = mapping->mark;
    const Image *image = &mark->sprite->trimmed.image;
    uint32_t *row = target.pixels + y * target.stride;
    uint32_t room[RUN_CAPACITY];
    for (int32_t x = left; x < right; x += RUN_CAPACITY) {
        const int32_t count = min_i32(right - x, RUN_CAPACITY);
        const Walk walk = walk_from(mapping, x, y);
        if (mark->additive) {
            span_add(row + x, span_sample(image, walk, count, room), count, mark->tint);
        } else if (walk.du == 0 && walk.dv == 0) {
            span_fill(row + x, *span_sample(image, walk, 1, room), count, mark->tint);
        } else {
            span_over(row + x, span_sample(image, walk, count, room), count, mark->tint);
        }
    }
}

// Leaves out what the core of `cover` is going to hide, if there is one.
static void paint_sprite(Target target, const Mark *mark, Rect area, const Mark *cover) {
    const Mapping mapping = mapping_of(mark);
    const Mapping hider = cover ? core_mapping_of(cover) : (Mapping){0};
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        const Rect run = shown_part(&mapping, (Rect){area.x, y, area.w, 1});
        const Rect hidden = cover ? shown_part(&hider, run) : (Rect){0};
        if (hidden.w > 0) {
            paint_run(target, &mapping, y, run.x, hidden.x);
        }
        paint_run(target, &mapping, y, hidden.w > 0 ? hidden.x + hidden.w : run.x, run.x + run.w);
    }
}

static void copy_sprite(Target target, const Mark *mark, Rect area) {
    const Point corner = {(int32_t)mark->placing.corner.x, (int32_t)mark->placing.corner.y};
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        memcpy(target.pixels + y * target.stride + area.x,
               image_row(&mark->sprite->trimmed.image, y - corner.y) + area.x - corner.x,
               (size_t)area.w * sizeof(uint32_t));
    }
}

// Cards that lie closely over one another would otherwise be painted hundreds deep.
static const Mark *cover_of(const Mark *mark, const Mark *end) {
    for (const Mark *later = mark + 1; later < end && later - mark <= COVER_REACH; later++) {
        if (later->sprite && later->sprite->trimmed.core.w > 1 && later->tint == UINT32_MAX &&
            !later->additive) {
            return later;
        }
    }
    return NULL;
}

// `end` is past the last mark that is going to be painted.
static void paint_mark(Target target, const Mark *mark, const Mark *end, Rect area) {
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
        paint_sprite(target, mark, area, cover_of(mark, end));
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
        paint_mark(target, &marks->items[i], marks->items + marks->count, area);
    }
}
