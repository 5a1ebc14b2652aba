// Frames, groups and poses: from what the caller draws to the parts that are repainted.
#include "gfx/canvas.h"

#include "base/hash.h"
#include "gfx/painters.h"
#include "gfx/state.h"
#include "gfx/vec.h"
#include "gfx/window.h"

#include <math.h>

enum { SPARE_BYTES_MIN = 1 << 20, SPARE_BYTES_PER_PIXEL = 3 };

static void age_sprites(Canvas *canvas) {
    sprites_end_frame(&canvas->sprites,
                      SPARE_BYTES_MIN + SPARE_BYTES_PER_PIXEL * (size_t)area_size(canvas->size));
}

Rect canvas_begin(Canvas *canvas) {
    const Rect size = canvas_size(canvas);
    if (size.w != canvas->size.w || size.h != canvas->size.h) {
        // Nothing will be wanted at its old size again.
        sprites_clear(&canvas->sprites);
        canvas->size = size;
        canvas->stale = true;
    }
    if (canvas->drawing) {
        age_sprites(canvas);
    } else {
        const DrawList spare = canvas->previous_list;
        canvas->previous_list = canvas->draw_list;
        canvas->draw_list = spare;
    }
    canvas->drawing = true;
    canvas->draw_list.count = 0;
    canvas->layer_count = 0;
    canvas->depth = 0;
    canvas->groups[0] = (GroupState){.scale = {1, 1}, .opacity = 1, .clip = size};
    canvas_fill(canvas, size, (Colour){0, 0, 0, UINT8_MAX});
    return size;
}

bool canvas_end(Canvas *canvas) {
    Damage damage;
    damage.count = 0;
    if (canvas->stale) {
        damage_add(&damage, canvas->size);
    } else {
        damage_compare(&damage, &canvas->previous_list, &canvas->draw_list);
    }
    canvas->stale = false;
    canvas->pixels_painted = damage_size(&damage);
    if (damage.count > 0) {
        window_show(canvas, &damage);
    } else {
        window_ask_if_seen(canvas);
    }
    age_sprites(canvas);
    canvas->drawing = false;
    canvas->has_shown = true;
    canvas->new_art = 0;
    return damage.count > 0;
}

bool canvas_has_shown(const Canvas *canvas) {
    return canvas->has_shown;
}

void canvas_begin_layer(Canvas *canvas) {
    canvas->layer_start = canvas->draw_list.count;
}

void canvas_end_layer(Canvas *canvas) {
    canvas->layer_count = canvas->draw_list.count - canvas->layer_start;
}

TrimmedImage canvas_take_layer(Canvas *canvas) {
    const Rect size = canvas->size;
    const Image image = canvas->layer_count > 0 ? image_create(size.w, size.h) : (Image){0};
    if (image.pixels) {
        // The picture is clear already. But new memory that is read before it is written costs
        // two page faults, and the second stops every painter. So the command before the layer,
        // which is at least canvas_begin's fill, clears it for now.
        const DrawList layer = {canvas->draw_list.items + canvas->layer_start - 1,
                                .count = canvas->layer_count + 1};
        const DrawCommand beneath = layer.items[0];
        layer.items[0] = (DrawCommand){.bounds = size, .solid = size};
        painters_paint((Target){image_row(&image, 0), image_stride(&image)}, &layer,
                       &(Damage){{size}, 1});
        layer.items[0] = beneath;
    }
    canvas_forget_layer(canvas);
    canvas->new_art = area_size(size); // that was work enough for one frame
    return (TrimmedImage){image, .size = {image.w, image.h}};
}

void canvas_forget_layer(Canvas *canvas) {
    canvas->layer_count = 0;
}

Errors *canvas_errors(Canvas *canvas) {
    return &canvas->errors;
}

void canvas_report_file(Canvas *canvas, const char *path) {
    const uint64_t key = hash_text(path, false);
    for (int32_t i = 0; i < canvas->reported_count; i++) {
        if (canvas->reported[i] == key) {
            return;
        }
    }
    if (canvas->reported_count < REPORTED_CAPACITY) {
        canvas->reported[canvas->reported_count++] = key;
        error_at(&canvas->errors, (FileLocation){path, 0}, "cannot be loaded: %s", SDL_GetError());
    }
}

CanvasCounts canvas_counts(const Canvas *canvas) {
    return (CanvasCounts){canvas->pixels_painted, canvas->sprites.created,
                          sprites_bytes(&canvas->sprites)};
}

// Groups and poses: from where the caller puts a thing to its command in the window.

static const float FAR_AWAY = 1e6f;
// An image squeezed to less than this, in any direction, is left out.
static const float SCALE_MIN = 1.0f / 256;
static const Colour WHITE = {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX};

static float min_float(float a, float b) {
    return a < b ? a : b;
}

static float max_float(float a, float b) {
    return a > b ? a : b;
}

