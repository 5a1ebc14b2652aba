/* What a tween does when it is left to run. */
#include "fixture.h"

static void it_waits_runs_and_leaves_exactly_its_goal(void **state) {
    gr_motion *motion = *state;
    float x = -1;
    gr_tween_def def = counting(&x);
    def.from = 1e8f;
    def.to = 0.1f;
    def.delay_us = 50 * MS;
    def.tag = 7;
    const gr_tween tween = gr_tween_start(motion, &def);
    gr_motion_step(motion, 50 * MS - 1);
    assert_exactly(x, -1);
    assert_int_equal(gr_motion_active_count(motion), 1);
    gr_motion_step(motion, 1);
    assert_exactly(x, 1e8);
    gr_motion_step(motion, 100 * MS - 1);
    assert_int_equal(gr_tween_remaining_us(motion, tween), 1);
    gr_motion_step(motion, 1);
    assert_exactly(x, 0.1f);
    assert_false(gr_tween_is_active(motion, tween));
    const gr_finished_list finished = gr_motion_finished(motion);
    assert_int_equal(finished.count, 1);
    assert_true(gr_tween_equal(finished.items[0].tween, tween));
    assert_int_equal(finished.items[0].tag, 7);
    gr_motion_step(motion, 0);
    assert_int_equal(gr_motion_finished(motion).count, 0);
    assert_int_equal(gr_motion_time_us(motion), 150 * MS);
}

static void no_length_ends_at_once_and_is_listed_by_the_next_step(void **state) {
    gr_motion *motion = *state;
    float x = -1;
    gr_tween_def def = counting(&x);
    def.duration_us = 0;
    const gr_tween tween = gr_tween_start(motion, &def);
    assert_true(gr_tween_is_some(tween));
    assert_false(gr_tween_is_active(motion, tween));
    assert_exactly(x, 100);
    assert_int_equal(gr_motion_idle_us(motion), 0);
    x = 5;
    gr_motion_step(motion, 0);
    assert_int_equal(gr_motion_finished(motion).count, 1);
    assert_exactly(x, 5);
}

static void tweens_that_share_a_target_hand_it_on_in_one_long_step(void **state) {
    gr_motion *motion = *state;
    float x = 0;
    for (int round = 0; round < 2; round++) {
        for (int i = 3; i-- > 0;) {
            gr_tween_def def = counting(&x);
            def.from = 100 * (float)i;
            def.to = def.from + 100;
            def.delay_us = 100 * MS * i;
            gr_tween_start(motion, &def);
        }
        gr_motion_step(motion, round == 0 ? 900 * MS : 250 * MS);
        assert_near(x, round == 0 ? 300 : 250);
    }
}

static void it_repeats_and_yoyos(void **state) {
    gr_motion *motion = *state;
    float again = 0;
    float back = 0;
    float endless = 0;
    gr_tween_def def = counting(&again);
    def.repeat = 1;
    gr_tween_start(motion, &def);
    def.target = &back;
    def.yoyo = true;
    gr_tween_start(motion, &def);
    def.target = &endless;
    def.repeat = GR_REPEAT_FOREVER;
    const gr_tween forever = gr_tween_start(motion, &def);
    gr_motion_step(motion, 130 * MS);
    assert_near(again, 30);
    assert_near(back, 70);
    gr_motion_step(motion, MS * 1000 * 86400 * 365);
    assert_exactly(again, 100);
    assert_exactly(back, 0);
    assert_near(endless, 70);
    assert_int_equal(gr_tween_remaining_us(motion, forever), INT64_MAX);
    assert_true(gr_tween_finish(motion, forever));
    assert_exactly(endless, 0);
}

