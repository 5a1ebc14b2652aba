// On x86-64 this file is compiled a second time, for processors that have AVX2.
#include "gfx/software.h"

#include "gfx/span.h"
#include "gfx/vec.h"

#include <math.h>

enum {
    COVER_REACH = 4,
    WORTH_SKIPPING = 128 * 128, // hidden pixels that repay splitting an area
    ROWS_AHEAD = 2,
    BROAD_LINE = 17,
    BAND_PIXELS = 1 << 17, // stay in the processor's cache from one command to the next
};

// One coordinate of an image, in 1/SPAN_ONE of a pixel, as a function of the window's pixel.
typedef struct Axis {
    int64_t start; // at the corner of the command's bounds
    int64_t per_column;
    int64_t per_row;
    int64_t limit;
} Axis;

// `gradient` is how fast it grows across the window, and `offset` is its value at the transform's
// corner.
static Axis axis_of(const DrawCommand *command, Vec gradient, float offset, int32_t limit) {
    const float x = (float)command->bounds.x + 0.5f - command->transform.corner.x;
    const float y = (float)command->bounds.y + 0.5f - command->transform.corner.y;
    return (Axis){llrintf((gradient.x * x + gradient.y * y + offset) * SPAN_ONE),
                  llrintf(gradient.x * SPAN_ONE), llrintf(gradient.y * SPAN_ONE),
                  (int64_t)limit * SPAN_ONE};
}

