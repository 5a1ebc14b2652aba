/* Pools, ids, owners and handlers. */
#include "fixture.h"

#include <stdlib.h>

typedef struct Watcher {
    int calls;
    gr_tween victim;
    gr_owner owner;
    float x;
} Watcher;

static gr_tween start_watched(gr_motion *motion, gr_finish_handler *handler, Watcher *watcher) {
    gr_tween_def def = counting(&watcher->x);
    def.on_finish = handler;
    def.context = watcher;
    def.owner = watcher->owner;
    return gr_tween_start(motion, &def);
}

static void count(gr_motion *motion, gr_finished finished, void *context) {
    assert_false(gr_tween_is_active(motion, finished.tween));
    ((Watcher *)context)->calls++;
}

static void start_again(gr_motion *motion, gr_finished finished, void *context) {
    count(motion, finished, context);
    assert_true(gr_tween_is_some(start_watched(motion, start_again, context)));
}

static void cancel_victim(gr_motion *motion, gr_finished finished, void *context) {
    count(motion, finished, context);
    gr_tween_cancel(motion, ((Watcher *)context)->victim);
}

static void destroy_owner(gr_motion *motion, gr_finished finished, void *context) {
    count(motion, finished, context);
    gr_owner_destroy(motion, ((Watcher *)context)->owner);
}

static void clear_all(gr_motion *motion, gr_finished finished, void *context) {
    count(motion, finished, context);
    gr_motion_clear(motion);
}

static void destroy_all(gr_motion *motion, gr_finished finished, void *context) {
    count(motion, finished, context);
    gr_motion_destroy(motion);
}

static void step_inside(gr_motion *motion, gr_finished finished, void *context) {
    count(motion, finished, context);
    gr_motion_step(motion, MS);
}

static void a_handler_can_start_a_tween_in_the_room_that_its_own_left(void **state) {
    (void)state;
    gr_motion *motion = gr_motion_create(1);
    Watcher watcher = {0};
    start_watched(motion, start_again, &watcher);
    for (int i = 1; i <= 3; i++) {
        gr_motion_step(motion, 100 * MS);
        assert_int_equal(watcher.calls, i);
    }
    gr_motion_destroy(motion);
}

static void a_handler_can_silence_those_after_it(void **state) {
    (void)state;
    gr_finish_handler *const handlers[] = {cancel_victim, destroy_owner, clear_all, destroy_all};
    for (size_t i = 0; i < sizeof handlers / sizeof handlers[0]; i++) {
        gr_motion *motion = gr_motion_create(4);
        Watcher watcher = {.owner = gr_owner_create(motion)};
        start_watched(motion, handlers[i], &watcher);
        watcher.victim = start_watched(motion, count, &watcher);
        gr_motion_step(motion, 100 * MS);
        assert_int_equal(watcher.calls, 1);
        if (handlers[i] != destroy_all) {
            assert_int_equal(gr_motion_active_count(motion), 0);
            gr_motion_destroy(motion);
        }
    }
}

static void a_step_inside_a_step_is_refused(void **state) {
    gr_motion *motion = *state;
    Watcher watcher = {0};
    start_watched(motion, step_inside, &watcher);
    gr_motion_step(motion, 100 * MS);
    assert_int_equal(gr_motion_error(motion), GR_ERROR_NESTED_STEP);
    assert_int_equal(gr_motion_time_us(motion), 100 * MS);
}

static void an_owner_takes_all_of_its_own_and_nothing_else(void **state) {
    gr_motion *motion = *state;
    Watcher *gone = calloc(1, sizeof *gone);
    gone->owner = gr_owner_create(motion);
    Watcher kept = {.owner = gr_owner_create(motion)};
    Watcher unowned = {0};
    start_watched(motion, NULL, gone);
    start_watched(motion, count, gone);
    start_watched(motion, count, &kept);
    start_watched(motion, count, &unowned);
    const gr_widget widget = gr_widget_create(motion, &(gr_widget_def){.owner = gone->owner});
    const gr_widget other = gr_widget_create(motion, NULL);
    const gr_sequence sequence =
        gr_sequence_create(motion, &(gr_sequence_def){.owner = gone->owner});
    gr_motion_step(motion, 50 * MS);

    gr_owner_destroy(motion, gone->owner);
    gr_owner_destroy(motion, (gr_owner){0});
    free(gone);
    assert_int_equal(gr_motion_active_count(motion), 2);
    assert_false(gr_widget_exists(motion, widget));
    assert_true(gr_widget_exists(motion, other));
    assert_false(gr_sequence_exists(motion, sequence));
    gr_motion_step(motion, 50 * MS);
    assert_int_equal(kept.calls + unowned.calls, 2);
}

