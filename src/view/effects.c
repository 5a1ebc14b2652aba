// Starting effects, and ageing them.
#include "view/effect_art.h"

#include <math.h>
#include <stdio.h>

enum { SHAKE_US = 220000 };

typedef struct EffectRules {
    EffectDrawer *draw;
    int32_t duration_ms;
    EffectLayer layer;
    bool lively; // left out under reduced motion
    bool alone;  // a new one takes the last one's place
} EffectRules;

static const EffectRules rules[] = {
    [EFFECT_GLOW] = {effect_draw_glow, 1100, LAYER_SCENERY, .lively = true, .alone = true},
    [EFFECT_RAYS] = {effect_draw_rays, 1300, LAYER_SCENERY, .lively = true, .alone = true},
    [EFFECT_MOTES] = {effect_draw_motes, 1700, LAYER_SCENERY, .lively = true},
    [EFFECT_RING] = {effect_draw_ring, 340, LAYER_LIGHT},
    [EFFECT_WAVE] = {effect_draw_wave, 300, LAYER_LIGHT},
    [EFFECT_GATHER] = {effect_draw_gather, 130, LAYER_LIGHT, .lively = true},
    [EFFECT_FLASH] = {effect_draw_flash, 240, LAYER_LIGHT, .lively = true},
    [EFFECT_FIREBALL] = {effect_draw_fireball, 400, LAYER_LIGHT, .lively = true},
    [EFFECT_BEAM] = {effect_draw_beam, 340, LAYER_LIGHT},
    [EFFECT_ARC] = {effect_draw_arc, 240, LAYER_LIGHT},
    [EFFECT_SHARDS] = {effect_draw_particles, 460, LAYER_PIECES},
    [EFFECT_SPARKS] = {effect_draw_particles, 420, LAYER_PIECES},
    [EFFECT_SHATTER] = {effect_draw_shatter, 480, LAYER_PIECES},
    [EFFECT_FLIGHT] = {effect_draw_flight, 420, LAYER_PIECES},
    [EFFECT_NUMBER] = {effect_draw_number, 620, LAYER_WORDS},
    [EFFECT_CALLOUT] = {effect_draw_callout, 1200, LAYER_WORDS, .alone = true},
    [EFFECT_CUE] = {NULL, 1000,
                    LAYER_NONE}, // outlasts the longest frame; it ends when it has fired
};

static bool is_playing(const View *view, const Effect *effect) {
    return gr_tween_is_active(view->motion, effect->tween);
}

static Effect *find_room(View *view, EffectKind kind) {
    Effects *effects = &view->effects;
    Effect *room = effects->used < EFFECT_CAPACITY ? &effects->items[effects->used] : NULL;
    for (int32_t i = effects->used - 1; i >= 0; i--) {
        Effect *effect = &effects->items[i];
        if (rules[kind].alone && effect->def.kind == kind) {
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
    const EffectRules *rule = &rules[def.kind];
    // Words would be drawn over the result.
    if ((rule->layer == LAYER_WORDS && view->sim->finished) ||
        (rule->lively && view_setting(view, SETTING_REDUCED_MOTION)) ||
        (rule->layer == LAYER_SCENERY && view_setting(view, SETTING_HIGH_CONTRAST))) {
        return;
    }
    def.duration_us = def.duration_us > 0 ? def.duration_us : (int64_t)rule->duration_ms * 1000;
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
    ageing.duration_us = def.duration_us;
    effect->tween = gr_tween_start(view->motion, &ageing);
}

void effects_shake(View *view, int32_t strength) {
    Effects *effects = &view->effects;
    if (view_setting(view, SETTING_REDUCED_MOTION) || effects->shake.value >= (float)strength) {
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

void effects_cue(View *view, Sound sound, int32_t shake, int64_t delay_us) {
    effects_add(view, (EffectDef){EFFECT_CUE, .size = shake, .delay_us = delay_us, .sound = sound});
}

void effects_update(View *view) {
    Effects *effects = &view->effects;
    for (const Effect *cue = effects->items; cue < effects->items + effects->used; cue++) {
        if (cue->def.kind == EFFECT_CUE && cue->age >= 0 && is_playing(view, cue)) {
            gr_tween_cancel(view->motion, cue->tween);
            audio_play(view->audio, cue->def.sound);
            effects_shake(view, cue->def.size);
        }
    }
    while (effects->used > 0 && !is_playing(view, &effects->items[effects->used - 1])) {
        effects->used--;
    }
}

void effects_draw(const View *view, EffectLayer first, EffectLayer last) {
    for (EffectLayer layer = first; layer <= last; layer++) {
        for (int32_t i = 0; i < view->effects.used; i++) {
            const Effect *effect = &view->effects.items[i];
            const EffectRules *rule = &rules[effect->def.kind];
            if (rule->layer == layer && effect->age >= 0 && is_playing(view, effect)) {
                rule->draw(view, effect);
            }
        }
    }
}
