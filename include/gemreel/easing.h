/* The shapes that a movement can have. Each maps time to progress: 0 at the start, 1 at the end. */
#ifndef GEMREEL_EASING_H
#define GEMREEL_EASING_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum gr_easing {
    GR_EASE_LINEAR,
    GR_EASE_IN_QUAD,
    GR_EASE_OUT_QUAD,
    GR_EASE_IN_OUT_QUAD,
    GR_EASE_IN_CUBIC,
    GR_EASE_OUT_CUBIC,
    GR_EASE_IN_OUT_CUBIC,
    GR_EASE_IN_QUART,
    GR_EASE_OUT_QUART,
    GR_EASE_IN_OUT_QUART,
    GR_EASE_IN_QUINT,
    GR_EASE_OUT_QUINT,
    GR_EASE_IN_OUT_QUINT,
    GR_EASE_IN_SINE,
    GR_EASE_OUT_SINE,
    GR_EASE_IN_OUT_SINE,
    GR_EASE_IN_EXPO,
    GR_EASE_OUT_EXPO,
    GR_EASE_IN_OUT_EXPO,
    GR_EASE_IN_CIRC,
    GR_EASE_OUT_CIRC,
    GR_EASE_IN_OUT_CIRC,
    GR_EASE_IN_BACK,
    GR_EASE_OUT_BACK,
    GR_EASE_IN_OUT_BACK,
    GR_EASE_IN_ELASTIC,
    GR_EASE_OUT_ELASTIC,
    GR_EASE_IN_OUT_ELASTIC,
    GR_EASE_IN_BOUNCE,
    GR_EASE_OUT_BOUNCE,
    GR_EASE_IN_OUT_BOUNCE,
    GR_EASE_COUNT
} gr_easing;

/* Progress at `t`, which is clamped to 0..1. It is exactly 0 and 1 at the ends; between them the
 * back and elastic easings overshoot. An unknown easing is linear. */
float gr_ease(gr_easing easing, float t);

/* Names are the constants in lower case, such as "in_out_bounce". An unknown name gives false and
 * leaves `easing` alone; an unknown easing gives NULL. */
bool gr_easing_from_name(const char *name, gr_easing *easing);
const char *gr_easing_name(gr_easing easing);

/* The two control points of a curve from (0, 0) to (1, 1), as in CSS. Each x is clamped to 0..1. */
typedef struct gr_bezier {
    float x1, y1, x2, y2;
} gr_bezier;

float gr_bezier_ease(gr_bezier bezier, float t);

/* A mass on a spring. Both fields must be above zero. */
typedef struct gr_spring {
    float frequency_hz; /* how fast it would swing with no damping */
    float damping; /* below 1 it overshoots; 1 is the fastest that does not; above 1 it creeps */
} gr_spring;

/* Progress at `time_us` of a spring that was let go from rest. */
float gr_spring_ease(gr_spring spring, int64_t time_us);

/* A time after which it stays within a thousandth of its goal; -1 if it never settles. */
int64_t gr_spring_duration_us(gr_spring spring);

#ifdef __cplusplus
}
#endif

#endif
