#include "gfx/software.h"

#include "gfx/vec.h"

#include <math.h>
#include <string.h>

// Arithmetic on runs of premultiplied pixels: the inner loops of painting without a GPU. All of it
// is in integers, and a pixel's result does not depend on where its run starts.

enum { SPAN_ONE = 1 << 16 };

// A straight path through an image, in 1/SPAN_ONE of a pixel from the centre of its border's first
// pixel.
typedef struct Sampler {
    int32_t u, v;
    int32_t du, dv;
} Sampler;

// Four pixels at a time, in the vector types that GCC and Clang offer on every processor.
enum { VECTOR_PIXELS = 4 };
typedef uint32_t Pixels __attribute__((vector_size(16)));
typedef uint16_t Channels __attribute__((vector_size(16)));
typedef uint8_t Bytes __attribute__((vector_size(16)));

// Each channel in sixteen bits, with room to multiply it by a weight of up to 256.
typedef struct Split {
    Channels blue_red;
    Channels green_alpha;
} Split;

static inline Pixels load(const uint32_t *from) {
    Pixels pixels;
    memcpy(&pixels, from, sizeof pixels);
    return pixels;
}

static inline void store(uint32_t *to, Pixels pixels) {
    memcpy(to, &pixels, sizeof pixels);
}

static inline Pixels load_some(const uint32_t *from, int32_t count) {
    return (Pixels){from[0], count > 1 ? from[1] : 0, count > 2 ? from[2] : 0, 0};
}

static inline void store_some(uint32_t *to, Pixels pixels, int32_t count) {
    to[0] = pixels[0];
    if (count > 1) {
        to[1] = pixels[1];
    }
    if (count > 2) {
        to[2] = pixels[2];
    }
}

static inline Pixels repeat(uint32_t pixel) {
    return (Pixels){pixel, pixel, pixel, pixel};
}

static inline Split split(Pixels pixels) {
    return (Split){(Channels)pixels & 0xff, (Channels)pixels >> 8};
}

static inline Pixels join(Split parts) {
    return (Pixels)(parts.blue_red | parts.green_alpha << 8);
}

// One weight for all the channels of each pixel.
static inline Channels spread(Pixels weights) {
    return (Channels)(weights | weights << 16);
}

static inline Pixels scale(Pixels pixels, Split weights) {
    const Split parts = split(pixels);
    return (Pixels)((parts.blue_red * weights.blue_red) >> 8 |
                    ((parts.green_alpha * weights.green_alpha) & 0xff00));
}

static inline Split weights_of(uint32_t tint) {
    const Split parts = split(repeat(tint));
    return (Split){parts.blue_red + 1, parts.green_alpha + 1};
}

static inline Pixels over(Pixels front, Pixels back) {
    const Channels rest = 256 - spread(front >> 24);
    return front + scale(back, (Split){rest, rest});
}

static inline Pixels sum(Pixels front, Pixels back) {
    const Bytes total = (Bytes)front + (Bytes)back;
    return (Pixels)(total | (Bytes)(total < (Bytes)back));
}

static inline Split mix(Split a, Split b, Channels share) {
    const Channels rest = 256 - share;
    return (Split){(a.blue_red * rest + b.blue_red * share + 128) >> 8,
                   (a.green_alpha * rest + b.green_alpha * share + 128) >> 8};
}

static inline Pixels filter(Pixels top_left, Pixels top_right, Pixels left, Pixels right, Pixels u,
                            Pixels v) {
    const Channels across = spread(u >> 8 & 0xff);
    return join(mix(mix(split(top_left), split(top_right), across),
                    mix(split(left), split(right), across), spread(v >> 8 & 0xff)));
}

static inline const uint32_t *texel(const Image *image, uint32_t u, uint32_t v) {
    return image->pixels + (ptrdiff_t)(v / SPAN_ONE) * image_stride(image) + u / SPAN_ONE;
}

static inline Pixels gather(const Image *image, Pixels u, Pixels v) {
    const uint32_t *a = texel(image, u[0], v[0]);
    const uint32_t *b = texel(image, u[1], v[1]);
    const uint32_t *c = texel(image, u[2], v[2]);
    const uint32_t *d = texel(image, u[3], v[3]);
    const ptrdiff_t below = image_stride(image);
    return filter((Pixels){a[0], b[0], c[0], d[0]}, (Pixels){a[1], b[1], c[1], d[1]},
                  (Pixels){a[below], b[below], c[below], d[below]},
                  (Pixels){a[below + 1], b[below + 1], c[below + 1], d[below + 1]}, u, v);
}

