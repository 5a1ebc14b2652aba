/* Changing a tween in flight. */
#include "fixture.h"

static gr_tween start_and_play(gr_motion *motion, float *target, int64_t time_us) {
    const gr_tween_def def = counting(target);
    const gr_tween tween = gr_tween_start(motion, &def);
    gr_motion_step(motion, time_us);
    return tween;
}

static void pause_holds_it_and_leaves_the_target_alone(void **state) {
    gr_motion *motion = *state;
    float x = 0;
    const gr_tween tween = start_and_play(motion, &x, 30 * MS);
    assert_true(gr_tween_pause(motion, tween));
    x = -1;
    gr_motion_step(motion, GR_MAX_US);
    assert_exactly(x, -1);
    assert_near(gr_tween_sample(motion, tween, 10 * MS), 30);
    assert_true(gr_tween_resume(motion, tween));
    gr_motion_step(motion, 10 * MS);
    assert_near(x, 40);
}

static void a_time_scale_applies_from_now_on(void **state) {
    gr_motion *motion = *state;
    float x = 0;
    const gr_tween tween = start_and_play(motion, &x, 30 * MS);
    assert_true(gr_tween_set_time_scale(motion, tween, 3));
    gr_motion_step(motion, 10 * MS);
    assert_near(x, 60);
    assert_int_equal(gr_tween_remaining_us(motion, tween), 13334);
    assert_true(gr_tween_set_time_scale(motion, tween, 0));
    gr_motion_step(motion, 900 * MS);
    assert_near(x, 60);
    assert_refused(motion, gr_tween_set_time_scale(motion, tween, -1), GR_ERROR_INVALID);
    assert_false(gr_tween_set_time_scale(motion, tween, NAN));
    assert_true(gr_tween_set_time_scale(motion, tween, 1));
    assert_int_equal(gr_tween_remaining_us(motion, tween), 40 * MS);
}

static void seek_goes_either_way_even_while_paused(void **state) {
    gr_motion *motion = *state;
    float x = 0;
    const gr_tween tween = start_and_play(motion, &x, 30 * MS);
    gr_tween_pause(motion, tween);
    assert_true(gr_tween_seek(motion, tween, 80 * MS));
    assert_near(x, 80);
    assert_true(gr_tween_seek(motion, tween, -1));
    assert_exactly(x, 0);
    assert_true(gr_tween_seek(motion, tween, INT64_MAX));
    assert_exactly(x, 100);
    gr_motion_step(motion, 0);
    assert_int_equal(gr_motion_finished(motion).count, 1);
}

static void reverse_retraces_its_path(void **state) {
    gr_motion *motion = *state;
    float x = 0;
    const gr_tween tween = start_and_play(motion, &x, 30 * MS);
    assert_true(gr_tween_reverse(motion, tween));
    gr_motion_step(motion, 10 * MS);
    assert_near(x, 20);
    gr_tween_reverse(motion, tween);
    assert_int_equal(gr_tween_remaining_us(motion, tween), 80 * MS);
    gr_tween_reverse(motion, tween);
    gr_motion_step(motion, 20 * MS);
    assert_exactly(x, 0);
    assert_int_equal(gr_motion_finished(motion).count, 1);
}

static void finish_jumps_to_the_end_and_is_listed_once(void **state) {
    gr_motion *motion = *state;
    float x = 0;
    const gr_tween tween = start_and_play(motion, &x, 30 * MS);
    assert_true(gr_tween_finish(motion, tween));
    assert_exactly(x, 100);
    assert_false(gr_tween_finish(motion, tween));
    gr_motion_step(motion, 0);
    assert_int_equal(gr_motion_finished(motion).count, 1);
    assert_int_equal(gr_motion_active_count(motion), 0);
}

