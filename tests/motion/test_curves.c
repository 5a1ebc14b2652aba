/* Keyframe curves and clips. */
#include "fixture.h"

static const gr_keyframe STAIRS[] = {{100, 1, GR_EASE_LINEAR},
                                     {200, 5, GR_EASE_IN_QUAD},
                                     {200, 9, GR_EASE_LINEAR},
                                     {400, 7, GR_EASE_LINEAR}};
static const gr_keyframe RAMP[] = {{0, 0, GR_EASE_LINEAR}, {1000, 100, GR_EASE_LINEAR}};
static const gr_curve CURVES[] = {{RAMP, 2}, {NULL, 0}, {STAIRS, 4}};

static gr_clip ramp_clip(void) {
    gr_clip clip = gr_clip_default();
    clip.curves = CURVES;
    clip.count = 3;
    return clip;
}

static void a_curve_eases_into_each_key_and_holds_its_ends(void **state) {
    (void)state;
    const gr_curve *stairs = &CURVES[2];
    assert_exactly(gr_curve_sample(stairs, INT64_MIN), 1);
    assert_exactly(gr_curve_sample(stairs, 100), 1);
    assert_exactly(gr_curve_sample(stairs, 150), 2);
    assert_exactly(gr_curve_sample(stairs, 200), 9);
    assert_exactly(gr_curve_sample(stairs, 300), 8);
    assert_exactly(gr_curve_sample(stairs, INT64_MAX), 7);
    assert_int_equal(gr_curve_duration_us(stairs), 400);
    assert_exactly(gr_curve_sample(&CURVES[1], 5), 0);
    assert_int_equal(gr_curve_duration_us(&CURVES[1]), 0);
}

static void a_clip_samples_its_curves_on_one_clock(void **state) {
    (void)state;
    const gr_clip clip = ramp_clip();
    float values[] = {-1, -1, -1};
    gr_clip_sample(&clip, 300, values);
    assert_near(values[0], 30);
    assert_exactly(values[1], -1);
    assert_exactly(values[2], 8);
    assert_int_equal(gr_clip_duration_us(&clip), 1000);
    assert_exactly(gr_clip_weight(&clip, 5000), 1);
}

static void a_clip_has_a_start_a_rate_and_a_loop(void **state) {
    (void)state;
    gr_clip clip = ramp_clip();
    clip.start_us = 200;
    clip.rate = 2;
    assert_int_equal(gr_clip_duration_us(&clip), 400);
    assert_int_equal(gr_clip_time_us(&clip, -5), 200);
    assert_int_equal(gr_clip_time_us(&clip, 100), 400);
    assert_int_equal(gr_clip_time_us(&clip, INT64_MAX), 1000);
    clip.loop = true;
    assert_int_equal(gr_clip_duration_us(&clip), INT64_MAX);
    assert_int_equal(gr_clip_time_us(&clip, 450), 100);
    clip.length_us = 1050;
    assert_int_equal(gr_clip_time_us(&clip, 450), 50);
    clip.rate = 0;
    assert_int_equal(gr_clip_time_us(&clip, 450), 200);
}

static void a_clip_blends_in_and_out(void **state) {
    (void)state;
    gr_clip clip = ramp_clip();
    clip.blend_in_us = 200;
    clip.blend_out_us = 400;
    assert_exactly(gr_clip_weight(&clip, 0), 0);
    assert_exactly(gr_clip_weight(&clip, 400), 1);
    assert_exactly(gr_clip_weight(&clip, 900), 0.25);
    assert_exactly(gr_clip_weight(&clip, 2000), 0);
    float values[] = {20, 20, 20};
    gr_clip_blend(&clip, 100, values);
    assert_near(values[0], 15);
    assert_exactly(values[1], 20);
    clip.loop = true;
    assert_exactly(gr_clip_weight(&clip, 2000), 1);
}

static void an_empty_loop_stands_still(void **state) {
    (void)state;
    gr_clip clip = gr_clip_default();
    clip.loop = true;
    assert_int_equal(gr_clip_time_us(&clip, 77), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_curve_eases_into_each_key_and_holds_its_ends),
        cmocka_unit_test(a_clip_samples_its_curves_on_one_clock),
        cmocka_unit_test(a_clip_has_a_start_a_rate_and_a_loop),
        cmocka_unit_test(a_clip_blends_in_and_out),
        cmocka_unit_test(an_empty_loop_stands_still),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
