// The picture of each kind of effect, from its age. For effects.c alone.
#pragma once

#include "view/view.h"

typedef void EffectDrawer(const View *view, const Effect *effect);

EffectDrawer effect_draw_particles, effect_draw_shatter, effect_draw_motes, effect_draw_flight;
EffectDrawer effect_draw_ring, effect_draw_wave, effect_draw_gather, effect_draw_flash;
EffectDrawer effect_draw_glow, effect_draw_rays, effect_draw_fireball;
EffectDrawer effect_draw_beam, effect_draw_arc;
EffectDrawer effect_draw_number, effect_draw_callout;
