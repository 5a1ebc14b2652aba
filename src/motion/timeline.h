/* A tween in full, and what it is worth at any time. Detailed tweens are stored like this. A plain
 * one is unpacked to it for a control or a sample, so that each of those is written once. */
#pragma once

#include "motion/common.h"

#include <gemreel/tween.h>

enum { CHANNELS = 4 };

typedef enum ValueKind { VALUE_FLOAT, VALUE_VEC2, VALUE_COLOR } ValueKind;

typedef struct Value {
    float channel[CHANNELS];
} Value;

typedef struct Timeline {
    void *target; /* a float, a gr_vec2 or a gr_color, as `kind` says */
    Value from, to;
    union {
        gr_bezier bezier;
        gr_curve curve;
        gr_ease_function *function;
        struct {
            gr_spring spring;
            Value first_speed;
        };
    };
    int64_t duration;
    /* At the clock's time `since` it was `position` into its passes; below 0 is the delay. */
    int64_t since, position;
    gr_finish_handler *on_finish;
    void *context;
    float time_scale;
    int32_t repeat;
    uint32_t slot;
    uint8_t kind, shape, easing; /* a ValueKind, a gr_shape and a gr_easing */
    bool yoyo, paused, backwards;
    bool listed; /* as finished: it is kept only for its handler */
} Timeline;

static inline Value value_of_float(float value) {
    return (Value){{value}};
}

static inline Value value_of_vec2(gr_vec2 value) {
    return (Value){{value.x, value.y}};
}

static inline Value value_of_color(gr_color value) {
    return (Value){{value.r, value.g, value.b, value.a}};
}

static inline gr_vec2 value_as_vec2(Value value) {
    return (gr_vec2){value.channel[0], value.channel[1]};
}

gr_color gr_value_as_color(Value value);

/* Of all its passes together, or NEVER. */
int64_t gr_timeline_length(const Timeline *timeline);

/* Times on the clock, or NEVER. */
int64_t gr_timeline_end(const Timeline *timeline);
int64_t gr_timeline_next_change(const Timeline *timeline);

int64_t gr_timeline_position(const Timeline *timeline, int64_t time);
Value gr_timeline_value(const Timeline *timeline, int64_t time);

/* Of a spring, in units a second. */
Value gr_timeline_speed(const Timeline *timeline);

/* Writes its value at `time` to its target, unless it has none or is still waiting. */
void gr_timeline_write(const Timeline *timeline, int64_t time);
