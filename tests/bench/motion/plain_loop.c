/* What a programmer writes without a library: an array of structs, a switch, and libm. It has no
 * ids and does not say what finished. */
#include "contestant.h"

#include <math.h>
#include <stdlib.h>

typedef struct Tween {
    float *target;
    float from, to, elapsed, duration;
    gr_easing easing;
} Tween;

typedef struct Pool {
    size_t count;
    Tween tweens[];
} Pool;

static const float PI = 3.14159265f;

static float bounce_out(float t) {
    const float x = 2.75f * t;
    if (x < 1) {
        return x * x;
    }
    if (x < 2) {
        return (x - 1.5f) * (x - 1.5f) + 0.75f;
    }
    return x < 2.5f ? (x - 2.25f) * (x - 2.25f) + 0.9375f : (x - 2.625f) * (x - 2.625f) + 0.984375f;
}

static inline float ease_in(gr_easing family, float t, bool wide) {
    const float pull = wide ? 2.5949095f : 1.70158f;
    switch (family) {
    case GR_EASE_IN_QUAD: return t * t;
    case GR_EASE_IN_CUBIC: return t * t * t;
    case GR_EASE_IN_QUART: return t * t * t * t;
    case GR_EASE_IN_QUINT: return t * t * t * t * t;
    case GR_EASE_IN_SINE: return 1 - cosf(t * PI / 2);
    case GR_EASE_IN_EXPO: return exp2f(10 * t - 10);
    case GR_EASE_IN_CIRC: return 1 - sqrtf(1 - t * t);
    case GR_EASE_IN_BACK: return t * t * ((pull + 1) * t - pull);
    case GR_EASE_IN_ELASTIC:
        return exp2f(10 * t - 10) * cosf((1 - t) * (2 * PI / (wide ? 0.45f : 0.3f)));
    default: return 1 - bounce_out(1 - t);
    }
}

#define FAMILY(NAME)                                                              \
    case GR_EASE_IN_##NAME: return ease_in(GR_EASE_IN_##NAME, t, false);          \
    case GR_EASE_OUT_##NAME: return 1 - ease_in(GR_EASE_IN_##NAME, 1 - t, false); \
    case GR_EASE_IN_OUT_##NAME:                                                   \
        return t < 0.5f ? ease_in(GR_EASE_IN_##NAME, 2 * t, true) / 2             \
                        : 1 - ease_in(GR_EASE_IN_##NAME, 2 - 2 * t, true) / 2

static float ease(gr_easing easing, float t) {
    switch (easing) {
        FAMILY(QUAD);
        FAMILY(CUBIC);
        FAMILY(QUART);
        FAMILY(QUINT);
        FAMILY(SINE);
        FAMILY(EXPO);
        FAMILY(CIRC);
        FAMILY(BACK);
        FAMILY(ELASTIC);
        FAMILY(BOUNCE);
    default: return t;
    }
}

static void *create(size_t capacity) {
    return calloc(1, sizeof(Pool) + capacity * sizeof(Tween));
}

static void start(void *memory, const Job *jobs, size_t count) {
    Pool *pool = memory;
    for (const Job *job = jobs; job < jobs + count; job++) {
        pool->tweens[pool->count++] =
            (Tween){job->target, job->from, job->to, (float)-job->delay_ms, (float)job->duration_ms,
                    job->easing};
    }
}

static void step(void *memory, int32_t elapsed_ms) {
    Pool *pool = memory;
    for (size_t i = 0; i < pool->count;) {
        Tween *tween = &pool->tweens[i];
        tween->elapsed += (float)elapsed_ms;
        if (tween->elapsed >= tween->duration) {
            *tween->target = tween->to;
            *tween = pool->tweens[--pool->count];
            continue;
        }
        if (tween->elapsed >= 0) {
            const float progress = ease(tween->easing, tween->elapsed / tween->duration);
            *tween->target = tween->from + (tween->to - tween->from) * progress;
        }
        i++;
    }
}

const Contestant PLAIN_LOOP = {"plain loop", create, start, step, free};