// Filters the image at `count` steps, each less than its size plus one from the start of its
// border. Gives the pixels: the image's own if they need no filtering, or else `buffer`.
static const uint32_t *span_sample(const Image *image, Sampler sampler, int32_t count,
                                   uint32_t *buffer) {
    const Image source = *image;
    const uint32_t *top = texel(&source, (uint32_t)sampler.u, (uint32_t)sampler.v);
    const bool shifted = sampler.du == SPAN_ONE && sampler.dv == 0;
    if (shifted && sampler.u % SPAN_ONE == 0 && sampler.v % SPAN_ONE == 0) {
        return top;
    }
    const Pixels steps = {0, 1, 2, 3};
    Pixels u = (uint32_t)sampler.u + steps * (uint32_t)sampler.du;
    Pixels v = (uint32_t)sampler.v + steps * (uint32_t)sampler.dv;
    int32_t i = 0;
    if (shifted) {
        const uint32_t *bottom = top + image_stride(&source);
        for (; i + VECTOR_PIXELS <= count; i += VECTOR_PIXELS) {
            store(buffer + i, filter(load(top + i), load(top + i + 1), load(bottom + i),
                                     load(bottom + i + 1), u, v));
        }
        u += (uint32_t)i * SPAN_ONE;
    }
    for (; i + VECTOR_PIXELS <= count; i += VECTOR_PIXELS) {
        store(buffer + i, gather(&source, u, v));
        u += (uint32_t)sampler.du * VECTOR_PIXELS;
        v += (uint32_t)sampler.dv * VECTOR_PIXELS;
    }
    if (i < count) {
        const Pixels wanted = (Pixels)(steps < (uint32_t)(count - i));
        store_some(buffer + i, gather(&source, u & wanted, v & wanted), count - i);
    }
    return buffer;
}

// Like span_fill, it multiplies `from` by `tint` first.
static inline void compose(uint32_t *to, const uint32_t *from, int32_t count, uint32_t tint,
                           Pixels blend(Pixels, Pixels)) {
    const Split weights = weights_of(tint);
    int32_t i = 0;
    if (tint == UINT32_MAX) {
        for (; i + VECTOR_PIXELS <= count; i += VECTOR_PIXELS) {
            store(to + i, blend(load(from + i), load(to + i)));
        }
    }
    for (; i + VECTOR_PIXELS <= count; i += VECTOR_PIXELS) {
        store(to + i, blend(scale(load(from + i), weights), load(to + i)));
    }
    if (i < count) {
        const Pixels front = scale(load_some(from + i, count - i), weights);
        store_some(to + i, blend(front, load_some(to + i, count - i)), count - i);
    }
}

static void span_over(uint32_t *to, const uint32_t *from, int32_t count, uint32_t tint) {
    compose(to, from, count, tint, over);
}

static void span_add(uint32_t *to, const uint32_t *from, int32_t count, uint32_t tint) {
    compose(to, from, count, tint, sum);
}

static void span_fill(uint32_t *to, uint32_t from, int32_t count, uint32_t tint) {
    const Pixels front = scale(repeat(from), weights_of(tint));
    int32_t i = 0;
    if (front[0] >> 24 == UINT8_MAX) {
        for (; i + VECTOR_PIXELS <= count; i += VECTOR_PIXELS) {
            store(to + i, front);
        }
    }
    for (; i + VECTOR_PIXELS <= count; i += VECTOR_PIXELS) {
        store(to + i, over(front, load(to + i)));
    }
    if (i < count) {
        store_some(to + i, over(front, load_some(to + i, count - i)), count - i);
    }
}

