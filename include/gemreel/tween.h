/* A tween moves a value from one place to another over time. */
#ifndef GEMREEL_TWEEN_H
#define GEMREEL_TWEEN_H

#include "clock.h"
#include "curve.h"
#include "easing.h"

/* Marks a function that the library exports as well, for callers in other languages. */
#if defined(__cplusplus) || defined(__GNUC_GNU_INLINE__)
#define GR_INLINE static inline
#else
#define GR_INLINE inline
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct gr_vec2 {
    float x, y;
} gr_vec2;

typedef struct gr_color {
    uint8_t r, g, b, a;
} gr_color;

/* Which field of the def gives the movement its shape. */
typedef enum gr_shape {
    GR_SHAPE_EASING,
    GR_SHAPE_BEZIER,
    GR_SHAPE_CURVE,  /* stretched over the duration; its value 0 is `from` and 1 is `to` */
    GR_SHAPE_SPRING, /* lasts until it settles, whatever `duration_us` says */
    GR_SHAPE_FUNCTION,
} gr_shape;

/* An easing of your own: progress at `t`, from 0 to 1. It may overshoot, and whatever it gives the
 * tween ends on `to`. It is called whenever a value is needed, so it must change nothing. */
typedef float gr_ease_function(float t, void *context);

enum { GR_REPEAT_FOREVER = -1 };

/* Called after the step in which a tween finished. It may start, cancel or destroy anything. */
typedef void gr_finish_handler(gr_motion *motion, gr_finished finished, void *context);

typedef struct gr_tween_def {
    float *target; /* written from the end of the delay on; must outlive the tween; may be NULL */
    float from, to;
    int64_t duration_us; /* of one pass */
    int64_t delay_us;    /* before the first pass */
    gr_easing easing;
    uint32_t tag; /* your own number, given back when it finishes */
    gr_owner owner;

    int32_t repeat; /* passes after the first, or GR_REPEAT_FOREVER */
    bool yoyo;      /* every second pass runs backwards */
    gr_shape shape;
    gr_bezier bezier;
    gr_spring spring;
    gr_curve curve; /* its keys must outlive the tween */
    gr_finish_handler *on_finish;
    void *context; /* for `on_finish` and `function` */
    gr_ease_function *function;
} gr_tween_def;

/* From 0 to 1 in 0.3 s, linear, once. Its spring is 3 Hz with damping 0.6. */
GR_INLINE gr_tween_def gr_tween_default(void) {
    /* clang-format off */
    const gr_tween_def def = {NULL, 0, 1, 300000, 0, GR_EASE_LINEAR, 0, {0}, 0, false,
                              GR_SHAPE_EASING, {0.25f, 0.1f, 0.25f, 1}, {3, 0.6f}, {NULL, 0},
                              NULL, NULL, NULL};
    /* clang-format on */
    return def;
}

/* What gr_tween_start is made of. Call that, not these. */
typedef struct gr_tween_label {
    uint32_t tag;
    gr_owner owner;
} gr_tween_label;

gr_tween gr_tween_start_def(gr_motion *motion, const gr_tween_def *def);
gr_tween gr_tween_start_eased(gr_motion *motion, float *target, float from, float to,
                              int64_t duration_us, int64_t delay_us, gr_easing easing,
                              gr_tween_label label);

/* Starts a tween, or returns a zeroed id if it is refused. With no delay, the target is `from` at
 * once. A finished tween leaves exactly `to` (or `from`, if it ended going backwards).
 *
 * A tween of no length ends at once: its target is `to` and it is not active. Like any other, it
 * is listed as finished by the next step. */
GR_INLINE gr_tween gr_tween_start(gr_motion *motion, const gr_tween_def *def) {
    /* Inline, so that the usual def, which is filled in just before, never goes through memory. */
    const gr_tween_label label = {def->tag, def->owner};
    if (def->shape != GR_SHAPE_EASING || def->repeat != 0 || def->on_finish) {
        return gr_tween_start_def(motion, def);
    }
    return gr_tween_start_eased(motion, def->target, def->from, def->to, def->duration_us,
                                def->delay_us, def->easing, label);
}

