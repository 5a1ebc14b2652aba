/* The motion library, through its public interface. */
#include "contestant.h"

static void *create(size_t capacity) {
    return gr_motion_create(capacity);
}

static void start(void *pool, const Job *jobs, size_t count) {
    for (size_t i = 0; i < count; i++) {
        gr_tween_def def = gr_tween_default();
        def.target = jobs[i].target;
        def.from = jobs[i].from;
        def.to = jobs[i].to;
        def.delay_us = jobs[i].delay_ms * INT64_C(1000);
        def.duration_us = jobs[i].duration_ms * INT64_C(1000);
        def.easing = jobs[i].easing;
        gr_tween_start(pool, &def);
    }
}

static void step(void *pool, int32_t elapsed_ms) {
    gr_motion_step(pool, elapsed_ms * INT64_C(1000));
}

static void destroy(void *pool) {
    gr_motion_destroy(pool);
}

const Contestant LIBRARY = {"motion", create, start, step, destroy};
