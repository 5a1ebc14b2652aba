#include "fixture.h"

#include <stdio.h>
#include <string.h>

/* Actions are named by letters, and write "a@10 " here: who ran, and at which millisecond. */
typedef struct Log {
    char text[512];
    gr_sequence sequence;
    gr_tween last;
    float x;
    int completions;
} Log;

static gr_tween note(gr_motion *motion, void *context, uint32_t letter) {
    Log *log = context;
    const size_t length = strlen(log->text);
    snprintf(log->text + length, sizeof log->text - length, "%c@%d ", (int)letter,
             (int)(gr_motion_time_us(motion) / MS));
    return (gr_tween){0};
}

/* Moves x up by 100 from wherever it is, in 100 ms; in 300 ms for a capital letter. */
static gr_tween animate(gr_motion *motion, void *context, uint32_t letter) {
    Log *log = context;
    note(motion, log, letter);
    gr_tween_def def = counting(&log->x);
    def.from = log->x;
    def.to = log->x + 100;
    def.duration_us *= letter < 'a' ? 3 : 1;
    log->last = gr_tween_start(motion, &def);
    return log->last;
}

static void note_end(gr_motion *motion, gr_sequence sequence, void *context) {
    assert_false(gr_sequence_is_running(motion, sequence));
    note(motion, context, '.');
}

static gr_sequence create(gr_motion *motion, Log *log) {
    gr_sequence_def def = gr_sequence_default();
    def.on_complete = note_end;
    def.context = log;
    log->sequence = gr_sequence_create(motion, &def);
    return log->sequence;
}

static void add(gr_motion *motion, const Log *log, gr_step_def step) {
    assert_true(gr_sequence_add(motion, log->sequence, &step));
}

static gr_step_def animation(int letter, int64_t delay_ms, gr_step_flow flow) {
    return (gr_step_def){
        .delay_us = delay_ms * MS, .action = animate, .argument = (uint32_t)letter, .flow = flow};
}

static void steps_wait_or_overlap_and_it_completes_once(void **state) {
    gr_motion *motion = *state;
    Log log = {0};
    create(motion, &log);
    add(motion, &log, animation('a', 10, GR_STEP_WAIT));
    add(motion, &log, animation('B', 20, GR_STEP_OVERLAP));
    add(motion, &log, animation('c', 30, GR_STEP_WAIT));
    add(motion, &log, (gr_step_def){.action = note, .argument = 'd'});
    assert_true(gr_sequence_start(motion, log.sequence, 5 * MS));
    assert_int_equal(gr_motion_idle_us(motion), 5 * MS);
    gr_motion_step(motion, 434 * MS);
    assert_true(gr_sequence_is_running(motion, log.sequence));
    gr_motion_step(motion, 900 * MS);
    gr_motion_step(motion, 900 * MS);
    assert_string_equal(log.text, "a@15 B@135 c@165 d@265 .@435 ");
    assert_int_equal(gr_motion_idle_us(motion), INT64_MAX);
}

static void the_step_after_parallel_ones_waits_for_the_longest(void **state) {
    gr_motion *motion = *state;
    Log log = {0};
    create(motion, &log);
    add(motion, &log, animation('A', 0, GR_STEP_PARALLEL));
    add(motion, &log, animation('b', 0, GR_STEP_PARALLEL));
    add(motion, &log, animation('c', 0, GR_STEP_WAIT));
    add(motion, &log, animation('d', 0, GR_STEP_WAIT));
    gr_sequence_start(motion, log.sequence, 0);
    gr_motion_step(motion, 900 * MS);
    assert_string_equal(log.text, "A@0 b@0 c@0 d@300 .@400 ");
}

static void one_long_step_gives_what_many_short_ones_give(void **state) {
    (void)state;
    const int64_t sizes[] = {365 * MS, 73 * MS, 5 * MS, 73};
    for (size_t i = 0; i < sizeof sizes / sizeof sizes[0]; i++) {
        gr_motion *motion = gr_motion_create(1);
        Log log = {0};
        create(motion, &log);
        for (int letter = 'a'; letter <= 'd'; letter++) {
            add(motion, &log, animation(letter, 10, GR_STEP_WAIT));
        }
        gr_sequence_start(motion, log.sequence, 0);
        size_t finished = 0;
        while (gr_motion_time_us(motion) < 365 * MS) {
            gr_motion_step(motion, sizes[i]);
            finished += gr_motion_finished(motion).count;
        }
        assert_string_equal(log.text, "a@10 b@120 c@230 d@340 ");
        assert_exactly(log.x, 325);
        assert_int_equal(finished, 3);
        gr_motion_destroy(motion);
    }
}

static bool has_moved(void *context, uint32_t letter) {
    (void)letter;
    return ((Log *)context)->x > 0;
}

