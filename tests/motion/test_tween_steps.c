/* Steps that hold a tween's def, and sequences in their thousands. */
#include "fixture.h"

#include <stdlib.h>

static gr_sequence sequence_of(gr_motion *motion, const gr_tween_def *def, gr_owner owner) {
    const gr_sequence sequence = gr_sequence_create(motion, &(gr_sequence_def){.owner = owner});
    assert_true(
        gr_sequence_add(motion, sequence, &(gr_step_def){.delay_us = 10 * MS, .tween = def}));
    assert_true(gr_sequence_start(motion, sequence, 0));
    return sequence;
}

static void a_step_starts_a_copy_of_its_def_on_each_run(void **state) {
    gr_motion *motion = *state;
    float x = -1;
    gr_tween_def def = counting(&x);
    const gr_sequence sequence = sequence_of(motion, &def, (gr_owner){0});
    def.to = 0;
    gr_motion_step(motion, 9 * MS);
    assert_exactly(x, -1);
    gr_motion_step(motion, 100 * MS);
    assert_near(x, 99);
    assert_true(gr_sequence_is_running(motion, sequence));
    gr_motion_step(motion, 1 * MS);
    assert_false(gr_sequence_is_running(motion, sequence));
    gr_sequence_start(motion, sequence, 0);
    gr_motion_step(motion, 35 * MS);
    assert_near(x, 25);
}

static void a_def_goes_with_its_owner_or_else_its_sequences(void **state) {
    gr_motion *motion = *state;
    const gr_owner owner = gr_owner_create(motion);
    float x = -1;
    gr_tween_def def = counting(&x);
    sequence_of(motion, &def, owner);
    gr_motion_step(motion, 30 * MS);
    def.owner = owner;
    const gr_sequence unowned = sequence_of(motion, &def, (gr_owner){0});
    gr_owner_destroy(motion, owner);
    gr_motion_step(motion, 50 * MS);
    assert_near(x, 20);
    assert_false(gr_sequence_is_running(motion, unowned));
}

static gr_tween start_def(gr_motion *motion, void *defs, uint32_t index) {
    return gr_tween_start(motion, (const gr_tween_def *)defs + index);
}

static void a_def_is_checked_and_takes_room_until_its_step_goes(void **state) {
    (void)state;
    gr_motion *motion = gr_motion_create_with(
        &(gr_motion_def){.sequences = 1, .sequence_steps = 9, .detailed_tweens = 1});
    const gr_sequence sequence = gr_sequence_create(motion, NULL);
    gr_tween_def def = {.duration_us = -1};
    const gr_step_def step = {.tween = &def};
    assert_refused(motion, gr_sequence_add(motion, sequence, &step), GR_ERROR_INVALID);
    def.duration_us = 1;
    assert_true(gr_sequence_add(motion, sequence, &step));
    assert_refused(motion, gr_sequence_add(motion, sequence, &step), GR_ERROR_DETAILED_TWEENS_FULL);
    gr_sequence_stop(motion, sequence);
    assert_refused(
        motion,
        gr_sequence_add(motion, sequence, &(gr_step_def){.action = start_def, .tween = &def}),
        GR_ERROR_INVALID);
    assert_true(gr_sequence_add(motion, sequence, &step));
    gr_motion_destroy(motion);
}

enum { SEQUENCES = 2100, STEPS = 4 };

/* Each sequence moves its own value. */
typedef struct Crowd {
    gr_motion *motion;
    gr_sequence sequences[SEQUENCES];
    gr_tween_def defs[SEQUENCES * STEPS];
    float values[SEQUENCES];
} Crowd;