static void it_takes_each_shape(void **state) {
    gr_motion *motion = *state;
    static const gr_keyframe KEYS[] = {{0, 0.5f, GR_EASE_LINEAR}, {4000, 0, GR_EASE_LINEAR}};
    float values[GR_SHAPE_SPRING + 1];
    gr_tween_def def = counting(NULL);
    def.easing = GR_EASE_IN_QUAD;
    def.curve = (gr_curve){KEYS, 2};
    for (def.shape = 0; def.shape <= GR_SHAPE_SPRING; def.shape++) {
        def.target = &values[def.shape];
        gr_tween_start(motion, &def);
    }
    gr_motion_step(motion, 25 * MS);
    assert_near(values[GR_SHAPE_EASING], 6.25);
    assert_near(values[GR_SHAPE_BEZIER], 100 * gr_bezier_ease(def.bezier, 0.25f));
    assert_near(values[GR_SHAPE_CURVE], 37.5);
    assert_near(values[GR_SHAPE_SPRING], 100 * gr_spring_ease(def.spring, 25 * MS));
    gr_motion_step(motion, gr_spring_duration_us(def.spring) - 25 * MS - 1);
    assert_int_equal(gr_motion_active_count(motion), 1);
    gr_motion_step(motion, 1);
    for (int i = 0; i <= GR_SHAPE_SPRING; i++) {
        assert_exactly(values[i], 100);
    }
}

static void it_moves_a_point(void **state) {
    gr_motion *motion = *state;
    const gr_tween_def def = counting(NULL);
    gr_vec2 point;
    const gr_tween tween =
        gr_tween_start_vec2(motion, &def, &point, (gr_vec2){0, 8}, (gr_vec2){4, 0});
    gr_motion_step(motion, 25 * MS);
    assert_exactly(point.x, 1);
    assert_exactly(point.y, 6);
    assert_exactly(gr_tween_sample_vec2(motion, tween, 25 * MS).y, 4);
}

static void overshoot_never_wraps_a_colour(void **state) {
    gr_motion *motion = *state;
    gr_tween_def def = counting(NULL);
    def.easing = GR_EASE_OUT_BACK;
    gr_color color;
    const gr_color to = {255, 0, 100, 255};
    const gr_tween tween = gr_tween_start_color(motion, &def, &color, (gr_color){0, 255, 0, 0}, to);
    const gr_color ahead = gr_tween_sample_color(motion, tween, 58 * MS);
    gr_motion_step(motion, 58 * MS);
    assert_memory_equal(&color, (&(gr_color){255, 0, 110, 255}), sizeof color);
    assert_memory_equal(&color, &ahead, sizeof color);
    gr_motion_step(motion, 42 * MS);
    assert_memory_equal(&color, &to, sizeof color);
}

static void it_is_sampled_between_steps_with_no_target(void **state) {
    gr_motion *motion = *state;
    gr_tween_def def = counting(NULL);
    def.from = 10;
    def.delay_us = 10 * MS;
    const gr_tween tween = gr_tween_start(motion, &def);
    assert_exactly(gr_tween_sample(motion, tween, 5 * MS), 10);
    gr_motion_step(motion, 50 * MS);
    assert_near(gr_tween_sample(motion, tween, 10 * MS), 55);
    assert_exactly(gr_tween_sample(motion, tween, INT64_MAX), 100);
    assert_exactly(gr_tween_sample(motion, tween, INT64_MIN), 10);
    assert_exactly(gr_tween_sample(motion, (gr_tween){0}, 0), 0);
}

static void long_tweens_end_on_the_microsecond(void **state) {
    gr_motion *motion = *state;
    for (int64_t duration = 3; duration < GR_MAX_US; duration = 2 * duration + 1) {
        float x = 0;
        gr_tween_def def = counting(&x);
        def.duration_us = duration;
        def.delay_us = duration / 3;
        const gr_tween tween = gr_tween_start(motion, &def);
        gr_motion_step(motion, def.delay_us + duration / 2);
        assert_within(x, 50, 1e-4 + 51 / (double)duration);
        gr_motion_step(motion, duration - duration / 2 - 1);
        assert_true(gr_tween_is_active(motion, tween));
        gr_motion_step(motion, 1);
        assert_int_equal(gr_motion_finished(motion).count, 1);
    }
}