static void a_condition_is_asked_when_its_step_is_due(void **state) {
    gr_motion *motion = *state;
    Log log = {0};
    create(motion, &log);
    gr_step_def conditional = animation('x', 10, GR_STEP_WAIT);
    conditional.condition = has_moved;
    add(motion, &log, conditional);
    add(motion, &log, animation('a', 0, GR_STEP_OVERLAP));
    add(motion, &log, conditional);
    gr_sequence_start(motion, log.sequence, 0);
    gr_motion_step(motion, 900 * MS);
    assert_string_equal(log.text, "a@10 x@20 .@120 ");
}

static void a_signal_releases_one_step_even_if_it_comes_early(void **state) {
    gr_motion *motion = *state;
    Log log = {0};
    create(motion, &log);
    add(motion, &log,
        (gr_step_def){.signal = 1, .delay_us = 5 * MS, .action = note, .argument = 'a'});
    add(motion, &log, (gr_step_def){.signal = 2, .action = note, .argument = 'b'});
    add(motion, &log, (gr_step_def){.signal = 1, .action = note, .argument = 'c'});
    gr_sequence_start(motion, log.sequence, 0);
    gr_sequence_signal(motion, log.sequence, 2);
    for (int i = 0; i < 2; i++) {
        gr_motion_step(motion, 50 * MS);
        assert_int_equal(gr_motion_idle_us(motion), INT64_MAX);
        gr_sequence_signal(motion, log.sequence, 1);
    }
    gr_motion_step(motion, 0);
    assert_string_equal(log.text, "a@55 b@55 c@100 .@100 ");
}

/* The outer sequence plays the inner twice, and then z. Returns the inner. */
static gr_sequence nest(gr_motion *motion, Log *log, gr_step_def inner_step) {
    const gr_sequence inner = create(motion, log);
    add(motion, log, inner_step);
    create(motion, log);
    add(motion, log, (gr_step_def){.child = inner});
    add(motion, log, (gr_step_def){.child = inner, .delay_us = 5 * MS});
    add(motion, log, animation('z', 0, GR_STEP_WAIT));
    gr_sequence_start(motion, log->sequence, 0);
    return inner;
}

static void a_sequence_inside_another_is_waited_for_and_signalled(void **state) {
    gr_motion *motion = *state;
    Log log = {0};
    nest(motion, &log, (gr_step_def){.signal = 9, .action = animate, .argument = 'a'});
    for (int i = 0; i < 2; i++) {
        gr_motion_step(motion, 200 * MS);
        gr_sequence_signal(motion, log.sequence, 9);
    }
    gr_motion_step(motion, 900 * MS);
    assert_string_equal(log.text, "a@200 .@300 a@400 .@500 z@500 .@600 ");
}

static void stop_clears_the_steps_and_does_not_complete(void **state) {
    gr_motion *motion = *state;
    Log log = {0};
    const gr_sequence inner = nest(motion, &log, animation('a', 0, GR_STEP_WAIT));
    gr_motion_step(motion, 50 * MS);
    gr_sequence_stop(motion, log.sequence);
    assert_false(gr_sequence_is_running(motion, inner));
    gr_motion_step(motion, 950 * MS);
    assert_exactly(log.x, 100);
    gr_sequence_start(motion, log.sequence, 0);
    gr_motion_step(motion, 900 * MS);
    assert_string_equal(log.text, "a@0 .@1000 ");
}

static void finish_runs_the_rest_at_once(void **state) {
    gr_motion *motion = *state;
    Log log = {0};
    nest(motion, &log, animation('a', 10, GR_STEP_WAIT));
    add(motion, &log, (gr_step_def){.signal = 1});
    gr_motion_step(motion, 50 * MS);
    gr_sequence_finish(motion, log.sequence);
    gr_motion_step(motion, 0);
    assert_string_equal(log.text, "a@10 .@50 a@50 .@50 z@50 .@50 ");
    assert_exactly(log.x, 300);
    assert_int_equal(gr_motion_active_count(motion), 0);
}

static void it_follows_a_tween_that_is_paused_or_cancelled(void **state) {
    gr_motion *motion = *state;
    Log log = {0};
    create(motion, &log);
    add(motion, &log, animation('a', 0, GR_STEP_WAIT));
    gr_sequence_start(motion, log.sequence, 0);
    gr_motion_step(motion, 50 * MS);
    gr_tween_pause(motion, log.last);
    gr_motion_step(motion, 450 * MS);
    gr_tween_cancel(motion, log.last);
    add(motion, &log, animation('b', 0, GR_STEP_WAIT));
    gr_motion_step(motion, 450 * MS);
    assert_string_equal(log.text, "a@0 b@500 .@600 ");
}

