/* Random use of the library beside a model that is too simple to be wrong: an array of tweens, and
 * qsort. Values must agree to the bit, and finished lists item by item. */
#include "fixture.h"

#include "motion/state.h"

#include <stdlib.h>

typedef struct Modelled {
    gr_tween id;
    gr_easing easing;
    bool live, paused, has_target;
    int64_t start, duration, paused_at;
    uint32_t order;
    float from, to, target, expected;
} Modelled;

typedef struct Scenario {
    uint32_t capacity, rounds, actions; /* actions are at max, in each round */
    uint32_t easings, longest;
    int64_t time_unit;
} Scenario;

typedef struct Model {
    Scenario scenario;
    gr_motion *motion;
    Modelled *tweens;
    Modelled *ended;
    int64_t now;
    uint32_t started;
    uint64_t seed;
} Model;

static int64_t random_span(Model *model) {
    return random_below(&model->seed, model->scenario.longest) * model->scenario.time_unit;
}

static int64_t end_of(const Modelled *tween) {
    return tween->start + tween->duration;
}

static float value_of(const Modelled *tween, int64_t time) {
    if (time >= end_of(tween)) {
        return tween->to;
    }
    const float t = (float)(time - tween->start) / (float)tween->duration;
    /* Two statements, so that no compiler fuses them. */
    const float moved = (tween->to - tween->from) * gr_ease(tween->easing, t);
    return tween->from + moved;
}

static void expect_write(const Model *model, Modelled *tween) {
    if (tween->has_target && model->now >= tween->start) {
        tween->expected = value_of(tween, model->now);
    }
}

static void ignore(gr_motion *motion, gr_finished finished, void *context) {
    (void)motion, (void)finished, (void)context;
}

static void start(Model *model, Modelled *tween) {
    gr_tween_def def = gr_tween_default();
    def.target = random_below(&model->seed, 8) > 0 ? &tween->target : NULL;
    def.from = (float)random_below(&model->seed, 100);
    def.to = (float)random_below(&model->seed, 100) / 7;
    def.duration_us = random_span(model);
    def.delay_us = random_below(&model->seed, 3) == 0 ? random_span(model) : 0;
    def.easing = (gr_easing)random_below(&model->seed, model->scenario.easings);
    def.on_finish = random_below(&model->seed, 10) == 0 ? ignore : NULL;
    def.tag = model->started++;
    *tween = (Modelled){.easing = def.easing,
                        .live = true,
                        .has_target = def.target != NULL,
                        .start = model->now + def.delay_us,
                        .duration = def.duration_us,
                        .order = def.tag,
                        .from = def.from,
                        .to = def.to};
    tween->id = gr_tween_start(model->motion, &def);
    assert_true(gr_tween_is_some(tween->id));
    expect_write(model, tween);
}

static void toggle_pause(Model *model, Modelled *tween) {
    assert_true((tween->paused ? gr_tween_resume : gr_tween_pause)(model->motion, tween->id));
    tween->start += tween->paused ? model->now - tween->paused_at : 0;
    tween->paused_at = model->now;
    tween->paused = !tween->paused;
}

static void seek(Model *model, Modelled *tween) {
    const int64_t position = random_span(model);
    assert_true(gr_tween_seek(model->motion, tween->id, position));
    tween->start = model->now - (position < tween->duration ? position : tween->duration);
    tween->paused_at = model->now;
    tween->paused = tween->paused && position < tween->duration;
    expect_write(model, tween);
}

static void act(Model *model, Modelled *tween) {
    const bool active = tween->live && (tween->paused || end_of(tween) > model->now);
    assert_int_equal(gr_tween_is_active(model->motion, tween->id), active);
    const uint32_t choice = random_below(&model->seed, 12);
    if (!tween->live) {
        start(model, tween);
    } else if (choice == 0) {
        gr_tween_cancel(model->motion, tween->id);
        tween->live = false;
    } else if (active && (choice == 1 || (tween->paused && choice > 2))) {
        toggle_pause(model, tween);
    } else if (active && choice == 2) {
        seek(model, tween);
    }
}

static int by_end_then_start(const void *first, const void *second) {
    const Modelled *a = first;
    const Modelled *b = second;
    if (end_of(a) != end_of(b)) {
        return end_of(a) < end_of(b) ? -1 : 1;
    }
    return a->order < b->order ? -1 : 1;
}