// Not a number counts as far away.
static int32_t floor_to_int(float value) {
    const float near = min_float(max_float(value, -FAR_AWAY), FAR_AWAY);
    const int32_t whole = (int32_t)near;
    return (float)whole > near ? whole - 1 : whole;
}

static int32_t round_to_int(float value) {
    return floor_to_int(value + 0.5f);
}

static float opacity_of(float fade) {
    return 1 - min_float(max_float(fade, 0), 1);
}

static Vec step_in_window(const GroupState *state, Vec step) {
    return (Vec){step.x * state->scale.x, step.y * state->scale.y};
}

static Vec point_in_window(const GroupState *state, Vec point) {
    const Vec step = step_in_window(state, point);
    return (Vec){step.x + state->offset.x, step.y + state->offset.y};
}

static Rect rect_in_window(const GroupState *state, Rect rect) {
    const Vec a = point_in_window(state, (Vec){(float)rect.x, (float)rect.y});
    const Vec b = point_in_window(
        state, (Vec){(float)(rect.x + max_i32(rect.w, 0)), (float)(rect.y + max_i32(rect.h, 0))});
    return area_between(round_to_int(min_float(a.x, b.x)), round_to_int(min_float(a.y, b.y)),
                        round_to_int(max_float(a.x, b.x)), round_to_int(max_float(a.y, b.y)));
}

void canvas_push(Canvas *canvas, Group group) {
    const GroupState outer = *current_group(canvas);
    if (++canvas->depth >= GROUP_CAPACITY) {
        return;
    }
    GroupState inner = {
        .scale = step_in_window(&outer, (Vec){1 + group.grow.x, 1 + group.grow.y}),
        .offset = point_in_window(&outer, (Vec){group.offset.x - group.centre.x * group.grow.x,
                                                group.offset.y - group.centre.y * group.grow.y}),
        .opacity = outer.opacity * opacity_of(group.fade),
        .clip = group.clip.w > 0 ? area_overlap(outer.clip, rect_in_window(&outer, group.clip))
                                 : outer.clip,
        .can_wait = outer.can_wait || group.can_wait,
    };
    if (inner.scale.x == 1 && inner.scale.y == 1) {
        inner.offset =
            vec_from_point((Point){round_to_int(inner.offset.x), round_to_int(inner.offset.y)});
    }
    canvas->groups[canvas->depth] = inner;
}

void canvas_pop(Canvas *canvas) {
    canvas->depth = max_i32(canvas->depth - 1, 0);
}

static uint32_t tint_of(const GroupState *state, Colour colour, float fade) {
    const float alpha = (float)colour.a * state->opacity * opacity_of(fade);
    return pixel_premultiplied(colour.r, colour.g, colour.b, (uint32_t)round_to_int(alpha));
}

static void add(Canvas *canvas, DrawCommand *command) {
    command->bounds = area_overlap(command->bounds, current_group(canvas)->clip);
    const bool hides = command->sprite ? command->tint == UINT32_MAX && !command->additive
                                       : command->tint >> 24 == UINT8_MAX;
    command->solid = hides ? area_overlap(command->solid, command->bounds) : (Rect){0};
    if (command->tint != 0 && !area_is_empty(command->bounds)) {
        draw_list_add(&canvas->draw_list, command);
    }
}

void canvas_fill(Canvas *canvas, Rect rect, Colour colour) {
    const GroupState *state = current_group(canvas);
    const Rect bounds = rect_in_window(state, rect);
    add(canvas,
        &(DrawCommand){.bounds = bounds, .solid = bounds, .tint = tint_of(state, colour, 0)});
}

static Transform transform_in_window(const GroupState *state, Transform transform) {
    return (Transform){point_in_window(state, transform.corner),
                       step_in_window(state, transform.across),
                       step_in_window(state, transform.down)};
}

static bool is_too_thin(const Transform *transform) {
    const Vec across = transform->across;
    const Vec down = transform->down;
    const float size = fabsf(across.x * down.y - across.y * down.x);
    const float longest =
        max_float(fabsf(across.x) + fabsf(across.y), fabsf(down.x) + fabsf(down.y));
    return !(size > SCALE_MIN * longest && longest < FAR_AWAY);
}

// Every pixel whose centre the filter can reach, which is half an image's pixel past its edges.
static Rect bounds_of(const DrawCommand *command) {
    const Transform *transform = &command->transform;
    const Image *image = &command->sprite->trimmed.image;
    if (!image->pixels || is_too_thin(transform)) {
        return (Rect){0};
    }
    const float w = command->stretched ? 1 : (float)image->w;
    const float h = (float)image->h;
    const Vec centre = transform_point(transform, w / 2, h / 2);
    const Vec half = {command->stretched ? 0.5f : (w + 1) / 2, (h + 1) / 2};
    const Vec reach = {fabsf(transform->across.x) * half.x + fabsf(transform->down.x) * half.y,
                       fabsf(transform->across.y) * half.x + fabsf(transform->down.y) * half.y};
    return area_between(round_to_int(centre.x - reach.x), round_to_int(centre.y - reach.y),
                        -round_to_int(-centre.x - reach.x), -round_to_int(-centre.y - reach.y));
}