static gr_tween meddle(gr_motion *motion, void *context, uint32_t letter) {
    Log *log = context;
    switch (letter) {
    case 's': gr_sequence_stop(motion, log->sequence); break;
    case 'd': gr_sequence_destroy(motion, log->sequence); break;
    case 'c': gr_motion_clear(motion); break;
    default: gr_motion_destroy(motion); return (gr_tween){0};
    }
    /* A skipped step reuses the room of the one that is running, and must not inherit its tween. */
    create(motion, log);
    for (int i = 0; i < 2; i++) {
        add(motion, log, (gr_step_def){.condition = has_moved});
    }
    add(motion, log, (gr_step_def){.action = note, .argument = 'n'});
    gr_sequence_start(motion, log->sequence, 0);
    return animate(motion, log, 'm');
}

static void an_action_may_end_its_own_sequence(void **state) {
    (void)state;
    for (const char *how = "sdcx"; *how != '\0'; how++) {
        gr_motion *motion = gr_motion_create(4);
        Log log = {0};
        create(motion, &log);
        add(motion, &log, (gr_step_def){.action = meddle, .argument = (uint32_t)*how});
        add(motion, &log, animation('z', 0, GR_STEP_WAIT));
        gr_sequence_start(motion, log.sequence, 0);
        gr_motion_step(motion, 900 * MS);
        assert_string_equal(log.text, *how == 'x' ? "" : "m@0 n@0 .@0 ");
        if (*how != 'x') {
            gr_motion_destroy(motion);
        }
    }
}

static void loop(gr_motion *motion, gr_sequence sequence, void *context) {
    ((Log *)context)->completions++;
    gr_sequence_start(motion, sequence, 0);
}

static void a_loop_keeps_time_and_one_of_no_length_is_cut_off(void **state) {
    gr_motion *motion = *state;
    Log log = {0};
    log.sequence =
        gr_sequence_create(motion, &(gr_sequence_def){.on_complete = loop, .context = &log});
    add(motion, &log, (gr_step_def){.delay_us = 7});
    gr_sequence_start(motion, log.sequence, 0);
    gr_motion_step(motion, 70 * MS);
    assert_int_equal(log.completions, 10000);
    assert_int_equal(gr_motion_error(motion), GR_OK);

    gr_sequence_stop(motion, log.sequence);
    gr_sequence_start(motion, log.sequence, 0);
    gr_motion_step(motion, 0);
    assert_refused(motion, gr_sequence_is_running(motion, log.sequence), GR_ERROR_ENDLESS);
}

static void a_loop_cannot_overflow_the_finished_list(void **state) {
    gr_motion *motion = *state;
    Log log = {0};
    log.sequence =
        gr_sequence_create(motion, &(gr_sequence_def){.on_complete = loop, .context = &log});
    add(motion, &log, animation('a', 1, GR_STEP_WAIT));
    gr_sequence_start(motion, log.sequence, 0);
    gr_motion_step(motion, 40000 * MS);
    assert_int_equal(gr_motion_finished(motion).count, 2 * 64 + 256);
    assert_int_equal(gr_motion_error(motion), GR_ERROR_TWEENS_FULL);
}

static void bad_steps_and_stale_sequences_are_refused(void **state) {
    gr_motion *motion = *state;
    Log log = {0};
    const gr_sequence inner = nest(motion, &log, gr_step_default());
    assert_refused(motion, gr_sequence_add(motion, inner, &(gr_step_def){.child = log.sequence}),
                   GR_ERROR_ENDLESS);
    assert_refused(motion, gr_sequence_add(motion, inner, &(gr_step_def){.delay_us = -1}),
                   GR_ERROR_INVALID);
    assert_refused(motion, gr_sequence_add(motion, inner, &(gr_step_def){.child = inner}),
                   GR_ERROR_ENDLESS);
    assert_refused(motion, gr_sequence_start(motion, inner, -1), GR_ERROR_INVALID);

    gr_sequence_destroy(motion, inner);
    assert_int_equal(gr_sequence_create(motion, NULL).index, inner.index);
    assert_false(gr_sequence_start(motion, inner, 0));
    gr_motion_step(motion, 900 * MS);
    assert_string_equal(log.text, "z@5 .@105 ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        motion_test(steps_wait_or_overlap_and_it_completes_once),
        motion_test(the_step_after_parallel_ones_waits_for_the_longest),
        cmocka_unit_test(one_long_step_gives_what_many_short_ones_give),
        motion_test(a_condition_is_asked_when_its_step_is_due),
        motion_test(a_signal_releases_one_step_even_if_it_comes_early),
        motion_test(a_sequence_inside_another_is_waited_for_and_signalled),
        motion_test(stop_clears_the_steps_and_does_not_complete),
        motion_test(finish_runs_the_rest_at_once),
        motion_test(it_follows_a_tween_that_is_paused_or_cancelled),
        cmocka_unit_test(an_action_may_end_its_own_sequence),
        motion_test(a_loop_keeps_time_and_one_of_no_length_is_cut_off),
        motion_test(a_loop_cannot_overflow_the_finished_list),
        motion_test(bad_steps_and_stale_sequences_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