static Crowd *create_crowd(size_t tweens, int64_t unit_us, bool by_actions) {
    const size_t steps = (size_t)SEQUENCES * STEPS;
    Crowd *crowd = calloc(1, sizeof *crowd);
    crowd->motion = gr_motion_create_with(&(gr_motion_def){tweens, steps, SEQUENCES, steps, 0});
    uint64_t seed = 1;
    for (uint32_t i = 0; i < steps; i++) {
        gr_sequence *sequence = &crowd->sequences[i / STEPS];
        if (i % STEPS == 0) {
            *sequence =
                gr_sequence_create(crowd->motion, &(gr_sequence_def){.context = crowd->defs});
        }
        crowd->defs[i] = (gr_tween_def){.target = &crowd->values[i / STEPS],
                                        .to = (float)i,
                                        .duration_us = random_below(&seed, 30) * unit_us,
                                        .repeat = random_below(&seed, 4) == 0,
                                        .tag = i};
        const gr_step_def step = {.delay_us = random_below(&seed, 9) * unit_us,
                                  .action = by_actions ? start_def : NULL,
                                  .argument = i,
                                  .tween = by_actions ? NULL : &crowd->defs[i]};
        assert_true(gr_sequence_add(crowd->motion, *sequence, &step));
        gr_sequence_start(crowd->motion, *sequence, 0);
    }
    return crowd;
}

static void compare_crowds(size_t tweens, int64_t unit_us) {
    Crowd *crowds[] = {create_crowd(tweens, unit_us, true), create_crowd(tweens, unit_us, false)};
    for (int round = 0; round < 9; round++) {
        for (int i = 0; i < 2; i++) {
            gr_sequence_finish(crowds[i]->motion, crowds[i]->sequences[round]);
            gr_motion_step(crowds[i]->motion, 31 * unit_us);
        }
        const gr_finished_list expected = gr_motion_finished(crowds[0]->motion);
        const gr_finished_list actual = gr_motion_finished(crowds[1]->motion);
        assert_true(expected.count > 0 || round > 2);
        assert_int_equal(actual.count, expected.count);
        for (size_t i = 0; i < expected.count; i++) {
            assert_int_equal(actual.items[i].tag, expected.items[i].tag);
        }
        assert_memory_equal(crowds[1]->values, crowds[0]->values, sizeof crowds[0]->values);
    }
    for (int i = 0; i < 2; i++) {
        gr_motion_destroy(crowds[i]->motion);
        free(crowds[i]);
    }
}

static void a_def_does_what_an_action_that_starts_it_does(void **state) {
    (void)state;
    compare_crowds(9000, MS);
    compare_crowds(1400, MS);               /* too few for all */
    compare_crowds(9000, INT64_C(1) << 35); /* a step is nearly as long as a row can count */
}

static gr_tween await(gr_motion *motion, void *tweens, uint32_t index) {
    (void)motion;
    return ((const gr_tween *)tweens)[index];
}

/* Two sequences wait for each tween, and tweens share the buckets that sequences are filed in. */
static void each_of_many_sequences_follows_its_own_tween(void **state) {
    (void)state;
    gr_motion *motion =
        gr_motion_create_with(&(gr_motion_def){SEQUENCES, 0, SEQUENCES, SEQUENCES, 0});
    gr_tween tweens[SEQUENCES / 2];
    gr_sequence sequences[SEQUENCES];
    uint64_t seed = 1;
    for (uint32_t i = 0; i < SEQUENCES; i++) {
        if (i % 2 == 0) {
            const gr_tween_def def = {.duration_us = (1 + random_below(&seed, 900)) * MS};
            tweens[i / 2] = gr_tween_start(motion, &def);
        }
        sequences[i] = gr_sequence_create(motion, &(gr_sequence_def){.context = tweens});
        gr_sequence_add(motion, sequences[i], &(gr_step_def){.action = await, .argument = i / 2});
        gr_sequence_start(motion, sequences[i], 0);
    }
    while (gr_motion_active_count(motion) > 0) {
        gr_motion_step(motion, 3 * MS);
        for (uint32_t i = 0; i < SEQUENCES; i++) {
            assert_int_equal(gr_sequence_is_running(motion, sequences[i]),
                             gr_tween_is_active(motion, tweens[i / 2]));
        }
        gr_tween_cancel(motion, tweens[random_below(&seed, SEQUENCES / 2)]);
        gr_tween_seek(motion, tweens[random_below(&seed, SEQUENCES / 2)], 300 * MS);
    }
    gr_motion_destroy(motion);
}