static Transform transform_of(const Sprite *sprite, const Pose *pose, Point offset) {
    const Vec scale = {pose->mirror ? -1 - pose->grow.x : 1 + pose->grow.x,
                       pose->flip ? -1 - pose->grow.y : 1 + pose->grow.y};
    Transform transform = {pose->at, {scale.x, 0}, {0, scale.y}};
    if (pose->degrees != 0) {
        const float sine = sinf(pose->degrees * RADIANS_PER_DEGREE);
        const float cosine = cosf(pose->degrees * RADIANS_PER_DEGREE);
        transform.across = (Vec){cosine * scale.x, sine * scale.x};
        transform.down = (Vec){-sine * scale.y, cosine * scale.y};
    }
    // A whole pivot lets a sprite that grows back to its size come to rest without a jump.
    Vec pivot = {(float)sprite->trimmed.size.x * (0.5f + pose->pivot.x),
                 (float)sprite->trimmed.size.y * (0.5f + pose->pivot.y)};
    if (!pose->subpixel) {
        pivot = vec_from_point((Point){floor_to_int(pivot.x), floor_to_int(pivot.y)});
    }
    transform.corner =
        transform_point(&transform, (float)(sprite->trimmed.corner.x + offset.x) - pivot.x,
                        (float)(sprite->trimmed.corner.y + offset.y) - pivot.y);
    return transform;
}

static bool is_unscaled(const Transform *transform) {
    return fabsf(transform->across.x) == 1 && transform->across.y == 0 && transform->down.x == 0 &&
           fabsf(transform->down.y) == 1;
}

void draw_sprite(Canvas *canvas, Sprite *sprite, Pose pose, Point offset) {
    const GroupState *state = current_group(canvas);
    const bool tinted = (pose.tint.r | pose.tint.g | pose.tint.b | pose.tint.a) != 0;
    DrawCommand command = {.sprite = sprite,
                           .transform =
                               transform_in_window(state, transform_of(sprite, &pose, offset)),
                           .tint = tint_of(state, tinted ? pose.tint : WHITE, pose.fade),
                           .additive = pose.additive};
    const bool snaps = !pose.subpixel && is_unscaled(&command.transform);
    if (snaps) {
        const Vec corner = command.transform.corner;
        command.transform.corner =
            vec_from_point((Point){round_to_int(corner.x), round_to_int(corner.y)});
    }
    command.bounds = bounds_of(&command);
    if (sprite->opaque && snaps && transform_is_translation(&command.transform)) {
        command.solid = command.bounds;
    }
    add(canvas, &command);
}

void draw_column(Canvas *canvas, Sprite *sprite, Transform transform, Colour colour) {
    const GroupState *state = current_group(canvas);
    DrawCommand command = {.sprite = sprite,
                           .transform = transform_in_window(state, transform),
                           .tint = tint_of(state, colour, 0),
                           .stretched = true};
    command.bounds = bounds_of(&command);
    add(canvas, &command);
}

// Adds the part of a command that lies between two columns of the window.
static void add_between(Canvas *canvas, DrawCommand command, Transform transform, int32_t left,
                        int32_t right) {
    command.transform = transform_in_window(current_group(canvas), transform);
    const Rect columns = area_between(min_i32(left, right), 0, max_i32(left, right), INT32_MAX);
    command.bounds = area_overlap(bounds_of(&command), columns);
    add(canvas, &command);
}

void draw_three_slice(Canvas *canvas, Sprite *sprite, Rect rect, Rect solid) {
    const GroupState *state = current_group(canvas);
    const int32_t end = sprite->trimmed.image.w / 2;
    const int32_t slack = rect.w - sprite->trimmed.image.w;
    const int32_t outside = round_to_int(copysignf(FAR_AWAY, state->scale.x));
    const int32_t left = round_to_int(point_in_window(state, (Vec){(float)(rect.x + end), 0}).x);
    const int32_t right =
        round_to_int(point_in_window(state, (Vec){(float)(rect.x + rect.w - end), 0}).x);
    DrawCommand command = {.sprite = sprite, .tint = tint_of(state, WHITE, 0)};
    Transform transform = {{(float)rect.x, (float)rect.y}, {1, 0}, {0, 1}};
    if (slack <= 0) {
        add_between(canvas, command, transform, -outside, outside);
        return;
    }
    add_between(canvas, command, transform, -outside, left);
    transform.corner.x += (float)slack;
    add_between(canvas, command, transform, right, outside);
    command.stretched = true;
    command.solid = rect_in_window(state, solid);
    if (state->scale.y != 1) {
        command.solid = rect_inset(command.solid, 1 + round_to_int(fabsf(state->scale.y)));
    }
    transform.corner.x = (float)rect.x;
    transform.across.x = (float)rect.w;
    add_between(canvas, command, transform, left, right);
}