static void a_stale_id_does_not_reach_the_next_tween_in_its_slot(void **state) {
    gr_motion *motion = *state;
    float x = 0;
    const gr_tween_def def = counting(&x);
    const gr_tween cleared = gr_tween_start(motion, &def);
    gr_motion_clear(motion);
    const gr_tween cancelled = gr_tween_start(motion, &def);
    gr_tween_cancel(motion, cancelled);
    assert_int_equal(gr_tween_start(motion, &def).index, cancelled.index);

    const gr_tween stale[] = {cleared, cancelled, {0}, {UINT32_MAX, 1}, {63, 3}};
    for (size_t i = 0; i < sizeof stale / sizeof stale[0]; i++) {
        gr_tween_cancel(motion, stale[i]);
        assert_false(gr_tween_is_active(motion, stale[i]) || gr_tween_pause(motion, stale[i]) ||
                     gr_tween_finish(motion, stale[i]) || gr_tween_seek(motion, stale[i], 0) ||
                     gr_tween_reverse(motion, stale[i]) || gr_tween_retarget(motion, stale[i], 1) ||
                     gr_tween_set_time_scale(motion, stale[i], 2));
    }
    gr_motion_step(motion, 40 * MS);
    assert_near(x, 40);
    assert_int_equal(gr_motion_error(motion), GR_OK);
}

static void each_full_pool_says_which_it_is(void **state) {
    (void)state;
    gr_motion *motion = gr_motion_create_with(&(gr_motion_def){2, 1, 1, 1, 1});
    gr_tween_def def = counting(NULL);
    def.repeat = 1;
    assert_true(gr_tween_is_some(gr_tween_start(motion, &def)));
    assert_refused(motion, gr_tween_start(motion, &def).serial, GR_ERROR_DETAILED_TWEENS_FULL);
    def.repeat = 0;
    const gr_tween plain = gr_tween_start(motion, &def);
    assert_refused(motion, gr_tween_start(motion, &def).serial, GR_ERROR_TWEENS_FULL);
    assert_refused(motion, gr_tween_reverse(motion, plain), GR_ERROR_DETAILED_TWEENS_FULL);
    assert_int_equal(gr_tween_remaining_us(motion, plain), 100 * MS);

    const gr_sequence sequence = gr_sequence_create(motion, NULL);
    assert_refused(motion, gr_sequence_create(motion, NULL).serial, GR_ERROR_SEQUENCES_FULL);
    const gr_step_def step = gr_step_default();
    assert_true(gr_sequence_add(motion, sequence, &step));
    assert_refused(motion, gr_sequence_add(motion, sequence, &step), GR_ERROR_SEQUENCE_STEPS_FULL);
    assert_true(gr_widget_exists(motion, gr_widget_create(motion, NULL)));
    assert_refused(motion, gr_widget_create(motion, NULL).serial, GR_ERROR_WIDGETS_FULL);
    assert_string_equal(gr_error_text(gr_motion_error(motion)), "the pool of widgets is full");
    gr_motion_destroy(motion);
}

static void sizes_past_the_limits_are_refused_and_zero_is_not(void **state) {
    (void)state;
    assert_null(gr_motion_create(8388609));
    assert_null(gr_motion_create(SIZE_MAX));
    assert_null(gr_motion_create_with(&(gr_motion_def){.sequence_steps = 65536}));
    gr_motion *motion = gr_motion_create_with(&(gr_motion_def){0});
    const gr_tween_def def = counting(NULL);
    assert_refused(motion, gr_tween_start(motion, &def).serial, GR_ERROR_TWEENS_FULL);
    gr_motion_step(motion, MS);
    gr_motion_destroy(motion);
    gr_motion_destroy(NULL);
}

static void the_finished_list_survives_new_tweens(void **state) {
    gr_motion *motion = *state;
    gr_tween_def def = counting(NULL);
    for (def.tag = 0; def.tag < 64; def.tag++) {
        gr_tween_start(motion, &def);
    }
    gr_motion_step(motion, 100 * MS);
    const gr_finished_list finished = gr_motion_finished(motion);
    assert_int_equal(finished.count, 64);
    for (size_t i = 0; i < finished.count; i++) {
        assert_true(gr_tween_is_some(gr_tween_start(motion, &def)));
        assert_int_equal(finished.items[i].tag, i);
    }
}

