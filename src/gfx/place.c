// Groups and poses: from where the caller puts a thing to its mark in the window.
#include "gfx/area.h"
#include "gfx/state.h"

#include <math.h>

static const float FAR_AWAY = 1e6f;
// An image squeezed to less than this, in any direction, is left out.
static const float SCALE_MIN = 1.0f / 256;
static const Colour WHITE = {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX};

static const Space *space_of(const Canvas *canvas) {
    return &canvas->spaces[min_i32(canvas->depth, GROUP_CAPACITY - 1)];
}

static float lesser(float a, float b) {
    return a < b ? a : b;
}

static float greater(float a, float b) {
    return a > b ? a : b;
}

// Not a number counts as far away.
static int32_t whole_below(float value) {
    const float near = lesser(greater(value, -FAR_AWAY), FAR_AWAY);
    const int32_t whole = (int32_t)near;
    return (float)whole > near ? whole - 1 : whole;
}

static int32_t whole_nearest(float value) {
    return whole_below(value + 0.5f);
}

static float opacity_of(float fade) {
    return 1 - lesser(greater(fade, 0), 1);
}

static Vec step_in_window(const Space *space, Vec step) {
    return (Vec){step.x * space->scale.x, step.y * space->scale.y};
}

static Vec point_in_window(const Space *space, Vec point) {
    const Vec step = step_in_window(space, point);
    return (Vec){step.x + space->offset.x, step.y + space->offset.y};
}

static Rect rect_in_window(const Space *space, Rect rect) {
    const Vec a = point_in_window(space, (Vec){(float)rect.x, (float)rect.y});
    const Vec b = point_in_window(
        space, (Vec){(float)(rect.x + max_i32(rect.w, 0)), (float)(rect.y + max_i32(rect.h, 0))});
    return area_between(whole_nearest(lesser(a.x, b.x)), whole_nearest(lesser(a.y, b.y)),
                        whole_nearest(greater(a.x, b.x)), whole_nearest(greater(a.y, b.y)));
}

void canvas_push(Canvas *canvas, Group group) {
    const Space outer = *space_of(canvas);
    if (++canvas->depth >= GROUP_CAPACITY) {
        return;
    }
    Space inner = {
        .scale = step_in_window(&outer, (Vec){1 + group.grow.x, 1 + group.grow.y}),
        .offset = point_in_window(&outer, (Vec){group.offset.x - group.centre.x * group.grow.x,
                                                group.offset.y - group.centre.y * group.grow.y}),
        .opacity = outer.opacity * opacity_of(group.fade),
        .clip = group.clip.w > 0 ? area_overlap(outer.clip, rect_in_window(&outer, group.clip))
                                 : outer.clip,
    };
    if (inner.scale.x == 1 && inner.scale.y == 1) {
        inner.offset =
            vec_from_point((Point){whole_nearest(inner.offset.x), whole_nearest(inner.offset.y)});
    }
    canvas->spaces[canvas->depth] = inner;
}

void canvas_pop(Canvas *canvas) {
    canvas->depth = max_i32(canvas->depth - 1, 0);
}

static uint32_t tint_of(const Space *space, Colour colour, float fade) {
    const float alpha = (float)colour.a * space->opacity * opacity_of(fade);
    return pixel_premultiplied(colour.r, colour.g, colour.b, (uint32_t)whole_nearest(alpha));
}

static void add(Canvas *canvas, Mark *mark) {
    mark->bounds = area_overlap(mark->bounds, space_of(canvas)->clip);
    const bool hides =
        mark->sprite ? mark->tint == UINT32_MAX && !mark->additive : mark->tint >> 24 == UINT8_MAX;
    mark->solid = hides ? area_overlap(mark->solid, mark->bounds) : (Rect){0};
    if (mark->tint != 0 && !area_is_empty(mark->bounds)) {
        marks_add(&canvas->marks, mark);
    }
}

void canvas_fill(Canvas *canvas, Rect rect, Colour colour) {
    const Space *space = space_of(canvas);
    const Rect bounds = rect_in_window(space, rect);
    add(canvas, &(Mark){.bounds = bounds, .solid = bounds, .tint = tint_of(space, colour, 0)});
}

static Placing placing_in_window(const Space *space, Placing placing) {
    return (Placing){point_in_window(space, placing.corner), step_in_window(space, placing.across),
                     step_in_window(space, placing.down)};
}

static bool is_too_thin(const Placing *placing) {
    const Vec across = placing->across;
    const Vec down = placing->down;
    const float size = fabsf(across.x * down.y - across.y * down.x);
    const float longest = greater(fabsf(across.x) + fabsf(across.y), fabsf(down.x) + fabsf(down.y));
    return !(size > SCALE_MIN * longest && longest < FAR_AWAY);
}

// Every pixel whose centre the filter can reach, which is half an image's pixel past its edges.
static Rect bounds_of(const Mark *mark) {
    const Placing *placing = &mark->placing;
    const Image *image = &mark->sprite->trimmed.image;
    if (!image->pixels || is_too_thin(placing)) {
        return (Rect){0};
    }
    const float w = mark->streak ? 1 : (float)image->w;
    const float h = (float)image->h;
    const Vec centre = placing_point(placing, w / 2, h / 2);
    const Vec half = {mark->streak ? 0.5f : (w + 1) / 2, (h + 1) / 2};
    const Vec reach = {fabsf(placing->across.x) * half.x + fabsf(placing->down.x) * half.y,
                       fabsf(placing->across.y) * half.x + fabsf(placing->down.y) * half.y};
    return area_between(whole_nearest(centre.x - reach.x), whole_nearest(centre.y - reach.y),
                        -whole_nearest(-centre.x - reach.x), -whole_nearest(-centre.y - reach.y));
}

