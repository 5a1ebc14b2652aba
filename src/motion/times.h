/* Arithmetic on microseconds. */
#ifndef MOTION_TIMES_H
#define MOTION_TIMES_H

#include <gemreel/clock.h>

#include <math.h>

#define NEVER INT64_MAX

/* The clock stops here, after 142 years, far from any overflow. */
#define END_OF_TIME (INT64_C(1) << 52)

static inline int64_t earlier(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t later(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static inline int64_t time_until(int64_t time, int64_t now) {
    return time == NEVER ? NEVER : later(time - now, 0);
}

static inline int64_t clamp_span(int64_t span) {
    return earlier(later(span, 0), GR_MAX_US);
}

static inline bool span_is_valid(int64_t span) {
    return span >= 0 && span <= GR_MAX_US;
}

/* How much is played in `span` at `rate`. */
static inline int64_t played_in(int64_t span, float rate) {
    const double played = rate > 0 ? (double)span * (double)rate : 0;
    return played < (double)END_OF_TIME ? (int64_t)played : END_OF_TIME;
}

/* How long `length` takes to play at `rate`. */
static inline int64_t time_to_play(int64_t length, float rate) {
    if (length <= 0) {
        return 0;
    }
    const double span = rate > 0 ? ceil((double)length / (double)rate) : HUGE_VAL;
    return span < (double)END_OF_TIME ? (int64_t)span : NEVER;
}

#endif
