// Sparks, rings, beams and floating words: things that play out over a screen and are gone. Each
// is one tween from 0 to 1, and its picture is worked out from that.
#ifndef VIEW_EFFECTS_H
#define VIEW_EFFECTS_H

#include "gfx/canvas.h"
#include "view/eased.h"
#include "view/scene.h"

#include <gemreel/motion.h>

enum { EFFECT_CAPACITY = 256, EFFECT_TEXT_CAPACITY = 64 };

typedef enum EffectKind {
    EFFECT_SHARDS,  // `count` pieces thrown about `size` far, which fall
    EFFECT_SPARKS,  // `count` twinkles that fly straight out
    EFFECT_RING,    // grows to a radius of `size`
    EFFECT_FLASH,   // a glow of that radius; none under reduced motion
    EFFECT_BEAM,    // `size` thick, from `at` to `to`
    EFFECT_FLIGHT,  // a spark that arcs from `at` to `to`
    EFFECT_NUMBER,  // `text`, `size` high, floats up. It and the next are drawn above the rest.
    EFFECT_CALLOUT, // `text` springs up and holds; a new one takes the last one's place
} EffectKind;

// Places and sizes are in pixels.
typedef struct EffectDef {
    EffectKind kind;
    Vec at;
    Vec to;
    Colour colour;
    int32_t size;
    int32_t count;
    int64_t delay_us;
    const char *text; // copied
} EffectDef;

typedef struct Effect {
    EffectDef def;
    char text[EFFECT_TEXT_CAPACITY];
    uint64_t seed;
    float age; // below 0 while it waits
    gr_tween tween;
} Effect;

typedef struct Effects {
    Effect items[EFFECT_CAPACITY];
    int32_t used; // none past this is playing
    Eased shake;  // in pixels, dying away
} Effects;

// Dropped if too many are playing.
void effects_add(View *view, EffectDef def);
// `strength` is in pixels. Under reduced motion nothing shakes.
void effects_shake(View *view, int32_t strength);
// How far a scene should move what shakes.
Vec effects_shake_offset(const View *view);

void effects_clear(View *view);
void effects_draw(View *view);

#endif