enum { ROOM = 1024 };
typedef enum Kind { PLAIN, POINT, COLOR, REPEATING, SPRING, HANDLED, REVERSED, SCALED, MIXED } Kind;

typedef struct Crowd {
    Kind kind;
    uint32_t started, handled;
    float floats[ROOM];
    gr_vec2 points[ROOM];
    gr_color colors[ROOM];
} Crowd;

static void count_finish(gr_motion *motion, gr_finished finished, void *context) {
    (void)motion;
    (void)finished;
    ((Crowd *)context)->handled++;
}

static Kind kind_at(const Crowd *crowd, uint32_t i) {
    return crowd->kind == MIXED ? (Kind)(i % MIXED) : crowd->kind;
}

/* Each ends at 100, but for a reversed one. */
static gr_tween start_one(gr_motion *motion, Crowd *crowd, uint32_t i) {
    const Kind kind = kind_at(crowd, i);
    gr_tween_def def = counting(&crowd->floats[i]);
    def.easing = (gr_easing)(i % GR_EASE_COUNT);
    def.repeat = kind == REPEATING;
    def.shape = kind == SPRING ? GR_SHAPE_SPRING : GR_SHAPE_EASING;
    def.on_finish = kind == HANDLED ? count_finish : NULL;
    def.context = crowd;
    if (kind == POINT) {
        return gr_tween_start_vec2(motion, &def, &crowd->points[i], (gr_vec2){0},
                                   (gr_vec2){1, 100});
    }
    if (kind == COLOR) {
        return gr_tween_start_color(motion, &def, &crowd->colors[i], (gr_color){0},
                                    (gr_color){1, 1, 1, 1});
    }
    const gr_tween tween = gr_tween_start(motion, &def);
    assert_true(kind != REVERSED || gr_tween_reverse(motion, tween));
    assert_true(kind != SCALED || gr_tween_set_time_scale(motion, tween, 2));
    return tween;
}

static gr_tween start_crowd(gr_motion *motion, void *context, uint32_t count) {
    Crowd *crowd = context;
    for (uint32_t i = 0; i < count; i++) {
        crowd->started += gr_tween_is_some(start_one(motion, crowd, i));
    }
    return (gr_tween){0};
}

static void the_room_asked_for_holds_any_kind_and_any_mix(void **state) {
    (void)state;
    for (Kind kind = PLAIN; kind <= MIXED; kind++) {
        gr_motion *motion = gr_motion_create(ROOM);
        Crowd crowd = {.kind = kind};
        start_crowd(motion, &crowd, ROOM);
        assert_int_equal(crowd.started, ROOM);
        assert_refused(motion, start_one(motion, &(Crowd){0}, 0).serial, GR_ERROR_TWEENS_FULL);
        gr_motion_step(motion, 10000 * MS);
        assert_int_equal(gr_motion_finished(motion).count, ROOM);
        uint32_t handlers = 0;
        for (uint32_t i = 0; i < ROOM; i++) {
            switch (kind_at(&crowd, i)) {
            case POINT: assert_near(crowd.points[i].y, 100); break;
            case COLOR: assert_near(crowd.colors[i].a, 1); break;
            case REVERSED: assert_near(crowd.floats[i], 0); break;
            default: assert_near(crowd.floats[i], 100);
            }
            handlers += kind_at(&crowd, i) == HANDLED;
        }
        assert_int_equal(crowd.handled, handlers);
        gr_motion_destroy(motion);
    }
}

static void a_sequence_can_fill_the_room_again_in_the_step_that_empties_it(void **state) {
    (void)state;
    for (Kind kind = PLAIN; kind <= MIXED; kind++) {
        /* Tweens with handlers keep their places until the step ends. */
        const uint32_t first = kind == HANDLED ? 700 : kind == MIXED ? 900 : ROOM;
        const uint32_t second = kind == HANDLED ? ROOM - first : first;
        gr_motion *motion = gr_motion_create(ROOM);
        Crowd crowd = {.kind = kind};
        start_crowd(motion, &crowd, first);
        const gr_sequence sequence =
            gr_sequence_create(motion, &(gr_sequence_def){.context = &crowd});
        gr_sequence_add(motion, sequence,
                        &(gr_step_def){.action = start_crowd, .argument = second});
        gr_sequence_start(motion, sequence, 10000 * MS);
        gr_motion_step(motion, 20000 * MS);
        assert_int_equal(crowd.started, first + second);
        assert_int_equal(gr_motion_finished(motion).count, first + second);
        gr_motion_destroy(motion);
    }
}