// Narrows the columns `*first` to `*end` to those in which the coordinate is within its limit.
static inline void narrow(const Axis *axis, int32_t row, int32_t *first, int32_t *end) {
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

// Which part of its image each of a command's pixels shows.
typedef struct Mapping {
    Rect bounds;
    Axis u;
    Axis v;
} Mapping;

static Mapping mapping_of(const DrawCommand *command) {
    const Image *image = &command->sprite->trimmed.image;
    const Vec across = command->transform.across;
    const Vec down = command->transform.down;
    const float size = across.x * down.y - across.y * down.x;
    const Vec u_gradient = {down.y / size, -down.x / size};
    Mapping mapping = {
        command->bounds,
        command->stretched ? axis_of(command, u_gradient, 0, 1)
                           : axis_of(command, u_gradient, 0.5f, image->w + 1),
        axis_of(command, (Vec){-across.y / size, across.x / size}, 0.5f, image->h + 1),
    };
    // A horizontal stretch ends where its bounds do, so that it meets the ends of its panel
    // exactly.
    if (command->stretched && mapping.v.per_column == 0) {
        mapping.u = (Axis){.limit = 1};
    }
    return mapping;
}

// Narrowed to where the filter reads nothing but the image's opaque core.
static Mapping core_mapping_of(const DrawCommand *command) {
    const Rect core = command->sprite->trimmed.core;
    Mapping mapping = mapping_of(command);
    mapping.u.start -= (int64_t)(core.x + 1) * SPAN_ONE;
    mapping.v.start -= (int64_t)(core.y + 1) * SPAN_ONE;
    mapping.u.limit = (int64_t)(core.w - 1) * SPAN_ONE;
    mapping.v.limit = (int64_t)(core.h - 1) * SPAN_ONE;
    return mapping;
}

// The part of `run`, which is one row high, that shows some of the image.
static inline Rect shown_part(const Mapping *mapping, Rect run) {
    const Rect bounds = mapping->bounds;
    run = area_overlap(run, bounds);
    int32_t first = run.x - bounds.x;
    int32_t end = first + run.w * run.h;
    narrow(&mapping->u, run.y - bounds.y, &first, &end);
    narrow(&mapping->v, run.y - bounds.y, &first, &end);
    return (Rect){bounds.x + first, run.y, end - first, 1};
}

static int64_t axis_at(const Axis *axis, Rect bounds, int32_t x, int32_t y) {
    return axis->start + axis->per_row * (y - bounds.y) + axis->per_column * (x - bounds.x);
}

static Sampler sampler_at(const Mapping *mapping, int32_t x, int32_t y) {
    return (Sampler){(int32_t)axis_at(&mapping->u, mapping->bounds, x, y),
                     (int32_t)axis_at(&mapping->v, mapping->bounds, x, y),
                     (int32_t)mapping->u.per_column, (int32_t)mapping->v.per_column};
}

// Narrows `axis` to where another, which runs the same way and is at `other` there, is also within
// its limit.
static void overlap_axis(Axis *axis, int64_t other, int64_t other_limit) {
    const int64_t start = other < axis->start ? other : axis->start;
    const int64_t room = axis->limit - axis->start;
    axis->limit = start + (other_limit - other < room ? other_limit - other : room);
    axis->start = start;
}

static bool run_alike(const Axis *a, const Axis *b) {
    return a->per_column == b->per_column && a->per_row == b->per_row;
}

static void overlap_mapping(Mapping *mapping, const Mapping *other) {
    const Rect from = mapping->bounds;
    const Rect bounds = mapping->bounds = area_overlap(from, other->bounds);
    mapping->u.start = axis_at(&mapping->u, from, bounds.x, bounds.y);
    mapping->v.start = axis_at(&mapping->v, from, bounds.x, bounds.y);
    overlap_axis(&mapping->u, axis_at(&other->u, other->bounds, bounds.x, bounds.y),
                 other->u.limit);
    overlap_axis(&mapping->v, axis_at(&other->v, other->bounds, bounds.x, bounds.y),
                 other->v.limit);
}

// Where the commands that follow are going to let less than half a level of this one through.
// Cards that lie closely over one another would otherwise be painted hundreds deep.
static Mapping cover_of(const DrawCommand *command, const DrawCommand *end) {
    Mapping cover = {0};
    float through = UINT8_MAX;
    const DrawCommand *last = command;
    for (const DrawCommand *later = command + 1; later < end && later - last <= COVER_REACH;
         later++) {
        if (!later->sprite || later->sprite->trimmed.core.w < 2 || later->additive) {
            continue;
        }
        const Mapping core = core_mapping_of(later);
        if (last == command) {
            cover = core;
        } else if (run_alike(&cover.u, &core.u) && run_alike(&cover.v, &core.v)) {
            overlap_mapping(&cover, &core);
        } else {
            continue;
        }
        last = later;
        through *= 1 - (float)(later->tint >> 24) / UINT8_MAX;
        if (area_is_empty(cover.bounds) || cover.u.limit <= 0 || cover.v.limit <= 0) {
            break;
        }
        if (through < 0.5f) {
            return cover;
        }
    }
    return (Mapping){0};
}

static uint32_t *pixel_of(Target target, int32_t x, int32_t y) {
    return target.pixels + y * target.stride + x;
}

// Between its soft edges a line is all one colour.
static Mapping inside_of_line(Mapping mapping) {
    mapping.v.start -= SPAN_ONE;
    mapping.v.limit -= (int64_t)2 * SPAN_ONE;
    return mapping;
}

static void paint_turned(Target target, const DrawCommand *command, const Mapping *mapping,
                         const Mapping *cover, Rect area) {
    const Image image = command->sprite->trimmed.image;
    const Brush brush = brush_of(command->tint, command->additive);
    const bool fills = command->sprite->kind == SPRITE_LINE && image.h >= BROAD_LINE;
    const Mapping unfiltered = fills ? inside_of_line(*mapping) : *cover;
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        const Rect run = shown_part(mapping, (Rect){area.x, y, area.w, 1});
        const Rect gap =
            unfiltered.bounds.w > 0 && run.w > 0 ? shown_part(&unfiltered, run) : (Rect){0};
        const int32_t ends[] = {run.x, gap.w > 0 ? gap.x : run.x, gap.w > 0 ? gap.x + gap.w : run.x,
                                run.x + run.w};
        for (int32_t i = gap.w > 0 ? 0 : 2; i < COUNT_OF(ends); i += 2) {
            Sampler path = sampler_at(mapping, ends[i], y);
            if (command->stretched) {
                path.u = (image.w / 2 + 1) * SPAN_ONE;
                path.du = 0;
            }
            span_sample(pixel_of(target, ends[i], y), image, path, ends[i + 1] - ends[i], brush);
        }
        if (fills) {
            span_fill(pixel_of(target, gap.x, y), UINT32_MAX, gap.w, brush);
        }
    }
}

// The part of `area` that shows some of an upright image.
static Rect shown_area(const Mapping *mapping, Rect area) {
    const Rect bounds = mapping->bounds;
    Point first = {area.x - bounds.x, area.y - bounds.y};
    Point end = {first.x + area.w, first.y + area.h};
    const Axis down = {mapping->v.start, mapping->v.per_row, 0, mapping->v.limit};
    narrow(&mapping->u, 0, &first.x, &end.x);
    narrow(&down, 0, &first.y, &end.y);
    return (Rect){bounds.x + first.x, bounds.y + first.y, end.x - first.x, end.y - first.y};
}

