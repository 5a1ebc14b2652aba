/* What every file of the library needs: hints to the compiler, and arithmetic on microseconds. */
#pragma once

#include <gemreel/clock.h>
#include <math.h>

/* ALWAYS_INLINE is for a function that is fast only once a constant argument is folded into it.
 * NEVER_INLINE is for a seldom-taken path whose registers and stack would burden the usual one. */

#ifdef __GNUC__
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define NEVER_INLINE static __attribute__((noinline))
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define NEVER_INLINE static
#define ALWAYS_INLINE static inline
#define PREFETCH(address) (void)(address)
#endif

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
