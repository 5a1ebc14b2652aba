#include "view/effect_art.h"

#include "view/widgets.h"

#include <string.h>

// 0 until `start`, then rising to 1 at the end.
static float after(float age, float start) {
    return clamp_unit((age - start) / (1 - start));
}

// How far its front has come: 1 when `travel_us` have passed.
static float travelled(const Effect *effect) {
    return effect->age * (float)effect->def.duration_us / (float)(effect->def.travel_us + 1);
}

// Soft art is rasterised once and scaled, so that no blast waits for a large one.
static void draw_soft(const View *view, const char *art, float radius, Pose pose) {
    enum { SIDE = 256 };
    pose.grow = (Vec){2 * radius / SIDE - 1, 2 * radius / SIDE - 1};
    canvas_art(view->canvas, art, SIDE, SIDE, pose);
}

static void draw_spark(const View *view, float side, Pose pose) {
    const int32_t whole = px(view, 48);
    pose.grow = (Vec){side / (float)whole - 1, side / (float)whole - 1};
    canvas_art(view->canvas, "fx/spark", whole, whole, pose);
}

// Pieces

void effect_draw_particles(const View *view, const Effect *effect) {
    const EffectDef *def = &effect->def;
    const bool shards = def->kind == EFFECT_SHARDS;
    const int32_t side = px(view, def->art ? 34 : shards ? 20 : 26);
    Random random = {effect->seed};
    for (int32_t i = 0; i < def->count; i++) {
        const float angle = FULL_TURN * ((float)i + random_share(&random)) / (float)def->count;
        const float reach = (float)def->size * lerp(0.45f, 1, random_share(&random));
        const float spin = random_share(&random);
        const float out = reach * lerp(0.2f, 1, gr_ease(GR_EASE_OUT_CUBIC, effect->age));
        const float fall =
            shards ? (float)def->size * gr_ease(GR_EASE_IN_BACK, effect->age) / 2 : 0;
        const float grow = lerp(0.55f, 1, spin) * (1 - after(effect->age, 0.35f)) - 1;
        canvas_art(
            view->canvas,
            def->art ? def->art
            : shards ? "fx/shard"
                     : "fx/spark",
            side, side,
            (Pose){.at = {def->at.x + cosf(angle) * out, def->at.y + sinf(angle) * out + fall},
                   .grow = {grow, grow},
                   .degrees = shards ? 360 * spin + 720 * (spin - 0.5f) * effect->age : 0,
                   .tint =
                       def->art ? WHITE : colour_mix(def->colour, WHITE, i % 3 == 0 ? 0.6f : 0)});
    }
}

// The pieces start where they were in the gem, so that it is seen to come apart.
void effect_draw_shatter(const View *view, const Effect *effect) {
    const EffectDef *def = &effect->def;
    const float age = effect->age;
    const float size = (float)def->size;
    const float out = gr_ease(GR_EASE_OUT_CUBIC, age);
    Vec centre = vec_lerp(def->at, def->to, out);
    centre.y += size * age * (1.9f * age - 0.6f);
    Random random = {effect->seed};
    for (int32_t i = 0; i < def->count; i++) {
        const float degrees = 360 * ((float)i + random_share(&random)) / (float)def->count;
        const float speed = random_share(&random);
        const float grow = lerp(1, 0.5f, speed) * (1 - after(age, 0.2f)) - 1;
        const Pose pose = {vec_step(centre, degrees, size * (0.17f + lerp(0.3f, 1, speed) * out)),
                           .grow = {grow, grow}, .degrees = degrees + 900 * (speed - 0.5f) * age,
                           .tint = colour_mix(def->colour, WHITE, i % 3 == 0 ? 0.4f : 0)};
        canvas_art(view->canvas, "fx/shard", def->size * 3 / 5, def->size * 3 / 5, pose);
        if (i % 3 == 1) {
            draw_spark(view, size * 0.45f * (1 - age),
                       (Pose){.at = vec_step(centre, degrees + 40, size * 1.1f * out)});
        }
    }
}

