#include "fixture.h"

void check_within(double actual, double expected, double error, const char *file, int line) {
    if (!(fabs(actual - expected) <= error)) {
        print_error("%.9g is not within %g of %.9g\n", actual, error, expected);
        _fail(file, line);
    }
}

int create_motion(void **state) {
    *state = gr_motion_create(64);
    return *state == NULL;
}

int destroy_motion(void **state) {
    gr_motion_destroy(*state);
    return 0;
}

gr_tween_def counting(float *target) {
    gr_tween_def def = gr_tween_default();
    def.target = target;
    def.to = 100;
    def.duration_us = 100 * MS;
    return def;
}

uint32_t random_below(uint64_t *seed, uint32_t limit) {
    *seed = *seed * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)(*seed >> 32) % limit;
}