/* The same for other values, in place of the def's `target`, `from` and `to`. A colour's channels
 * stop at 0 and 255 when the shape overshoots. */
gr_tween gr_tween_start_vec2(gr_motion *motion, const gr_tween_def *def, gr_vec2 *target,
                             gr_vec2 from, gr_vec2 to);
gr_tween gr_tween_start_color(gr_motion *motion, const gr_tween_def *def, gr_color *target,
                              gr_color from, gr_color to);

/* Moves `*target` from where it is to `to`, in place of the tween held in `*tween`:
 *
 *     gr_tween_to(motion, &card->lifting, &card->lift, hovered ? 1 : 0, 120000, GR_EASE_OUT_QUAD);
 *
 * It may be called every frame: if that tween is already taking it there, or the value is there
 * and at rest, nothing starts. If the tween is refused the value jumps to `to`. */
void gr_tween_to(gr_motion *motion, gr_tween *tween, float *target, float to, int64_t duration_us,
                 gr_easing easing);

/* Cancels the tween held in `*tween` and holds a new one there. Returns whether it started. */
bool gr_tween_replace(gr_motion *motion, gr_tween *tween, const gr_tween_def *def);

/* True unless the id is zeroed: tells whether a start was accepted. */
bool gr_tween_is_some(gr_tween tween);
bool gr_tween_equal(gr_tween a, gr_tween b);

/* True from its start until it ends or is cancelled, so also while it waits or is paused. */
bool gr_tween_is_active(const gr_motion *motion, gr_tween tween);

/* Time until it ends; 0 if it is gone; INT64_MAX if it is paused or endless. */
int64_t gr_tween_remaining_us(const gr_motion *motion, gr_tween tween);

/* Its value `ahead_us` past the last step, held at its ends before and after: for drawing between
 * fixed steps. It needs no target. A tween that is gone gives zeros. */
float gr_tween_sample(const gr_motion *motion, gr_tween tween, int64_t ahead_us);
gr_vec2 gr_tween_sample_vec2(const gr_motion *motion, gr_tween tween, int64_t ahead_us);
gr_color gr_tween_sample_color(const gr_motion *motion, gr_tween tween, int64_t ahead_us);

/* Leaves the target as it is. The tween is not listed as finished and its handler is not called. */
void gr_tween_cancel(gr_motion *motion, gr_tween tween);

/* The controls below act at once, and return false if the tween is not active or they are refused.
 */

/* Jumps to the end (of this pass, if it is endless). The next step lists it as finished. */
bool gr_tween_finish(gr_motion *motion, gr_tween tween);

bool gr_tween_pause(gr_motion *motion, gr_tween tween);
bool gr_tween_resume(gr_motion *motion, gr_tween tween);

/* 2 is twice as fast, for its delay too. From 0 to 1000. */
bool gr_tween_set_time_scale(gr_motion *motion, gr_tween tween, float scale);

/* Goes to `time_us` after the start of its first pass. Seeking to its end finishes it. */
bool gr_tween_seek(gr_motion *motion, gr_tween tween, int64_t time_us);

/* Turns round and retraces its path, to finish at `from`. A second call turns it forward again. */
bool gr_tween_reverse(gr_motion *motion, gr_tween tween);

/* Begins its passes again, from its present value to a new goal, so the value does not jump. A
 * spring keeps its speed too. What is left of a delay is kept. The kind of value must match. */
bool gr_tween_retarget(gr_motion *motion, gr_tween tween, float to);
bool gr_tween_retarget_vec2(gr_motion *motion, gr_tween tween, gr_vec2 to);
bool gr_tween_retarget_color(gr_motion *motion, gr_tween tween, gr_color to);

#undef GR_INLINE

#ifdef __cplusplus
}
#endif

#endif