static void a_step_added_in_flight_is_not_kept_waiting(void **state) {
    gr_motion *motion = *state;
    float x = -1;
    gr_tween_def def = counting(NULL);
    const gr_sequence sequence = gr_sequence_create(motion, NULL);
    gr_sequence_add(motion, sequence, &(gr_step_def){.tween = &def, .flow = GR_STEP_OVERLAP});
    gr_sequence_start(motion, sequence, 0);
    gr_motion_step(motion, 10 * MS);
    def.target = &x;
    gr_sequence_add(motion, sequence, &(gr_step_def){.tween = &def});
    gr_motion_step(motion, 30 * MS);
    assert_near(x, 30);
}

static void a_def_can_have_the_detailed_room_that_was_left_in_the_same_step(void **state) {
    (void)state;
    gr_motion *motion = gr_motion_create_with(&(gr_motion_def){8, 1, 1, 1, 0});
    float x = -1;
    gr_tween_def def = counting(&x);
    def.repeat = 1;
    gr_tween_start(motion, &(gr_tween_def){.duration_us = 1 * MS, .repeat = 1});
    sequence_of(motion, &def, (gr_owner){0});
    gr_motion_step(motion, 30 * MS);
    assert_near(x, 20);
    gr_motion_destroy(motion);
}

/* `x` counts milliseconds. */
typedef struct Witness {
    gr_motion *motion;
    float x;
    uint32_t calls;
} Witness;

static bool check_x(void *context, uint32_t call) {
    Witness *witness = context;
    assert_near(witness->x, (double)gr_motion_time_us(witness->motion) / 1000);
    assert_int_equal(witness->calls++, call);
    return true;
}

static void check_x_in_list(gr_motion *motion, gr_widget widget, size_t index, size_t total,
                            void *context) {
    (void)motion, (void)widget, (void)index, (void)total;
    check_x(context, 5);
}

static void check_x_at_end(gr_motion *motion, gr_sequence sequence, void *context) {
    (void)motion, (void)sequence;
    check_x(context, 6);
}

static void callbacks_see_their_moment_and_ties_go_in_order(void **state) {
    gr_motion *motion = *state;
    Witness witness = {.motion = motion};
    const gr_tween_def def = counting(&witness.x);
    gr_tween_start(motion, &def);
    for (uint32_t i = 0; i < 5; i++) {
        const gr_sequence asking =
            gr_sequence_create(motion, &(gr_sequence_def){.context = &witness});
        gr_sequence_add(motion, asking, &(gr_step_def){.condition = check_x, .argument = i});
        gr_sequence_start(motion, asking, 10 * MS);
    }
    const gr_widget widget = gr_widget_create(
        motion, &(gr_widget_def){.activate = check_x_in_list, .context = &witness});
    gr_widget_list_activate(motion, gr_sequence_create(motion, NULL),
                            &(gr_widget_list){.widgets = &widget, .count = 1, .delay_us = 20 * MS});
    const gr_sequence_def ending = {.on_complete = check_x_at_end, .context = &witness};
    gr_sequence_start(motion, gr_sequence_create(motion, &ending), 30 * MS);
    gr_motion_step(motion, 50 * MS);
    assert_int_equal(witness.calls, 7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        motion_test(a_step_starts_a_copy_of_its_def_on_each_run),
        motion_test(a_def_goes_with_its_owner_or_else_its_sequences),
        cmocka_unit_test(a_def_is_checked_and_takes_room_until_its_step_goes),
        cmocka_unit_test(a_def_does_what_an_action_that_starts_it_does),
        cmocka_unit_test(each_of_many_sequences_follows_its_own_tween),
        motion_test(a_step_added_in_flight_is_not_kept_waiting),
        cmocka_unit_test(a_def_can_have_the_detailed_room_that_was_left_in_the_same_step),
        motion_test(callbacks_see_their_moment_and_ties_go_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
