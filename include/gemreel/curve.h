/* Keyframe curves and clips. They are plain data that the caller owns, and sampling one changes
 * nothing, so they need no gr_motion. */
#ifndef GEMREEL_CURVE_H
#define GEMREEL_CURVE_H

#include "easing.h"

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct gr_keyframe {
    int64_t time_us;
    float value;
    gr_easing easing; /* how the value arrives here from the key before */
} gr_keyframe;

/* Keys in order of time. Two keys at one time make a jump. */
typedef struct gr_curve {
    const gr_keyframe *keys;
    size_t count;
} gr_curve;

/* The value at `time_us`. The first and last keys hold before and after; no keys give 0. */
float gr_curve_sample(const gr_curve *curve, int64_t time_us);

/* The time of the last key. */
int64_t gr_curve_duration_us(const gr_curve *curve);

/* Several curves on one clock, such as one for each joint of a character. */
typedef struct gr_clip {
    const gr_curve *curves;
    size_t count;
    int64_t length_us;    /* in the curves' time; 0 means up to the last key of any curve */
    int64_t start_us;     /* where in the curves playing begins */
    float rate;           /* 2 plays twice as fast; it must be above 0 to move */
    bool loop;            /* wraps to time 0 at the end, and never blends out */
    int64_t blend_in_us;  /* the weight rises from 0 over this much playing time */
    int64_t blend_out_us; /* and falls to 0 over this much before the end */
} gr_clip;

/* No curves, rate 1, played once at full weight. */
gr_clip gr_clip_default(void);

/* How long it takes to play, given its start and rate; INT64_MAX if it never ends. */
int64_t gr_clip_duration_us(const gr_clip *clip);

/* Where in the curves it is after playing for `played_us`. */
int64_t gr_clip_time_us(const gr_clip *clip, int64_t played_us);

/* Its weight, 0..1, after playing for `played_us`. With no blend out, the last pose holds. */
float gr_clip_weight(const gr_clip *clip, int64_t played_us);

/* Writes curve i's value to values[i]. A curve with no keys leaves its value alone. */
void gr_clip_sample(const gr_clip *clip, int64_t played_us, float *values);

/* The same, but moves each value only as far as the clip's weight: lays it over another pose. */
void gr_clip_blend(const gr_clip *clip, int64_t played_us, float *values);

#ifdef __cplusplus
}
#endif

#endif