static void a_step_of_years_lists_by_end_and_then_by_start(void **state) {
    gr_motion *motion = *state;
    enum { ENDS = 24 };
    float x = -1;
    for (uint32_t i = 0; i < 2 * ENDS; i++) {
        const uint32_t place = ENDS - 1 - i % ENDS;
        const uint32_t tag = 2 * place + i / ENDS;
        const int64_t duration = (INT64_C(1) << (24 + place)) + ENDS - place;
        gr_tween_start(motion, &(gr_tween_def){&x, 0, (float)tag, duration, .tag = tag});
    }
    gr_motion_step(motion, GR_MAX_US);
    const gr_finished_list finished = gr_motion_finished(motion);
    assert_int_equal(finished.count, 2 * ENDS);
    for (uint32_t i = 0; i < finished.count; i++) {
        assert_int_equal(finished.items[i].tag, i);
    }
    assert_exactly(x, 2 * ENDS - 1);
}

static gr_tween start_scattered(gr_motion *motion, void *values, uint32_t count) {
    uint64_t seed = count;
    const uint32_t ends = count % 2 != 0 ? 1 : 50;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t duration = 1 + random_below(&seed, ends);
        const gr_easing easing = (gr_easing)random_below(&seed, GR_EASE_COUNT);
        gr_tween_start(motion, &(gr_tween_def){(float *)values + i, 0, 1, duration,
                                               .easing = easing, .tag = duration * count + i});
    }
    return (gr_tween){0};
}

/* The list is then too full to lend the sort all that it would like. */
static void a_pool_that_fills_twice_in_a_step_is_listed_in_order(void **state) {
    (void)state;
    enum { MOST = 1003 };
    static float values[MOST];
    for (uint32_t count = MOST - 3; count <= MOST; count++) {
        gr_motion *motion = gr_motion_create_with(
            &(gr_motion_def){.tweens = count, .sequences = 1, .sequence_steps = 1});
        start_scattered(motion, values, count);
        const gr_sequence again = gr_sequence_create(motion, &(gr_sequence_def){.context = values});
        gr_sequence_add(motion, again,
                        &(gr_step_def){.action = start_scattered, .argument = count});
        gr_sequence_start(motion, again, MS);
        gr_motion_step(motion, 2 * MS);
        const gr_finished_list finished = gr_motion_finished(motion);
        assert_int_equal(finished.count, 2 * count);
        for (uint32_t i = 1; i < finished.count; i++) {
            assert_true(i == count || finished.items[i - 1].tag < finished.items[i].tag);
        }
        gr_motion_destroy(motion);
    }
}

/* An odd number listed, and an odd number to sort, leave the sort the least room. */
static void a_list_that_fills_to_its_last_item_is_in_order(void **state) {
    (void)state;
    enum { FEW = 2, POOL = 1001 };
    static float values[POOL];
    gr_motion *motion = gr_motion_create_with(
        &(gr_motion_def){.tweens = POOL, .sequences = 1, .sequence_steps = FEW});
    start_scattered(motion, values, FEW);
    const gr_sequence twice = gr_sequence_create(motion, &(gr_sequence_def){.context = values});
    const gr_step_def fill = {.delay_us = MS, .action = start_scattered, .argument = POOL};
    gr_sequence_add(motion, twice, &fill);
    gr_sequence_add(motion, twice, &fill);
    gr_sequence_start(motion, twice, 0);
    gr_motion_step(motion, 3 * MS);
    const gr_finished_list finished = gr_motion_finished(motion);
    assert_int_equal(finished.count, FEW + 2 * POOL);
    for (uint32_t i = 0; i < 2 * POOL; i++) {
        assert_int_equal(finished.items[FEW + i].tag, POOL + i % POOL);
    }
    gr_motion_destroy(motion);
}

