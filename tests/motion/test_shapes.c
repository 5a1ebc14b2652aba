/* Easings, Bezier curves and springs. */
#include "fixture.h"

#include <stdlib.h>
#include <string.h>

static float next_number(void) {
    return strtof(strtok(NULL, ",\r\n"), NULL);
}

static void easings_match_the_samples(void **state) {
    (void)state;
    char *text = read_text(GEMREEL_SOURCE "/tests/motion/data/easing.csv");
    int rows = 0;
    strtok(text, "\n");
    for (const char *name; (name = strtok(NULL, ",\r\n")) != NULL; rows++) {
        gr_easing easing;
        assert_true(gr_easing_from_name(name, &easing));
        assert_string_equal(gr_easing_name(easing), name);
        const float t = next_number();
        assert_within(gr_ease(easing, t), next_number(), 1e-5);
    }
    assert_int_equal(rows, GR_EASE_COUNT * 17);
    free(text);
}

static void polynomials_match_libm_between_the_samples(void **state) {
    (void)state;
    const double pi = acos(-1);
    for (int i = 1; i < 4096; i++) {
        const float t = (float)i / 4096;
        const double x = (double)t;
        assert_within(gr_ease(GR_EASE_OUT_SINE, t), sin(x * pi / 2), 1e-6);
        assert_within(gr_ease(GR_EASE_IN_EXPO, t), exp2(10 * x - 10), 1e-6);
        assert_within(gr_ease(GR_EASE_OUT_ELASTIC, t), 1 - exp2(-10 * x) * cos(2 * pi * x / 0.3),
                      2e-6);
    }
}

static void easings_are_exact_at_the_ends_and_beyond(void **state) {
    (void)state;
    for (gr_easing easing = 0; easing < GR_EASE_COUNT; easing++) {
        assert_exactly(gr_ease(easing, 0), 0);
        assert_exactly(gr_ease(easing, 1), 1);
        assert_exactly(gr_ease(easing, -3), 0);
        assert_exactly(gr_ease(easing, INFINITY), 1);
        assert_exactly(gr_ease(easing, NAN), 0);
    }
}

static void unknown_easings_are_harmless(void **state) {
    (void)state;
    gr_easing easing = GR_EASE_IN_QUAD;
    assert_false(gr_easing_from_name("out", &easing));
    assert_false(gr_easing_from_name("", &easing));
    assert_false(gr_easing_from_name(NULL, &easing));
    assert_int_equal(easing, GR_EASE_IN_QUAD);
    assert_null(gr_easing_name(GR_EASE_COUNT));
    assert_exactly(gr_ease(GR_EASE_COUNT, 0.25f), 0.25);
}

static void beziers_match_the_samples(void **state) {
    (void)state;
    char *text = read_text(GEMREEL_SOURCE "/tests/motion/data/bezier.csv");
    int rows = 0;
    strtok(text, "\n");
    for (const char *first; (first = strtok(NULL, ",\r\n")) != NULL; rows++) {
        gr_bezier bezier = {.x1 = strtof(first, NULL)};
        bezier.y1 = next_number();
        bezier.x2 = next_number();
        bezier.y2 = next_number();
        const float t = next_number();
        assert_within(gr_bezier_ease(bezier, t), next_number(), 1e-4);
        assert_exactly(gr_bezier_ease(bezier, 0), 0);
        assert_exactly(gr_bezier_ease(bezier, 1), 1);
    }
    assert_int_equal(rows, 7 * 17);
    free(text);
}

/* With y the same function as x it is a straight line, however flat x gets on the way. */
static void beziers_are_solved_where_they_are_steep(void **state) {
    (void)state;
    const gr_bezier lines[] = {{1, 1, 0, 0}, {0, 0, 0, 0}, {1, 1, 1, 1}};
    for (int i = 0; i < 3 * 1001; i++) {
        const float t = (float)(i % 1001) / 1000;
        assert_within(gr_bezier_ease(lines[i / 1001], t), t, 1e-6);
    }
}

static void springs_match_a_simulation_and_settle_in_time(void **state) {
    (void)state;
    const float dampings[] = {0.2f, 0.6f, 0.999f, 1, 1.001f, 3};
    for (size_t i = 0; i < sizeof dampings / sizeof dampings[0]; i++) {
        const gr_spring spring = {5, dampings[i]};
        const double rate = 2 * acos(-1) * 5;
        const int64_t duration = gr_spring_duration_us(spring);
        assert_in_range(duration, 200 * MS, 2000 * MS);
        double position = 0;
        double speed = 0;
        for (int64_t time = 0; time < 2 * duration; time += 10) {
            if (time % MS == 0) {
                assert_within(gr_spring_ease(spring, time), position, 5e-4);
                assert_true(time < duration || fabs(position - 1) < 1e-3);
            }
            speed += 1e-5 * (rate * rate * (1 - position) - 2 * (double)dampings[i] * rate * speed);
            position += 1e-5 * speed;
        }
    }
}

static void a_spring_that_never_settles_has_no_duration(void **state) {
    (void)state;
    const gr_spring springs[] = {{0, 1}, {1, 0}, {-1, -1}, {NAN, 1}, {1, INFINITY}, {INFINITY, 1}};
    for (size_t i = 0; i < sizeof springs / sizeof springs[0]; i++) {
        assert_int_equal(gr_spring_duration_us(springs[i]), -1);
        assert_exactly(gr_spring_ease(springs[i], MS), 0);
    }
}

static float in_stairs(float t, void *stairs) {
    return floorf(t * *(const float *)stairs) / 5;
}

static void a_function_shapes_a_tween_which_still_ends_on_its_goal(void **state) {
    gr_motion *motion = *state;
    float x = -1;
    float stairs = 4;
    gr_tween_def def = counting(&x);
    def.shape = GR_SHAPE_FUNCTION;
    assert_refused(motion, gr_tween_is_some(gr_tween_start(motion, &def)), GR_ERROR_INVALID);
    def.function = in_stairs;
    def.context = &stairs;
    const gr_tween tween = gr_tween_start(motion, &def);
    gr_motion_step(motion, 60 * MS);
    assert_near(x, 40);
    assert_near(gr_tween_sample(motion, tween, 20 * MS), 60);
    gr_motion_step(motion, 40 * MS);
    assert_exactly(x, 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        motion_test(a_function_shapes_a_tween_which_still_ends_on_its_goal),
        cmocka_unit_test(easings_match_the_samples),
        cmocka_unit_test(polynomials_match_libm_between_the_samples),
        cmocka_unit_test(easings_are_exact_at_the_ends_and_beyond),
        cmocka_unit_test(unknown_easings_are_harmless),
        cmocka_unit_test(beziers_match_the_samples),
        cmocka_unit_test(beziers_are_solved_where_they_are_steep),
        cmocka_unit_test(springs_match_a_simulation_and_settle_in_time),
        cmocka_unit_test(a_spring_that_never_settles_has_no_duration),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
