/* What the benchmark asks of each way to tween. */
#pragma once

#include <gemreel/motion.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Times are milliseconds below 65,536, which is as far as tweeny counts. */
typedef struct Job {
    float *target;
    float from, to;
    int32_t delay_ms, duration_ms;
    gr_easing easing;
} Job;

typedef struct Contestant {
    const char *name;
    void *(*create)(size_t capacity);
    void (*start)(void *pool, const Job *jobs, size_t count);
    /* Writes the targets, and drops the tweens that have finished. */
    void (*step)(void *pool, int32_t elapsed_ms);
    void (*destroy)(void *pool);
} Contestant;

extern const Contestant LIBRARY, PLAIN_LOOP, TWEENY;

#ifdef __cplusplus
}
#endif