static void check_finished(Model *model, size_t count) {
    qsort(model->ended, count, sizeof *model->ended, by_end_then_start);
    const gr_finished_list finished = gr_motion_finished(model->motion);
    assert_int_equal(finished.count, count);
    for (size_t i = 0; i < count; i++) {
        assert_int_equal(finished.items[i].tag, model->ended[i].order);
        assert_true(gr_tween_equal(finished.items[i].tween, model->ended[i].id));
    }
}

static void step(Model *model) {
    const int64_t span = random_span(model);
    const int64_t elapsed = random_below(&model->seed, 5) == 0 ? 2 * span : span / 16;
    gr_motion_step(model->motion, elapsed);
    model->now += elapsed;
    size_t ended = 0;
    size_t live = 0;
    int64_t idle = INT64_MAX;
    for (Modelled *tween = model->tweens; tween < model->tweens + model->scenario.capacity;
         tween++) {
        if (tween->live && !tween->paused) {
            expect_write(model, tween);
            if (end_of(tween) <= model->now) {
                tween->live = false;
                model->ended[ended++] = *tween;
            } else {
                idle = earlier(idle, later(tween->start - model->now, 0));
                assert_exactly(gr_tween_sample(model->motion, tween->id, 0),
                               model->now < tween->start ? tween->from
                                                         : value_of(tween, model->now));
            }
        }
        live += tween->live;
        assert_exactly(tween->target, tween->expected);
    }
    check_finished(model, ended);
    assert_int_equal(gr_motion_active_count(model->motion), live);
    assert_int_equal(gr_motion_idle_us(model->motion), idle);
}

static void play(Scenario scenario) {
    gr_motion_def def = gr_motion_default(scenario.capacity);
    def.sequence_steps = 0;
    Model model = {
        .scenario = scenario,
        .motion = gr_motion_create_with(&def),
        .tweens = calloc(scenario.capacity, sizeof(Modelled)),
        .ended = calloc(scenario.capacity, sizeof(Modelled)),
        .seed = scenario.capacity,
    };
    /* Soon after the start, serials wrap round and so do the 40 bits of time in a row. */
    model.motion->last_serial = UINT32_MAX - scenario.capacity / 2;
    model.now = ROW_SPAN - scenario.longest * scenario.time_unit / 2;
    gr_motion_step(model.motion, model.now);

    for (uint32_t round = 0; round < scenario.rounds; round++) {
        for (uint32_t i = random_below(&model.seed, scenario.actions); i > 0; i--) {
            act(&model, &model.tweens[random_below(&model.seed, scenario.capacity)]);
        }
        step(&model);
    }
    assert_true(model.started > scenario.capacity);
    gr_motion_destroy(model.motion);
    free(model.tweens);
    free(model.ended);
}

static void small_pools_that_are_often_full(void **state) {
    (void)state;
    for (uint32_t capacity = 1; capacity < 70; capacity += 4) {
        play((Scenario){capacity, 300, 4 * capacity, GR_EASE_COUNT, 40, 1});
    }
}

static void hundreds_with_few_easings(void **state) {
    (void)state;
    play((Scenario){400, 600, 200, 2, 500000, 1});
}

static void thousands_that_end_together(void **state) {
    (void)state;
    play((Scenario){5000, 40, 15000, GR_EASE_COUNT, 4, 100 * MS});
    play((Scenario){4000, 40, 12000, GR_EASE_COUNT, 4000000, 1});
    play((Scenario){60000, 12, 180000, GR_EASE_COUNT, 1000, MS});
}

static void steps_of_many_hours(void **state) {
    (void)state;
    play((Scenario){300, 60, 900, GR_EASE_COUNT, 1000, INT64_C(1) << 27});
}

static void two_that_share_a_serial_are_both_listed(void **state) {
    gr_motion *motion = *state;
    static const uint32_t SERIALS[] = {2, 1, 2};
    for (uint32_t i = 0; i < 3; i++) {
        motion->last_serial = SERIALS[i] - 1;
        gr_tween_start(motion, &(gr_tween_def){.duration_us = 1 + i, .tag = i});
    }
    gr_motion_step(motion, MS);
    const gr_finished_list finished = gr_motion_finished(motion);
    assert_int_equal(finished.count, 3);
    for (uint32_t i = 0; i < 3; i++) {
        assert_int_equal(finished.items[i].tag, i);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_pools_that_are_often_full),
        cmocka_unit_test(hundreds_with_few_easings),
        cmocka_unit_test(thousands_that_end_together),
        cmocka_unit_test(steps_of_many_hours),
        motion_test(two_that_share_a_serial_are_both_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
