#include "view/widgets.h"

#include <math.h>
#include <stdio.h>

enum { SHAKE_US = 220000 };

typedef struct EffectRules {
    void (*draw)(const View *view, const Effect *effect);
    int64_t duration_us;
} EffectRules;

// 0 until `start`, then rising to 1 at the end.
static float after(float age, float start) {
    return clamp_unit((age - start) / (1 - start));
}

static void draw_particles(const View *view, const Effect *effect) {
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

static void draw_ring(const View *view, const Effect *effect) {
    const int32_t side = 2 * effect->def.size;
    const float grow = lerp(0.3f, 1, gr_ease(GR_EASE_OUT_CUBIC, effect->age)) - 1;
    canvas_art(view->canvas, "fx/ring", side, side,
               (Pose){.at = effect->def.at,
                      .grow = {grow, grow},
                      .fade = after(effect->age, 0.25f),
                      .tint = effect->def.colour});
}

static void draw_flash(const View *view, const Effect *effect) {
    draw_glow(view, 2 * effect->def.size,
              (Pose){.at = effect->def.at,
                     .fade = gr_ease(GR_EASE_OUT_QUAD, effect->age),
                     .tint = effect->def.colour});
}

// A bright head runs outwards, and the streak behind it thins away.
static void draw_beam(const View *view, const Effect *effect) {
    enum { ART_LENGTH = 256, ART_THICKNESS = 32 };
    const EffectDef *def = &effect->def;
    const Vec tip =
        vec_lerp(def->at, def->to, gr_ease(GR_EASE_OUT_QUAD, effect->age * 2.5f + 0.1f));
    const float left = 1 - gr_ease(GR_EASE_IN_QUAD, effect->age);
    const float thickness = (float)def->size * left / ART_THICKNESS;
    Pose pose = {
        .at = vec_lerp(def->at, tip, 0.42f),
        .grow = {1.25f * vec_distance(def->at, tip) / ART_LENGTH - 1, 1.7f * thickness - 1},
        .degrees = vec_bearing(def->at, tip),
        .tint = def->colour};
    canvas_art(view->canvas, "fx/beam", ART_LENGTH, ART_THICKNESS, pose);
    if (!view_setting(view, SETTING_REDUCED_MOTION)) {
        pose.grow.y = 0.7f * thickness - 1;
        pose.tint = WHITE;
        canvas_art(view->canvas, "fx/beam", ART_LENGTH, ART_THICKNESS, pose);
        canvas_art(view->canvas, "fx/spark", def->size * 4 / 3, def->size * 4 / 3,
                   (Pose){.at = tip, .fade = after(effect->age, 0.3f) * 2.5f});
    }
}

static void draw_flight(const View *view, const Effect *effect) {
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

static void draw_words(const View *view, const Effect *effect) {
    const EffectDef *def = &effect->def;
    const bool callout = def->kind == EFFECT_CALLOUT;
    const bool calm = view_setting(view, SETTING_REDUCED_MOTION);
    const TextStyle style = {FACE_DISPLAY, def->size, def->colour, ALIGN_CENTRE, .outlined = true};
    const float grow = calm ? 0 : 0.5f * (gr_ease(GR_EASE_OUT_BACK, effect->age * 5) - 1);
    const float rise = callout ? 0.3f * gr_ease(GR_EASE_IN_QUAD, after(effect->age, 0.7f))
                               : 1.1f * gr_ease(GR_EASE_OUT_QUAD, effect->age);
    const Rect window = view->layout.window;
    const int32_t width =
        min_i32(window.w, canvas_text_width(view->canvas, style, effect->text) + def->size);
    Rect box = rect_around(point_from_vec(def->at), width, 2 * def->size);
    box.x = clamp_i32(box.x, 0, window.w - width);
    canvas_push(view->canvas, (Group){.centre = def->at,
                                      .offset = {0, roundf(-rise * (float)def->size)},
                                      .grow = {grow, grow},
                                      .fade = after(effect->age, 0.72f)});
    if (callout) {
        canvas_panel(view->canvas, rect_around(rect_centre(box), box.w, def->size * 7 / 5),
                     (Panel){.top = colour_with_opacity(NIGHT, 0.78f),
                             .edge = def->colour,
                             .radius = def->size * 7 / 10,
                             .edge_width = px(view, 2)});
    }
    canvas_text(view->canvas, box, style, effect->text);
    canvas_pop(view->canvas);
}

static const EffectRules rules[] = {
    [EFFECT_SHARDS] = {draw_particles, 460000}, [EFFECT_SPARKS] = {draw_particles, 420000},
    [EFFECT_RING] = {draw_ring, 340000},        [EFFECT_FLASH] = {draw_flash, 240000},
    [EFFECT_BEAM] = {draw_beam, 340000},        [EFFECT_FLIGHT] = {draw_flight, 420000},
    [EFFECT_NUMBER] = {draw_words, 620000},     [EFFECT_CALLOUT] = {draw_words, 950000},
};

static bool is_playing(const View *view, const Effect *effect) {
    return gr_tween_is_active(view->motion, effect->tween);
}

static Effect *find_room(View *view, EffectKind kind) {
    Effects *effects = &view->effects;
    Effect *room = effects->used < EFFECT_CAPACITY ? &effects->items[effects->used] : NULL;
    for (int32_t i = effects->used - 1; i >= 0; i--) {
        Effect *effect = &effects->items[i];
        if (kind == EFFECT_CALLOUT && effect->def.kind == EFFECT_CALLOUT) {
            gr_tween_cancel(view->motion, effect->tween);
        }
        room = is_playing(view, effect) ? room : effect;
    }
    effects->used += room == &effects->items[effects->used];
    return room;
}

// A number that would print over one just made goes beneath it.
static void keep_apart(const View *view, EffectDef *number) {
    const float size = (float)number->size;
    for (int32_t i = 0; i < view->effects.used; i++) {
        const Effect *other = &view->effects.items[i];
        if (other->def.kind == EFFECT_NUMBER && other->age < 0.3f && is_playing(view, other) &&
            fabsf(other->def.at.x - number->at.x) < 2.5f * size &&
            fabsf(other->def.at.y - number->at.y) < size) {
            number->at.y = other->def.at.y + size + 1;
            i = -1;
        }
    }
}

void effects_add(View *view, EffectDef def) {
    if (def.kind == EFFECT_FLASH && view_setting(view, SETTING_REDUCED_MOTION)) {
        return;
    }
    if (def.kind == EFFECT_NUMBER) {
        keep_apart(view, &def);
    }
    Effect *effect = find_room(view, def.kind);
    if (!effect) {
        return;
    }
    *effect = (Effect){.def = def, .seed = random_next(&view->random), .age = -1};
    snprintf(effect->text, sizeof effect->text, "%s", def.text ? def.text : "");
    effect->def.text = NULL;
    gr_tween_def ageing = gr_tween_default();
    ageing.target = &effect->age;
    ageing.delay_us = def.delay_us;
    ageing.duration_us = rules[def.kind].duration_us;
    effect->tween = gr_tween_start(view->motion, &ageing);
}

void effects_shake(View *view, int32_t strength) {
    Effects *effects = &view->effects;
    if (view_setting(view, SETTING_REDUCED_MOTION) || effects->shake.value > (float)strength) {
        return;
    }
    eased_set(view->motion, &effects->shake, (float)strength);
    eased_to(view->motion, &effects->shake, 0, SHAKE_US, GR_EASE_OUT_QUAD);
}

Vec effects_shake_offset(const View *view) {
    const float phase =
        (float)gr_tween_remaining_us(view->motion, view->effects.shake.tween) / SHAKE_US;
    return (Vec){roundf(view->effects.shake.value * sinf(FULL_TURN * 3.5f * phase)),
                 roundf(view->effects.shake.value * cosf(FULL_TURN * 2.5f * phase))};
}

void effects_clear(View *view) {
    for (int32_t i = 0; i < view->effects.used; i++) {
        gr_tween_cancel(view->motion, view->effects.items[i].tween);
    }
    view->effects.used = 0;
}

static void draw_those(const View *view, EffectKind first, EffectKind last) {
    for (int32_t i = 0; i < view->effects.used; i++) {
        const Effect *effect = &view->effects.items[i];
        const EffectKind kind = effect->def.kind;
        if (kind >= first && kind <= last && effect->age >= 0 && is_playing(view, effect)) {
            rules[kind].draw(view, effect);
        }
    }
}

void effects_update(View *view) {
    Effects *effects = &view->effects;
    while (effects->used > 0 && !is_playing(view, &effects->items[effects->used - 1])) {
        effects->used--;
    }
}

void effects_draw(const View *view) {
    draw_those(view, EFFECT_SHARDS, EFFECT_FLIGHT);
    draw_those(view, EFFECT_NUMBER, EFFECT_NUMBER);
    draw_those(view, EFFECT_CALLOUT, EFFECT_CALLOUT);
}
