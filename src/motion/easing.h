/* The easings' formulas, written once for gr_ease and for the loop that steps many tweens. They
 * call nothing but sqrtf and have no real branches, so a compiler can vectorise them. */
#pragma once

#include "motion/common.h"

#include <gemreel/easing.h>
#include <math.h>

/* Calls X(constant, name, formula of t) for each easing. */
/* clang-format off */
#define EASING_FAMILY(X, NAME, name, in_out_name)                                \
    X(GR_EASE_IN_##NAME, "in_" #name, ease_##name(t))                            \
    X(GR_EASE_OUT_##NAME, "out_" #name, 1.0f - ease_##name(1.0f - t))            \
    X(GR_EASE_IN_OUT_##NAME, "in_out_" #name, unfold(t, ease_##in_out_name(fold(t))))

#define EACH_EASING(X)                                \
    X(GR_EASE_LINEAR, "linear", t)                    \
    EASING_FAMILY(X, QUAD, quad, quad)                \
    EASING_FAMILY(X, CUBIC, cubic, cubic)             \
    EASING_FAMILY(X, QUART, quart, quart)             \
    EASING_FAMILY(X, QUINT, quint, quint)             \
    EASING_FAMILY(X, SINE, sine, sine)                \
    EASING_FAMILY(X, EXPO, expo, expo)                \
    EASING_FAMILY(X, CIRC, circ, circ)                \
    EASING_FAMILY(X, BACK, back, wide_back)           \
    EASING_FAMILY(X, ELASTIC, elastic, wide_elastic)  \
    EASING_FAMILY(X, BOUNCE, bounce, bounce)
/* clang-format on */

/* Not a number gives `low`. */
ALWAYS_INLINE float clamp(float value, float low, float high) {
    const float raised = value > low ? value : low;
    return raised < high ? raised : high;
}

ALWAYS_INLINE float lerp(float from, float to, float progress) {
    return from + (to - from) * progress;
}

/* The nearest whole number: a float this large has no digits left for a fraction. */
ALWAYS_INLINE float nearest_whole(float small) {
    const float large = small + 0x1.8p23f;
    return large - 0x1.8p23f;
}

/* cos(2 pi turns), as the Taylor series of a sine over a quarter turn either way. */
ALWAYS_INLINE float cos_turns(float turns) {
    const float x = 6.2831853f * (0.25f - fabsf(turns - nearest_whole(turns)));
    const float xx = x * x;
    const float tail = -1.0f / 5040 + xx * (1.0f / 362880 - xx * (1.0f / 39916800.0f));
    return x * (1.0f + xx * (-1.0f / 6 + xx * (1.0f / 120 + xx * tail)));
}

/* 2 to the power of -halvings, for 0..100: whole halvings go straight into a float's exponent, and
 * the rest through the Taylor series of exp. */
ALWAYS_INLINE float decay(float halvings) {
    const float whole = nearest_whole(halvings);
    const union {
        int32_t bits;
        float value;
    } power = {(127 - (int32_t)whole) << 23};
    const float x = 0.69314718f * (whole - halvings);
    const float tail = 1.0f / 24 + x * (1.0f / 120 + x * (1.0f / 720));
    return power.value * (1.0f + x * (1.0f + x * (0.5f + x * (1.0f / 6 + x * tail))));
}

/* Each family is given by its "in" form. */

ALWAYS_INLINE float ease_quad(float t) {
    return t * t;
}

ALWAYS_INLINE float ease_cubic(float t) {
    return t * t * t;
}

ALWAYS_INLINE float ease_quart(float t) {
    return (t * t) * (t * t);
}

ALWAYS_INLINE float ease_quint(float t) {
    return ease_quart(t) * t;
}

ALWAYS_INLINE float ease_sine(float t) {
    return 1.0f - cos_turns(0.25f * t);
}

ALWAYS_INLINE float ease_expo(float t) {
    return decay(10.0f - 10.0f * t);
}

ALWAYS_INLINE float ease_circ(float t) {
    return 1.0f - sqrtf((1.0f - t) * (1.0f + t));
}

ALWAYS_INLINE float pull_back(float t, float pull) {
    return t * t * ((pull + 1.0f) * t - pull);
}

/* The pull that overshoots by a tenth. */
ALWAYS_INLINE float ease_back(float t) {
    return pull_back(t, 1.70158f);
}

/* In-out halves are half as high, so by convention they pull harder and swing more slowly. */
ALWAYS_INLINE float ease_wide_back(float t) {
    return pull_back(t, 1.70158f * 1.525f);
}

ALWAYS_INLINE float ease_elastic(float t) {
    return ease_expo(t) * cos_turns((1.0f - t) * (1.0f / 0.3f));
}

ALWAYS_INLINE float ease_wide_elastic(float t) {
    return ease_expo(t) * cos_turns((1.0f - t) * (1.0f / 0.45f));
}

/* One arc of a bouncing ball; below zero outside it. */
ALWAYS_INLINE float arc(float x, float middle, float half_width) {
    return half_width * half_width - (x - middle) * (x - middle);
}

ALWAYS_INLINE float higher(float a, float b) {
    return a > b ? a : b;
}

ALWAYS_INLINE float ease_bounce(float t) {
    const float x = 2.75f * t;
    return higher(higher(arc(x, 0.125f, 0.125f), arc(x, 0.5f, 0.25f)),
                  higher(arc(x, 1.25f, 0.5f), arc(x, 2.75f, 1.0f)));
}

/* An in-out easing goes up its "in" form in the first half, and down its mirror in the second. */
ALWAYS_INLINE float fold(float t) {
    return 1.0f - fabsf(2.0f * t - 1.0f);
}

ALWAYS_INLINE float unfold(float t, float folded) {
    return t < 0.5f ? 0.5f * folded : 1.0f - 0.5f * folded;
}

ALWAYS_INLINE float ease_formula(gr_easing easing, float t) {
    switch (easing) {
#define FORMULA(constant, name, formula) \
    case constant: return formula;
        EACH_EASING(FORMULA)
#undef FORMULA
    default: return t;
    }
}

/* For t in 0..1. The expo and elastic formulas miss their ends by a thousandth, so the ends are
 * given outright. */
ALWAYS_INLINE float ease(gr_easing easing, float t) {
    const float eased = ease_formula(easing, t);
    return t * (1.0f - t) > 0.0f ? eased : t;
}

static inline bool easing_is_known(gr_easing easing) {
    return (unsigned)easing < GR_EASE_COUNT;
}

/* The damped spring, solved exactly, so that its path does not depend on the size of the steps. */

/* Measured from the goal, with time in seconds. */
typedef struct SpringState {
    float offset, speed;
} SpringState;

SpringState gr_spring_after(gr_spring spring, SpringState start, int64_t time_us);