enum {
    RUN_CAPACITY = 1024,
    COVER_REACH = 4,
    WORTH_SKIPPING = 128 * 128, // hidden pixels that repay splitting an area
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

// Which part of its image each of a command's pixels shows.
typedef struct Mapping {
    const DrawCommand *command;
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
        command,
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
static Rect shown_part(const Mapping *mapping, Rect run) {
    const Rect bounds = mapping->command->bounds;
    run = area_overlap(run, bounds);
    int32_t first = run.x - bounds.x;
    int32_t end = first + run.w * run.h;
    narrow(&mapping->u, run.y - bounds.y, &first, &end);
    narrow(&mapping->v, run.y - bounds.y, &first, &end);
    return (Rect){bounds.x + first, run.y, end - first, 1};
}

static Sampler sampler_at(const Mapping *mapping, int32_t x, int32_t y) {
    const DrawCommand *command = mapping->command;
    const Axis *u = &mapping->u;
    const Axis *v = &mapping->v;
    x -= command->bounds.x;
    y -= command->bounds.y;
    Sampler sampler = {(int32_t)(u->start + u->per_row * y + u->per_column * x),
                       (int32_t)(v->start + v->per_row * y + v->per_column * x),
                       (int32_t)u->per_column, (int32_t)v->per_column};
    if (command->stretched) {
        sampler.u = (command->sprite->trimmed.image.w / 2 + 1) * SPAN_ONE;
        sampler.du = 0;
    }
    return sampler;
}

static void paint_run(Target target, const Mapping *mapping, int32_t y, int32_t left,
                      int32_t right) {
    const DrawCommand *command = mapping->command;
    const Image *image = &command->sprite->trimmed.image;
    uint32_t *row = target.pixels + y * target.stride;
    uint32_t buffer[RUN_CAPACITY];
    for (int32_t x = left; x < right; x += RUN_CAPACITY) {
        const int32_t count = min_i32(right - x, RUN_CAPACITY);
        const Sampler sampler = sampler_at(mapping, x, y);
        if (command->additive) {
            span_add(row + x, span_sample(image, sampler, count, buffer), count, command->tint);
        } else if (sampler.du == 0 && sampler.dv == 0) {
            span_fill(row + x, *span_sample(image, sampler, 1, buffer), count, command->tint);
        } else {
            span_over(row + x, span_sample(image, sampler, count, buffer), count, command->tint);
        }
    }
}

// Leaves out what the core of `cover` is going to hide, if there is one.
static void paint_sprite(Target target, const DrawCommand *command, Rect area,
                         const DrawCommand *cover) {
    const Mapping mapping = mapping_of(command);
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

static void copy_sprite(Target target, const DrawCommand *command, Rect area) {
    const Point corner = {(int32_t)command->transform.corner.x,
                          (int32_t)command->transform.corner.y};
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        memcpy(target.pixels + y * target.stride + area.x,
               image_row(&command->sprite->trimmed.image, y - corner.y) + area.x - corner.x,
               (size_t)area.w * sizeof(uint32_t));
    }
}

// Cards that lie closely over one another would otherwise be painted hundreds deep.
static const DrawCommand *cover_of(const DrawCommand *command, const DrawCommand *end) {
    for (const DrawCommand *later = command + 1; later < end && later - command <= COVER_REACH;
         later++) {
        if (later->sprite && later->sprite->trimmed.core.w > 1 && later->tint == UINT32_MAX &&
            !later->additive) {
            return later;
        }
    }
    return NULL;
}

// `end` is past the last command that is going to be painted.
static void paint_command(Target target, const DrawCommand *command, const DrawCommand *end,
                          Rect area) {
    area = area_overlap(area, command->bounds);
    if (area_is_empty(area)) {
        return;
    }
    if (!command->sprite) {
        for (int32_t y = area.y; y < area.y + area.h; y++) {
            span_fill(target.pixels + y * target.stride + area.x, command->tint, area.w,
                      UINT32_MAX);
        }
    } else if (command->sprite->opaque && !area_is_empty(command->solid)) {
        copy_sprite(target, command, area);
    } else {
        paint_sprite(target, command, area, cover_of(command, end));
    }
}

static void paint_around(Target target, const DrawList *list, Rect area, Rect hole) {
    const int32_t right = hole.x + hole.w;
    const int32_t bottom = hole.y + hole.h;
    software_paint(target, list, area_between(area.x, area.y, area.x + area.w, hole.y));
    software_paint(target, list, area_between(area.x, hole.y, hole.x, bottom));
    software_paint(target, list, area_between(right, hole.y, area.x + area.w, bottom));
    software_paint(target, list, area_between(area.x, bottom, area.x + area.w, area.y + area.h));
}

void software_paint(Target target, const DrawList *list, Rect area) {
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
    for (int32_t i = max_i32(first, 0); i < list->count; i++) {
        paint_command(target, &list->items[i], list->items + list->count, area);
    }
}
