/* Values as functions of time: easings, Bezier curves, springs, keyframe curves and clips. */
#include "motion/easing.h"

#include <gemreel/clock.h>
#include <gemreel/curve.h>
#include <math.h>
#include <string.h>

static const char *const easing_names[GR_EASE_COUNT] = {
#define NAME(constant, name, formula) [constant] = (name),
    EACH_EASING(NAME)
#undef NAME
};

float gr_ease(gr_easing easing, float t) {
    return ease(easing, clamp(t, 0, 1));
}

bool gr_easing_from_name(const char *name, gr_easing *easing) {
    for (int i = 0; name != NULL && i < GR_EASE_COUNT; i++) {
        if (strcmp(name, easing_names[i]) == 0) {
            *easing = (gr_easing)i;
            return true;
        }
    }
    return false;
}

const char *gr_easing_name(gr_easing easing) {
    return easing_is_known(easing) ? easing_names[easing] : NULL;
}

/* One coordinate of the curve at parameter s, given that of its two control points. */
static double coordinate(double first, double second, double s) {
    return s * (3 * (1 - s) * ((1 - s) * first + s * second) + s * s);
}

static double slope(double first, double second, double s) {
    return 3 * ((1 - s) * ((1 - s) * first + 2 * s * (second - first)) + s * s * (1 - second));
}

/* Newton's method, kept inside a shrinking bracket because the slope can be zero. */
static double parameter_at(double first, double second, double x) {
    double low = 0;
    double high = 1;
    double s = x;
    for (int i = 0; i < 64; i++) {
        const double miss = coordinate(first, second, s) - x;
        if (fabs(miss) < 1e-15) {
            break;
        }
        *(miss < 0 ? &low : &high) = s;
        const double steepness = slope(first, second, s);
        const double guess = steepness > 0 ? s - miss / steepness : low;
        s = guess > low && guess < high ? guess : (low + high) / 2;
    }
    return s;
}

float gr_bezier_ease(gr_bezier bezier, float t) {
    const double s = parameter_at((double)clamp(bezier.x1, 0, 1), (double)clamp(bezier.x2, 0, 1),
                                  (double)clamp(t, 0, 1));
    return (float)coordinate((double)bezier.y1, (double)bezier.y2, s);
}

static double radians_per_second(gr_spring spring) {
    return 6.283185307179586 * (double)spring.frequency_hz;
}

/* The rate at which the slowest part of the movement dies away. */
static double decay_rate(gr_spring spring) {
    const double damping = (double)spring.damping;
    const double share = damping <= 1 ? damping : 1 / (damping + sqrt(damping * damping - 1));
    return radians_per_second(spring) * share;
}

SpringState gr_spring_after(gr_spring spring, SpringState start, int64_t time_us) {
    const double t = (double)time_us * 1e-6;
    const double natural = radians_per_second(spring);
    const double damping = (double)spring.damping;
    const double swing = natural * sqrt(fabs(1 - damping * damping));

    /* Every path is a sum of these two, which are a cosine and a sine while the spring swings. */
    double even = 1;
    double odd = t;
    if (damping < 1) {
        even = cos(swing * t);
        odd = sin(swing * t) / swing;
    } else if (damping > 1) {
        const double fast = exp(-2 * swing * t);
        even = (1 + fast) / 2;
        odd = (1 - fast) / (2 * swing);
    }

    const double envelope = exp(-decay_rate(spring) * t);
    const double drag = damping * natural;
    const double offset = (double)start.offset;
    const double speed = (double)start.speed;
    return (SpringState){
        (float)(envelope * (offset * even + (drag * offset + speed) * odd)),
        (float)(envelope * (speed * even - (natural * natural * offset + drag * speed) * odd)),
    };
}

float gr_spring_ease(gr_spring spring, int64_t time_us) {
    if (time_us <= 0 || gr_spring_duration_us(spring) < 0) {
        return 0;
    }
    return 1 + gr_spring_after(spring, (SpringState){.offset = -1}, time_us).offset;
}

/* The offset never exceeds (1 + x) / e^x, where x is the decay rate times the time, and that is a
 * thousandth at x = 9.24. Only exactly rounded arithmetic is used: every machine agrees on it. */
int64_t gr_spring_duration_us(gr_spring spring) {
    if (!(spring.frequency_hz > 0 && spring.damping > 0 && decay_rate(spring) > 0)) {
        return -1;
    }
    const double duration = ceil(9.24e6 / decay_rate(spring));
    return duration >= 1 && duration <= (double)GR_MAX_US ? (int64_t)duration : -1;
}

/* The first key after `time_us`, or the count if there is none. */
static size_t key_after(const gr_curve *curve, int64_t time_us) {
    size_t low = 0;
    size_t high = curve->count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (curve->keys[middle].time_us <= time_us) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

float gr_curve_sample(const gr_curve *curve, int64_t time_us) {
    if (curve->count == 0) {
        return 0;
    }
    const size_t next = key_after(curve, time_us);
    if (next == 0) {
        return curve->keys[0].value;
    }
    const gr_keyframe *from = &curve->keys[next - 1];
    if (next == curve->count) {
        return from->value;
    }
    const gr_keyframe *to = &curve->keys[next];
    const double start = (double)from->time_us;
    const double t = ((double)time_us - start) / ((double)to->time_us - start);
    return lerp(from->value, to->value, gr_ease(to->easing, (float)t));
}

int64_t gr_curve_duration_us(const gr_curve *curve) {
    return curve->count > 0 ? curve->keys[curve->count - 1].time_us : 0;
}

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
