#include <gemreel/curve.h>

#include "motion/formulas.h"
#include "motion/times.h"

gr_clip gr_clip_default(void) {
    return (gr_clip){.rate = 1};
}

static int64_t length_of(const gr_clip *clip) {
    if (clip->length_us > 0) {
        return clip->length_us;
    }
    int64_t length = 0;
    for (size_t i = 0; i < clip->count; i++) {
        length = later(length, gr_curve_duration_us(&clip->curves[i]));
    }
    return length;
}

int64_t gr_clip_duration_us(const gr_clip *clip) {
    const int64_t left = length_of(clip) - clamp_span(clip->start_us);
    return clip->loop ? NEVER : time_to_play(left, clip->rate);
}

int64_t gr_clip_time_us(const gr_clip *clip, int64_t played_us) {
    const int64_t length = length_of(clip);
    const int64_t time = clamp_span(clip->start_us) + played_in(clamp_span(played_us), clip->rate);
    return clip->loop && length > 0 ? time % length : earlier(time, length);
}

static float ramp(int64_t time, int64_t span) {
    return span > 0 ? clamp((float)time / (float)span, 0, 1) : 1;
}

float gr_clip_weight(const gr_clip *clip, int64_t played_us) {
    const int64_t played = clamp_span(played_us);
    return fminf(ramp(played, clip->blend_in_us),
                 ramp(gr_clip_duration_us(clip) - played, clip->blend_out_us));
}

static void mix(const gr_clip *clip, int64_t played_us, float weight, float *values) {
    const int64_t time = gr_clip_time_us(clip, played_us);
    for (size_t i = 0; i < clip->count; i++) {
        if (clip->curves[i].count > 0) {
            const float value = gr_curve_sample(&clip->curves[i], time);
            values[i] = weight < 1 ? lerp(values[i], value, weight) : value;
        }
    }
}

void gr_clip_sample(const gr_clip *clip, int64_t played_us, float *values) {
    mix(clip, played_us, 1, values);
}

void gr_clip_blend(const gr_clip *clip, int64_t played_us, float *values) {
    mix(clip, played_us, gr_clip_weight(clip, played_us), values);
}