void effect_draw_motes(const View *view, const Effect *effect) {
    const EffectDef *def = &effect->def;
    const Rect window = view->layout.window;
    Random random = {effect->seed};
    for (int32_t i = 0; i < def->count; i++) {
        const float depth = lerp(0.4f, 1, random_share(&random));
        Vec at;
        at.x = (float)window.w * random_share(&random);
        at.y = (float)window.h * (0.2f + random_share(&random) - 0.35f * depth * effect->age);
        at.x += (float)def->size * sinf(FULL_TURN * (effect->age + 3 * depth)) / 2;
        draw_spark(view, (float)def->size * depth * sinf(FULL_TURN / 2 * effect->age),
                   (Pose){at, .additive = true, .tint = colour_mix(def->colour, WHITE, depth / 2)});
    }
}

void effect_draw_flight(const View *view, const Effect *effect) {
    enum { TAIL = 4 };
    const EffectDef *def = &effect->def;
    Random random = {effect->seed};
    const float bow = (random_share(&random) - 0.5f) * 1.4f;
    for (int32_t i = TAIL; i >= 0; i--) {
        const float along = gr_ease(GR_EASE_IN_OUT_QUAD, effect->age - 0.035f * (float)i);
        const float aside = bow * along * (1 - along);
        Vec at = vec_lerp(def->at, def->to, along);
        at.x += (def->to.y - def->at.y) * aside;
        at.y -= (def->to.x - def->at.x) * aside;
        const float grow = -0.16f * (float)i;
        canvas_art(view->canvas, "fx/spark", def->size, def->size,
                   (Pose){.at = at, .grow = {grow, grow}, .tint = i ? def->colour : WHITE});
    }
}

// Light

void effect_draw_ring(const View *view, const Effect *effect) {
    const EffectDef *def = &effect->def;
    draw_soft(view, "fx/ring",
              (float)def->size * lerp(0.3f, 1, gr_ease(GR_EASE_OUT_CUBIC, effect->age)),
              (Pose){def->at, .fade = after(effect->age, 0.25f), .tint = def->colour});
}

void effect_draw_wave(const View *view, const Effect *effect) {
    const EffectDef *def = &effect->def;
    const float crest = 0.91f; // where the art is brightest
    draw_soft(
        view, "fx/ring", (float)def->size * travelled(effect) / crest,
        (Pose){def->at, .fade = after(effect->age, 0.45f), .additive = true, .tint = def->colour});
}

void effect_draw_gather(const View *view, const Effect *effect) {
    const EffectDef *def = &effect->def;
    const float radius = (float)def->size * (1 - 0.85f * gr_ease(GR_EASE_IN_QUAD, effect->age));
    draw_soft(view, "fx/ring", radius,
              (Pose){def->at, .fade = 0.8f - effect->age, .additive = true, .tint = def->colour});
    for (int32_t i = 0; i < def->count; i++) {
        const float degrees = 360 * (float)i / (float)def->count + 70 * effect->age;
        draw_spark(view, (float)px(view, 36) * effect->age,
                   (Pose){.at = vec_step(def->at, degrees, radius * (i % 2 ? 1.2f : 0.8f))});
    }
}

void effect_draw_flash(const View *view, const Effect *effect) {
    const EffectDef *def = &effect->def;
    draw_soft(view, "fx/glow", (float)def->size,
              (Pose){def->at, .fade = gr_ease(GR_EASE_OUT_QUAD, effect->age), .additive = true,
                     .tint = def->colour});
}

void effect_draw_glow(const View *view, const Effect *effect) {
    const EffectDef *def = &effect->def;
    const float light = fminf(6 * effect->age, 1 - after(effect->age, 0.17f));
    draw_soft(view, "fx/glow", (float)def->size,
              (Pose){def->at, .fade = 1 - light, .additive = true, .tint = def->colour});
}