static void retarget_does_not_jump(void **state) {
    gr_motion *motion = *state;
    float x = 0;
    const gr_tween tween = start_and_play(motion, &x, 25 * MS);
    assert_true(gr_tween_retarget(motion, tween, -75));
    assert_exactly(x, 25);
    gr_motion_step(motion, 50 * MS);
    assert_near(x, -25);
    assert_refused(motion, gr_tween_retarget_vec2(motion, tween, (gr_vec2){0}), GR_ERROR_INVALID);
    gr_motion_step(motion, 50 * MS);
    assert_exactly(x, -75);
}

static void points_and_colours_are_retargeted(void **state) {
    gr_motion *motion = *state;
    const gr_tween_def def = counting(NULL);
    gr_vec2 point;
    gr_color color;
    const gr_tween moving =
        gr_tween_start_vec2(motion, &def, &point, (gr_vec2){0}, (gr_vec2){0, 8});
    const gr_tween fading =
        gr_tween_start_color(motion, &def, &color, (gr_color){0}, (gr_color){.a = 200});
    gr_motion_step(motion, 50 * MS);
    assert_true(gr_tween_retarget_vec2(motion, moving, (gr_vec2){0, 2}));
    assert_true(gr_tween_retarget_color(motion, fading, (gr_color){.a = 0}));
    gr_motion_step(motion, 50 * MS);
    assert_exactly(point.y, 3);
    assert_int_equal(color.a, 50);
}

static float speed_of(const gr_motion *motion, gr_tween tween) {
    return (gr_tween_sample(motion, tween, 20) - gr_tween_sample(motion, tween, 0)) / 20e-6f;
}

static void a_retargeted_spring_keeps_its_speed(void **state) {
    gr_motion *motion = *state;
    for (int backwards = 0; backwards < 2; backwards++) {
        gr_tween_def def = counting(NULL);
        def.shape = GR_SHAPE_SPRING;
        const gr_tween tween = gr_tween_start(motion, &def);
        gr_motion_step(motion, 60 * MS);
        if (backwards) {
            gr_tween_reverse(motion, tween);
        }
        const float value = gr_tween_sample(motion, tween, 0);
        const float speed = speed_of(motion, tween);
        assert_true(fabsf(speed) > 500);
        gr_tween_retarget(motion, tween, -40);
        assert_exactly(gr_tween_sample(motion, tween, 0), value);
        assert_within(speed_of(motion, tween), speed, 5);
    }
}

static void tween_to_can_be_called_every_frame(void **state) {
    gr_motion *motion = *state;
    float x = 20;
    gr_tween tween = {0};
    for (int frame = 0; frame < 5; frame++) {
        gr_tween_to(motion, &tween, &x, 120, 100 * MS, GR_EASE_LINEAR);
        gr_motion_step(motion, 10 * MS);
    }
    assert_near(x, 70);
    gr_tween_to(motion, &tween, &x, 0, 100 * MS, GR_EASE_LINEAR);
    assert_int_equal(gr_motion_active_count(motion), 1);
    gr_motion_step(motion, 50 * MS);
    assert_near(x, 35);
    gr_motion_step(motion, 50 * MS);
    gr_tween_to(motion, &tween, &x, 0, 100 * MS, GR_EASE_LINEAR);
    assert_int_equal(gr_motion_idle_us(motion), INT64_MAX);
    gr_tween_to(motion, &tween, &x, 9, -1, GR_EASE_LINEAR);
    assert_exactly(x, 9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        motion_test(pause_holds_it_and_leaves_the_target_alone),
        motion_test(a_time_scale_applies_from_now_on),
        motion_test(seek_goes_either_way_even_while_paused),
        motion_test(reverse_retraces_its_path),
        motion_test(finish_jumps_to_the_end_and_is_listed_once),
        motion_test(retarget_does_not_jump),
        motion_test(points_and_colours_are_retargeted),
        motion_test(a_retargeted_spring_keeps_its_speed),
        motion_test(tween_to_can_be_called_every_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