static void the_default_def_is_as_documented(void **state) {
    (void)state;
    const gr_tween_def def = gr_tween_default();
    assert_true(def.from == 0 && def.to == 1 && def.duration_us == 300 * MS && def.delay_us == 0);
    assert_true(def.shape == GR_SHAPE_EASING && def.easing == GR_EASE_LINEAR);
    assert_true(def.repeat == 0 && !def.yoyo && def.tag == 0 && def.owner.id == 0);
    assert_true(def.spring.frequency_hz == 3 && def.spring.damping == 0.6f);
    assert_within(gr_bezier_ease(def.bezier, 0.5f), 0.8024, 1e-3); /* CSS's `ease` */
}

static void a_step_out_of_range_is_clamped(void **state) {
    gr_motion *motion = *state;
    gr_motion_step(motion, -5);
    assert_int_equal(gr_motion_time_us(motion), 0);
    gr_motion_step(motion, INT64_MAX);
    assert_int_equal(gr_motion_time_us(motion), GR_MAX_US);
}

static void idle_time_lasts_until_something_changes(void **state) {
    gr_motion *motion = *state;
    assert_int_equal(gr_motion_idle_us(motion), INT64_MAX);
    float x = 0;
    for (int kind = 0; kind < 3; kind++) {
        gr_tween_def def = counting(kind == 0 ? NULL : &x);
        def.repeat = kind == 2;
        def.delay_us = 5 * MS;
        gr_tween_cancel(motion, gr_tween_start(motion, &def));
        def.delay_us = 30 * MS;
        const gr_tween tween = gr_tween_start(motion, &def);
        gr_motion_step(motion, 2 * MS);
        assert_int_equal(gr_motion_idle_us(motion), 28 * MS);
        gr_motion_step(motion, 28 * MS);
        assert_int_equal(gr_motion_idle_us(motion), 0);
        gr_tween_pause(motion, tween);
        assert_int_equal(gr_motion_idle_us(motion), INT64_MAX);
    }
}

static void bad_defs_are_refused(void **state) {
    gr_motion *motion = *state;
    const gr_tween_def invalid[] = {
        {.duration_us = -1},
        {.duration_us = 1, .delay_us = -1},
        {.duration_us = GR_MAX_US + 1},
        {.duration_us = 1, .delay_us = INT64_MAX},
        {.duration_us = 1, .delay_us = INT64_MIN},
        {.duration_us = 1, .easing = GR_EASE_COUNT},
        {.duration_us = 1, .repeat = -2},
        {.duration_us = GR_MAX_US, .repeat = INT32_MAX},
        {.duration_us = 1, .shape = GR_SHAPE_CURVE},
        {.duration_us = 1, .shape = GR_SHAPE_SPRING},
        {.duration_us = 1, .shape = GR_SHAPE_SPRING + 1},
    };
    const gr_tween_def endless = {.repeat = GR_REPEAT_FOREVER};
    for (size_t i = 0; i < sizeof invalid / sizeof invalid[0]; i++) {
        assert_refused(motion, gr_tween_start(motion, &invalid[i]).serial, GR_ERROR_INVALID);
        assert_refused(motion, gr_tween_start(motion, &endless).serial, GR_ERROR_ENDLESS);
    }
    assert_int_equal(gr_motion_active_count(motion), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        motion_test(it_waits_runs_and_leaves_exactly_its_goal),
        motion_test(no_length_ends_at_once_and_is_listed_by_the_next_step),
        motion_test(tweens_that_share_a_target_hand_it_on_in_one_long_step),
        motion_test(it_repeats_and_yoyos),
        motion_test(it_takes_each_shape),
        motion_test(it_moves_a_point),
        motion_test(overshoot_never_wraps_a_colour),
        motion_test(it_is_sampled_between_steps_with_no_target),
        motion_test(long_tweens_end_on_the_microsecond),
        motion_test(a_step_of_years_lists_by_end_and_then_by_start),
        cmocka_unit_test(a_pool_that_fills_twice_in_a_step_is_listed_in_order),
        cmocka_unit_test(a_list_that_fills_to_its_last_item_is_in_order),
        cmocka_unit_test(the_default_def_is_as_documented),
        motion_test(a_step_out_of_range_is_clamped),
        motion_test(idle_time_lasts_until_something_changes),
        motion_test(bad_defs_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
