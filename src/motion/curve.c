#include <gemreel/curve.h>

#include "motion/formulas.h"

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