static gr_tween fill_the_list(gr_motion *motion, void *context, uint32_t argument) {
    (void)context;
    (void)argument;
    gr_tween_start(motion, &(gr_tween_def){.duration_us = 1});
    return gr_tween_start(motion, &(gr_tween_def){.duration_us = 1});
}

/* Tweens that await their handlers are both live and listed, which must not push the sort's
 * borrowed room past the end of a full list. */
static void a_full_list_with_handlers_due_spoils_no_other_tween(void **state) {
    (void)state;
    for (uint32_t handled = 1; handled < 32; handled++) {
        gr_motion *motion = gr_motion_create_with(&(gr_motion_def){64, 64, 1, 1000, 0});
        float lasting[16];
        for (int i = 0; i < 16; i++) {
            gr_tween_start(motion, &(gr_tween_def){
                                       .target = &lasting[i], .to = 100, .duration_us = 1000 * MS});
        }
        gr_tween_start(motion, &(gr_tween_def){.duration_us = 400 * MS});
        Crowd crowd = {.kind = HANDLED};
        start_crowd(motion, &crowd, handled);
        const gr_sequence sequence = gr_sequence_create(motion, NULL);
        for (int i = 0; i < 999; i++) {
            gr_sequence_add(motion, sequence, &(gr_step_def){.action = fill_the_list});
        }
        gr_sequence_add(motion, sequence, &(gr_step_def){.delay_us = 200 * MS});
        gr_sequence_start(motion, sequence, 0);
        gr_motion_step(motion, 500 * MS);
        assert_int_equal(crowd.handled, handled);
        for (int i = 0; i < 16; i++) {
            assert_near(lasting[i], 50);
        }
        gr_motion_destroy(motion);
    }
}

static void the_other_pools_hold_what_the_default_promises(void **state) {
    gr_motion *motion = *state;
    for (int i = 0; i < 32; i++) {
        const gr_sequence sequence = gr_sequence_create(motion, NULL);
        for (int step = 0; step < 256 / 32; step++) {
            assert_true(gr_sequence_add(motion, sequence, &(gr_step_def){0}));
        }
    }
    for (int i = 0; i < 96; i++) {
        assert_true(gr_widget_exists(motion, gr_widget_create(motion, NULL)));
    }
}

static size_t bytes_for(gr_motion_def def) {
    gr_motion *motion = gr_motion_create_with(&def);
    const size_t bytes = gr_motion_bytes(motion);
    gr_motion_destroy(motion);
    return bytes;
}

static void tweens_and_sequences_are_small(void **state) {
    (void)state;
    assert_in_range(bytes_for((gr_motion_def){.tweens = 10000}), 0, 72 * 10000);
    assert_in_range(bytes_for(gr_motion_default(10000)), 0, (77 + 128) * 10000);
    const size_t sequences = bytes_for((gr_motion_def){.sequences = 1024, .sequence_steps = 3072});
    assert_in_range(sequences - bytes_for((gr_motion_def){0}), 0, 220 * 1024);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_handler_can_start_a_tween_in_the_room_that_its_own_left),
        cmocka_unit_test(a_handler_can_silence_those_after_it),
        motion_test(a_step_inside_a_step_is_refused),
        motion_test(an_owner_takes_all_of_its_own_and_nothing_else),
        motion_test(a_stale_id_does_not_reach_the_next_tween_in_its_slot),
        cmocka_unit_test(each_full_pool_says_which_it_is),
        cmocka_unit_test(sizes_past_the_limits_are_refused_and_zero_is_not),
        motion_test(the_finished_list_survives_new_tweens),
        cmocka_unit_test(the_room_asked_for_holds_any_kind_and_any_mix),
        cmocka_unit_test(a_sequence_can_fill_the_room_again_in_the_step_that_empties_it),
        cmocka_unit_test(a_full_list_with_handlers_due_spoils_no_other_tween),
        motion_test(the_other_pools_hold_what_the_default_promises),
        cmocka_unit_test(tweens_and_sequences_are_small),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
