#include "motion/spring.h"

#include <gemreel/clock.h>

#include <math.h>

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