static void paint_upright(Target target, const DrawCommand *command, const Mapping *mapping,
                          Rect area) {
    const Image image = command->sprite->trimmed.image;
    const ptrdiff_t stride = image_stride(&image);
    const Brush brush = brush_of(command->tint, command->additive);
    const Sampler path = sampler_at(mapping, area.x, area.y);
    const bool whole_pixels = path.du == SPAN_ONE && path.u % SPAN_ONE == 0 &&
                              path.v % SPAN_ONE == 0 && mapping->v.per_row % SPAN_ONE == 0;
    Strip strip;
    if (!command->stretched && !whole_pixels) {
        strip_start(&strip, path, area.w);
    }
    for (int32_t y = 0; y < area.h; y++) {
        uint32_t *to = pixel_of(target, area.x, area.y + y);
        const int32_t v = (int32_t)(path.v + mapping->v.per_row * y);
        const uint32_t *from = image.pixels + v / SPAN_ONE * stride;
        if (y + ROWS_AHEAD < area.h) {
            span_prefetch(to + ROWS_AHEAD * target.stride, area.w);
            if (whole_pixels) {
                span_prefetch(from + ROWS_AHEAD * mapping->v.per_row / SPAN_ONE * stride +
                                  path.u / SPAN_ONE,
                              area.w);
            }
        }
        if (command->stretched) {
            from += image.w / 2 + 1;
            const Split middle =
                mix(split(repeat(from[0])), split(repeat(from[stride])), repeat((uint32_t)v));
            span_fill(to, join(middle)[0], area.w, brush);
        } else if (!whole_pixels) {
            span_sample_level(to, image, &strip, v, brush);
        } else if (command->sprite->opaque && !area_is_empty(command->solid)) {
            memcpy(to, from + path.u / SPAN_ONE, (size_t)area.w * sizeof *to);
        } else {
            span_blend(to, from + path.u / SPAN_ONE, area.w, brush);
        }
    }
}

// `end` is past the last command that is going to be painted.
static void paint_command(Target target, const DrawCommand *command, const DrawCommand *end,
                          Rect area) {
    if (!command->sprite) {
        const Brush brush = brush_of(UINT32_MAX, false);
        for (int32_t y = area.y; y < area.y + area.h; y++) {
            uint32_t *to = pixel_of(target, area.x, y);
            if (area_is_empty(command->solid)) {
                span_fill(to, command->tint, area.w, brush);
            } else {
                span_set(to, command->tint, area.w);
            }
        }
        return;
    }
    const Mapping mapping = mapping_of(command);
    const Mapping cover = area_is_empty(command->solid) ? cover_of(command, end) : (Mapping){0};
    const bool upright = mapping.u.per_row == 0 && mapping.v.per_column == 0 &&
                         area_is_empty(area_overlap(area, cover.bounds));
    for (area = upright ? shown_area(&mapping, area) : area; area.w > 0; area.w -= STRIP_WIDTH) {
        const Rect strip = {area.x, area.y, min_i32(area.w, STRIP_WIDTH), area.h};
        if (upright) {
            paint_upright(target, command, &mapping, strip);
        } else {
            paint_turned(target, command, &mapping, &cover, strip);
        }
        area.x += STRIP_WIDTH;
    }
}

static void paint_bands(Target target, const DrawCommand *first, const DrawCommand *end,
                        Rect area) {
    const int32_t height = max_i32(1, BAND_PIXELS / max_i32(1, area.w));
    for (int32_t y = area.y; y < area.y + area.h; y += height) {
        const Rect band = area_overlap(area, (Rect){area.x, y, area.w, height});
        for (const DrawCommand *command = first; command < end; command++) {
            const Rect part = area_overlap(band, command->bounds);
            if (!area_is_empty(part)) {
                paint_command(target, command, end, part);
            }
        }
    }
}

static void paint_area(Target target, const DrawList *list, Rect area);

static void paint_around(Target target, const DrawList *list, Rect area, Rect hole) {
    const int32_t right = hole.x + hole.w;
    const int32_t bottom = hole.y + hole.h;
    paint_area(target, list, area_between(area.x, area.y, area.x + area.w, hole.y));
    paint_area(target, list, area_between(area.x, hole.y, hole.x, bottom));
    paint_area(target, list, area_between(right, hole.y, area.x + area.w, bottom));
    paint_area(target, list, area_between(area.x, bottom, area.x + area.w, area.y + area.h));
}

static void paint_area(Target target, const DrawList *list, Rect area) {
    if (area_is_empty(area)) {
        return;
    }
    int32_t first = list->count - 1;
    for (; first > 0; first--) {
        const Rect hidden = area_overlap(area, list->items[first].solid);
        if (area_size(hidden) == area_size(area) || area_size(hidden) >= WORTH_SKIPPING) {
            paint_around(target, list, area, hidden);
            area = hidden;
            break;
        }
    }
    paint_bands(target, list->items + max_i32(first, 0), list->items + list->count, area);
}

#ifdef SOFTWARE_SECOND_PASS

void software_paint_avx2(Target target, const DrawList *list, Rect area) {
    paint_area(target, list, area);
}

#else

void software_paint_plain(Target target, const DrawList *list, Rect area) {
    paint_area(target, list, area);
}

void software_paint(Target target, const DrawList *list, Rect area) {
#ifdef __x86_64__
    (SDL_HasAVX2() ? software_paint_avx2 : paint_area)(target, list, area);
#else
    paint_area(target, list, area);
#endif
}

#endif
