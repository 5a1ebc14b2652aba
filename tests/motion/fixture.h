/* What the motion tests share. */
#pragma once

#include "support/support.h"

#include <gemreel/motion.h>

#include <math.h>

#define MS INT64_C(1000)

/* Unlike cmocka's own, these fail on a NaN and allow no relative error. */
#define assert_within(actual, expected, error) \
    check_within((double)(actual), (double)(expected), (error), __FILE__, __LINE__)
#define assert_near(actual, expected) assert_within(actual, expected, 1e-4)
#define assert_exactly(actual, expected) assert_within(actual, expected, 0)
void check_within(double actual, double expected, double error, const char *file, int line);

#define assert_refused(motion, accepted, error)           \
    do {                                                  \
        assert_false(accepted);                           \
        assert_int_equal(gr_motion_error(motion), error); \
    } while (0)

/* A test whose `*state` is a new gr_motion with room for 64 tweens. */
#define motion_test(test) cmocka_unit_test_setup_teardown(test, create_motion, destroy_motion)
int create_motion(void **state);
int destroy_motion(void **state);

/* Linear from 0 to 100 in 100 ms, so that the value counts milliseconds. */
gr_tween_def counting(float *target);

uint32_t random_below(uint64_t *seed, uint32_t limit);