static Placing placing_of(const Sprite *sprite, const Pose *pose, Point offset) {
    const Vec scale = {pose->mirror ? -1 - pose->grow.x : 1 + pose->grow.x,
                       pose->flip ? -1 - pose->grow.y : 1 + pose->grow.y};
    Placing placing = {pose->at, {scale.x, 0}, {0, scale.y}};
    if (pose->degrees != 0) {
        const float sine = sinf(pose->degrees * RADIANS_PER_DEGREE);
        const float cosine = cosf(pose->degrees * RADIANS_PER_DEGREE);
        placing.across = (Vec){cosine * scale.x, sine * scale.x};
        placing.down = (Vec){-sine * scale.y, cosine * scale.y};
    }
    // A whole pivot lets a sprite that grows back to its size come to rest without a jump.
    Vec pivot = {(float)sprite->trimmed.size.x * (0.5f + pose->pivot.x),
                 (float)sprite->trimmed.size.y * (0.5f + pose->pivot.y)};
    if (!pose->subpixel) {
        pivot = vec_from_point((Point){whole_below(pivot.x), whole_below(pivot.y)});
    }
    placing.corner = placing_point(&placing, (float)(sprite->trimmed.corner.x + offset.x) - pivot.x,
                                   (float)(sprite->trimmed.corner.y + offset.y) - pivot.y);
    return placing;
}

static bool is_unscaled(const Placing *placing) {
    return fabsf(placing->across.x) == 1 && placing->across.y == 0 && placing->down.x == 0 &&
           fabsf(placing->down.y) == 1;
}

void place_sprite(Canvas *canvas, Sprite *sprite, Pose pose, Point offset) {
    const Space *space = space_of(canvas);
    const bool tinted = (pose.tint.r | pose.tint.g | pose.tint.b | pose.tint.a) != 0;
    Mark mark = {.sprite = sprite,
                 .placing = placing_in_window(space, placing_of(sprite, &pose, offset)),
                 .tint = tint_of(space, tinted ? pose.tint : WHITE, pose.fade),
                 .additive = pose.additive};
    const bool snaps = !pose.subpixel && is_unscaled(&mark.placing);
    if (snaps) {
        const Vec corner = mark.placing.corner;
        mark.placing.corner =
            vec_from_point((Point){whole_nearest(corner.x), whole_nearest(corner.y)});
    }
    mark.bounds = bounds_of(&mark);
    if (sprite->opaque && snaps && placing_is_plain(&mark.placing)) {
        mark.solid = mark.bounds;
    }
    add(canvas, &mark);
}

void place_streak(Canvas *canvas, Sprite *sprite, Placing placing, Colour colour) {
    const Space *space = space_of(canvas);
    Mark mark = {.sprite = sprite,
                 .placing = placing_in_window(space, placing),
                 .tint = tint_of(space, colour, 0),
                 .streak = true};
    mark.bounds = bounds_of(&mark);
    add(canvas, &mark);
}

// Adds the part of a mark that lies between two columns of the window.
static void add_between(Canvas *canvas, Mark mark, Placing placing, int32_t left, int32_t right) {
    mark.placing = placing_in_window(space_of(canvas), placing);
    const Rect columns = area_between(min_i32(left, right), 0, max_i32(left, right), INT32_MAX);
    mark.bounds = area_overlap(bounds_of(&mark), columns);
    add(canvas, &mark);
}

void place_stretched(Canvas *canvas, Sprite *sprite, Rect rect, Rect solid) {
    const Space *space = space_of(canvas);
    const int32_t end = sprite->trimmed.image.w / 2;
    const int32_t slack = rect.w - sprite->trimmed.image.w;
    const int32_t outside = whole_nearest(copysignf(FAR_AWAY, space->scale.x));
    const int32_t left = whole_nearest(point_in_window(space, (Vec){(float)(rect.x + end), 0}).x);
    const int32_t right =
        whole_nearest(point_in_window(space, (Vec){(float)(rect.x + rect.w - end), 0}).x);
    Mark mark = {.sprite = sprite, .tint = tint_of(space, WHITE, 0)};
    Placing placing = {{(float)rect.x, (float)rect.y}, {1, 0}, {0, 1}};
    if (slack <= 0) {
        add_between(canvas, mark, placing, -outside, outside);
        return;
    }
    add_between(canvas, mark, placing, -outside, left);
    placing.corner.x += (float)slack;
    add_between(canvas, mark, placing, right, outside);
    mark.streak = true;
    mark.solid = rect_in_window(space, solid);
    if (space->scale.y != 1) {
        mark.solid = rect_inset(mark.solid, 1 + whole_nearest(fabsf(space->scale.y)));
    }
    placing.corner.x = (float)rect.x;
    placing.across.x = (float)rect.w;
    add_between(canvas, mark, placing, left, right);
}