void effect_draw_rays(const View *view, const Effect *effect) {
    const EffectDef *def = &effect->def;
    draw_soft(view, "fx/rays", (float)def->size * gr_ease(GR_EASE_OUT_CUBIC, 4 * effect->age),
              (Pose){def->at, .degrees = 40 * effect->age, .fade = after(effect->age, 0.5f),
                     .additive = true, .tint = def->colour});
}

// It turns from paint to light as it burns out, so that falling gems show through it.
void effect_draw_fireball(const View *view, const Effect *effect) {
    const EffectDef *def = &effect->def;
    const float age = effect->age;
    const float radius =
        (float)def->size * (0.3f + 0.55f * gr_ease(GR_EASE_OUT_CUBIC, 3 * age) + 0.2f * age);
    const float degrees = (float)(effect->seed % 360);
    draw_soft(view, "fx/fireball", radius,
              (Pose){def->at, .degrees = degrees + 30 * age, .fade = 2 * after(age, 0.25f)});
    draw_soft(view, "fx/fireball", radius * lerp(0.7f, 1.05f, age),
              (Pose){def->at, .degrees = -degrees - 50 * age, .fade = 1.3f * after(age, 0.2f),
                     .additive = true, .tint = colour_mix(WHITE, FLAME, 1.5f * age)});
}

// Strokes

static void draw_streak(const View *view, Vec from, Vec to, float thickness, Colour colour) {
    enum { LENGTH = 256, THICKNESS = 32 };
    canvas_art(
        view->canvas, "fx/beam", LENGTH, THICKNESS,
        (Pose){vec_lerp(from, to, 0.45f),
               .grow = {1.25f * vec_distance(from, to) / LENGTH - 1, thickness / THICKNESS - 1},
               .degrees = vec_bearing(from, to), .tint = colour});
}

// A bright head runs outwards at a steady pace, and the streak behind it thins away.
void effect_draw_beam(const View *view, const Effect *effect) {
    const EffectDef *def = &effect->def;
    const float along = travelled(effect);
    const Vec tip = vec_lerp(def->at, def->to, clamp_unit(along));
    const float thickness = (float)def->size * (1 - gr_ease(GR_EASE_IN_QUAD, effect->age));
    draw_streak(view, def->at, tip, 2 * thickness, def->colour);
    if (!view_setting(view, SETTING_REDUCED_MOTION)) {
        const float head = (float)def->size * clamp_unit(3.5f - 2.5f * along);
        draw_streak(view, def->at, tip, thickness, WHITE);
        draw_soft(view, "fx/glow", head, (Pose){tip, .additive = true, .tint = def->colour});
        draw_spark(view, 1.7f * head, (Pose){.at = tip});
    }
}

// Lightning, which takes a new shape a few times in its life.
void effect_draw_arc(const View *view, const Effect *effect) {
    enum { JOINTS = 9, SHAPES = 5 };
    const EffectDef *def = &effect->def;
    const bool calm = view_setting(view, SETTING_REDUCED_MOTION);
    const float along = clamp_unit(travelled(effect));
    const float width = (float)def->size * (1 - after(effect->age, 0.6f));
    const float aside = vec_bearing(def->at, def->to) + 90;
    const float length = vec_distance(def->at, def->to);
    const float bow = length * ((float)(effect->seed % 64) / 64 - 0.5f) / 3;
    Random random = {effect->seed + (calm ? 0 : (uint64_t)(effect->age * SHAPES))};
    Vec joints[JOINTS + 1];
    for (int32_t i = 0; i <= JOINTS; i++) {
        const float share = along * (float)i / JOINTS;
        const float jag = (random_share(&random) - 0.5f) * (length / 10 + (float)def->size);
        joints[i] = vec_step(vec_lerp(def->at, def->to, share), aside,
                             (bow + jag) * sinf(FULL_TURN / 2 * share));
    }
    const struct {
        float width;
        Colour colour;
    } strokes[] = {{1.6f, colour_with_opacity(def->colour, 0.3f)},
                   {0.7f, def->colour},
                   {0.3f, calm ? def->colour : WHITE}};
    for (int32_t stroke = 0; stroke < COUNT_OF(strokes); stroke++) {
        for (int32_t i = 0; i < JOINTS; i++) {
            canvas_line(view->canvas, joints[i], joints[i + 1], width * strokes[stroke].width,
                        strokes[stroke].colour);
        }
    }
    draw_spark(view, 5 * width, (Pose){.at = joints[JOINTS]});
}

// Words

static float spring(const View *view, float age) {
    return view_setting(view, SETTING_REDUCED_MOTION) ? 0 : gr_ease(GR_EASE_OUT_BACK, age) - 1;
}

static TextStyle style_of(const EffectDef *def) {
    return (TextStyle){FACE_DISPLAY, def->size, def->colour, ALIGN_CENTRE, .outlined = true};
}

// Centred on the effect, but inside the window.
static Rect box_of(const View *view, const Effect *effect, int32_t margin) {
    const EffectDef *def = &effect->def;
    const Rect window = view->layout.window;
    const int32_t width = min_i32(
        window.w, canvas_text_width(view->canvas, style_of(def), effect->text) + 2 * margin);
    Rect box = rect_around(point_from_vec(def->at), width, 2 * def->size);
    box.x = clamp_i32(box.x, 0, window.w - width);
    return box;
}

void effect_draw_number(const View *view, const Effect *effect) {
    const EffectDef *def = &effect->def;
    const float grow = 0.5f * spring(view, effect->age * 5);
    const float rise = 1.1f * gr_ease(GR_EASE_OUT_QUAD, effect->age);
    canvas_push(view->canvas, (Group){.centre = def->at,
                                      .offset = {0, roundf(-rise * (float)def->size)},
                                      .grow = {grow, grow},
                                      .fade = after(effect->age, 0.72f)});
    canvas_text(view->canvas, box_of(view, effect, def->size / 2), style_of(def), effect->text);
    canvas_pop(view->canvas);
}

// The ribbon unrolls, the words spring out of it, and stars twinkle along its edges.
void effect_draw_callout(const View *view, const Effect *effect) {
    enum { ART_WIDTH = 300, ART_HEIGHT = 100 };
    const EffectDef *def = &effect->def;
    const float age = effect->age;
    const Rect box = def->box.w > 0 ? def->box : box_of(view, effect, def->size * 3 / 2);
    const Vec centre = rect_middle(box);
    const int32_t width = box.h * ART_WIDTH / ART_HEIGHT;
    const float unrolled = (float)box.w * fminf(1, 1 + 0.8f * spring(view, age * 5));
    canvas_push(view->canvas, (Group){.fade = after(age, 0.85f)});
    canvas_art(view->canvas, "fx/ribbon", width, box.h,
               (Pose){centre, .grow = {unrolled / (float)width - 1, 0}, .tint = def->colour});

    TextStyle style = style_of(def);
    style.colour = CREAM;
    style.wrap = strchr(effect->text, ' ') != NULL;
    const float grow = 0.8f * spring(view, age * 4);
    canvas_push(view->canvas, (Group){.centre = centre, .grow = {grow, grow}});
    canvas_text(view->canvas, (Rect){box.x + box.w / 10, box.y, box.w * 4 / 5, box.h * 9 / 10},
                style, effect->text);
    canvas_pop(view->canvas);

    Random random = {effect->seed};
    for (int32_t i = 0; i < def->count && !view_setting(view, SETTING_REDUCED_MOTION); i++) {
        const float life = clamp_unit(2 * age - random_share(&random));
        const Vec at = {centre.x + 0.85f * (float)box.w * (random_share(&random) - 0.5f),
                        centre.y + (float)box.h * (i % 2 ? 0.4f : -0.4f) * (0.8f + life / 2)};
        draw_spark(view, 0.45f * (float)box.h * sinf(FULL_TURN / 2 * life),
                   (Pose){at, .degrees = 90 * life, .tint = i % 3 ? CREAM : GOLD});
    }
    canvas_pop(view->canvas);
}
