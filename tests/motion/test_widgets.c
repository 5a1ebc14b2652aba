#include "fixture.h"

enum { ROWS = 50 };

static gr_widget create_linear(gr_motion *motion, gr_widget_kind kind) {
    gr_widget_def def = gr_widget_default();
    def.kind = kind;
    def.easing = GR_EASE_LINEAR;
    def.duration_us = 100 * MS;
    return gr_widget_create(motion, &def);
}

static float opacity_of(const gr_motion *motion, gr_widget widget) {
    return gr_widget_pose(motion, widget).opacity;
}

static void the_default_springs_in_and_its_opacity_never_overshoots(void **state) {
    gr_motion *motion = *state;
    const gr_widget widget = gr_widget_create(motion, NULL);
    assert_false(gr_widget_pose(motion, widget).visible);
    gr_widget_start(motion, widget);
    for (int ms = 0; ms < 300; ms++) {
        const gr_pose pose = gr_widget_pose(motion, widget);
        const float eased = gr_ease(GR_EASE_OUT_BACK, (float)ms / 300);
        assert_true(pose.visible && gr_widget_is_playing(motion, widget));
        assert_near(pose.opacity, fminf(eased, 1));
        assert_near(pose.scale, 0.8f + 0.2f * eased);
        assert_true(pose.pivot.x == 0.5f && pose.pivot.y == 0.5f);
        gr_motion_step(motion, MS);
    }
    assert_exactly(gr_widget_pose(motion, widget).scale, 1);
    assert_int_equal(gr_motion_active_count(motion), 0);
    assert_int_equal(gr_motion_idle_us(motion), INT64_MAX);
}

static void each_kind_moves_only_its_own_part_of_the_pose(void **state) {
    gr_motion *motion = *state;
    const gr_pose halfway[] = {
        [GR_WIDGET_NONE] = {.opacity = 1, .scale = 1},
        [GR_WIDGET_FADE_IN] = {.opacity = 0.5f, .scale = 1},
        [GR_WIDGET_SCALE_IN] = {.opacity = 1, .scale = 0.9f},
        [GR_WIDGET_FADE_IN_AND_SCALE] = {.opacity = 0.5f, .scale = 0.9f},
        [GR_WIDGET_SLIDE_FROM_LEFT] = {.opacity = 1, .scale = 1, .offset.x = -50},
        [GR_WIDGET_SLIDE_FROM_TOP] = {.opacity = 1, .scale = 1, .offset.y = -50},
    };
    for (gr_widget_kind kind = 0; kind <= GR_WIDGET_SLIDE_FROM_TOP; kind++) {
        const gr_widget widget = create_linear(motion, kind);
        assert_exactly(opacity_of(motion, widget), 0);
        gr_widget_start(motion, widget);
        gr_motion_step(motion, 50 * MS);
        const gr_pose pose = gr_widget_pose(motion, widget);
        assert_near(pose.opacity, halfway[kind].opacity);
        assert_near(pose.scale, halfway[kind].scale);
        assert_near(pose.offset.x, halfway[kind].offset.x);
        assert_near(pose.offset.y, halfway[kind].offset.y);
    }
}

static void it_turns_round_stops_and_goes_on_without_a_jump(void **state) {
    gr_motion *motion = *state;
    const gr_widget widget = create_linear(motion, GR_WIDGET_FADE_IN);
    gr_widget_start(motion, widget);
    gr_motion_step(motion, 60 * MS);
    gr_widget_exit(motion, widget);
    gr_motion_step(motion, 20 * MS);
    gr_widget_stop(motion, widget);
    gr_motion_step(motion, 500 * MS);
    assert_near(opacity_of(motion, widget), 0.4);
    assert_int_equal(gr_tween_remaining_us(motion, gr_widget_start(motion, widget)), 60 * MS);
    gr_widget_finish(motion, widget);
    assert_exactly(opacity_of(motion, widget), 1);
    gr_widget_exit(motion, widget);
    gr_motion_step(motion, 100 * MS);
    assert_false(gr_widget_pose(motion, widget).visible);
}

static void start_replays_one_that_is_shown_and_hide_hides_it(void **state) {
    gr_motion *motion = *state;
    const gr_widget widget = create_linear(motion, GR_WIDGET_FADE_IN);
    gr_widget_start(motion, widget);
    gr_motion_step(motion, 100 * MS);
    gr_widget_start(motion, widget);
    gr_motion_step(motion, 10 * MS);
    assert_near(opacity_of(motion, widget), 0.1);
    gr_widget_hide(motion, widget);
    assert_false(gr_widget_pose(motion, widget).visible);
    assert_int_equal(gr_motion_active_count(motion), 0);
}

static void add_tag(gr_motion *motion, gr_finished finished, void *context) {
    (void)motion;
    *(uint32_t *)context += finished.tag;
}

static void no_duration_completes_at_once_and_says_so_once(void **state) {
    gr_motion *motion = *state;
    uint32_t tags = 0;
    gr_widget_def def = gr_widget_default();
    def.duration_us = 0;
    def.tag = 5;
    def.on_complete = add_tag;
    def.context = &tags;
    const gr_widget widget = gr_widget_create(motion, &def);
    gr_widget_start(motion, widget);
    assert_exactly(opacity_of(motion, widget), 1);
    assert_false(gr_widget_is_playing(motion, widget));
    gr_motion_step(motion, 0);
    gr_motion_step(motion, MS);
    assert_int_equal(tags, 5);
    def.duration_us = -1;
    assert_refused(motion, gr_widget_create(motion, &def).serial, GR_ERROR_INVALID);
}

static void a_clip_plays_in_place_of_the_kind(void **state) {
    gr_motion *motion = *state;
    static const gr_keyframe FADE[] = {{0, 0, GR_EASE_LINEAR}, {200000, 2, GR_EASE_LINEAR}};
    static const gr_keyframe DROP[] = {{0, -80, GR_EASE_LINEAR}, {800000, 0, GR_EASE_LINEAR}};
    static const gr_widget_clip CLIP = {.opacity = {FADE, 2}, .y = {DROP, 2}};
    gr_widget_def def = gr_widget_default();
    def.clip = &CLIP;
    const gr_widget widget = gr_widget_create(motion, &def);
    assert_int_equal(gr_tween_remaining_us(motion, gr_widget_start(motion, widget)), 800 * MS);
    gr_motion_step(motion, 150 * MS);
    const gr_pose pose = gr_widget_pose(motion, widget);
    assert_exactly(pose.opacity, 1);
    assert_exactly(pose.scale, 1);
    assert_near(pose.offset.y, -65);
}

typedef struct Popup {
    gr_widget rows[ROWS];
    gr_widget_list list;
    gr_sequence sequence;
    int64_t activated_at[ROWS];
    size_t deactivations;
    int64_t completed_at;
} Popup;

static void activate(gr_motion *motion, gr_widget widget, size_t index, size_t total,
                     void *context) {
    Popup *popup = context;
    assert_int_equal(widget.serial, popup->rows[index].serial);
    assert_int_equal(total, popup->list.count);
    popup->activated_at[index] = gr_motion_time_us(motion);
}

static void deactivate(gr_motion *motion, gr_widget widget, size_t index, size_t total,
                       void *context) {
    Popup *popup = context;
    assert_true(gr_widget_exists(motion, widget));
    assert_int_equal(index, popup->deactivations++ % total);
}

static void complete(gr_motion *motion, gr_sequence sequence, void *context) {
    (void)sequence;
    ((Popup *)context)->completed_at = gr_motion_time_us(motion);
}

static void open_popup(gr_motion *motion, Popup *popup, size_t rows) {
    *popup = (Popup){.list = gr_widget_list_default()};
    gr_widget_def def = gr_widget_default();
    def.activate = activate;
    def.deactivate = deactivate;
    def.context = popup;
    for (size_t i = 0; i < rows; i++) {
        popup->rows[i] = gr_widget_create(motion, &def);
    }
    popup->list.widgets = popup->rows;
    popup->list.count = rows;
    popup->list.delay_us = 50 * MS;
    popup->sequence =
        gr_sequence_create(motion, &(gr_sequence_def){.on_complete = complete, .context = popup});
    assert_true(gr_widget_list_activate(motion, popup->sequence, &popup->list));
}

static void a_list_staggers_any_number_of_rows(void **state) {
    gr_motion *motion = *state;
    const int64_t counts[] = {0, 1, ROWS};
    for (size_t i = 0; i < sizeof counts / sizeof counts[0]; i++) {
        const int64_t first = gr_motion_time_us(motion) + 50 * MS;
        Popup popup;
        open_popup(motion, &popup, (size_t)counts[i]);
        gr_motion_step(motion, 9000 * MS);
        for (int64_t row = 0; row < counts[i]; row++) {
            assert_int_equal(popup.activated_at[row], first + row * 100 * MS);
            assert_exactly(opacity_of(motion, popup.rows[row]), 1);
        }
        assert_int_equal(popup.completed_at - first,
                         counts[i] > 0 ? (counts[i] + 2) * 100 * MS : 0);
    }
}

static void a_row_destroyed_while_it_waits_is_skipped(void **state) {
    gr_motion *motion = *state;
    Popup popup;
    open_popup(motion, &popup, 3);
    gr_motion_step(motion, 60 * MS);
    gr_widget_destroy(motion, popup.rows[1]);
    const gr_widget newcomer = gr_widget_create(motion, NULL);
    assert_int_equal(newcomer.index, popup.rows[1].index);
    gr_motion_step(motion, 900 * MS);
    assert_int_equal(popup.activated_at[1], 0);
    assert_int_equal(popup.activated_at[2], 250 * MS);
    assert_false(gr_widget_pose(motion, newcomer).visible);
    assert_false(gr_tween_is_some(gr_widget_start(motion, popup.rows[1])));
}

static void closing_a_list_that_is_opening_shows_no_more_of_it(void **state) {
    gr_motion *motion = *state;
    Popup popup;
    open_popup(motion, &popup, 5);
    gr_motion_step(motion, 160 * MS);
    assert_true(gr_widget_list_deactivate(motion, popup.sequence, &popup.list));
    gr_motion_step(motion, 900 * MS);
    assert_int_equal(popup.deactivations, 5);
    assert_int_equal(popup.activated_at[2], 0);
    for (int row = 0; row < 5; row++) {
        assert_false(gr_widget_pose(motion, popup.rows[row]).visible);
    }
}

static void reopening_a_list_that_is_closing_does_not_blink(void **state) {
    gr_motion *motion = *state;
    Popup popup;
    open_popup(motion, &popup, 5);
    gr_motion_step(motion, 900 * MS);
    gr_widget_list_deactivate(motion, popup.sequence, &popup.list);
    gr_motion_step(motion, 200 * MS);
    gr_widget_list_activate(motion, popup.sequence, &popup.list);
    while (gr_sequence_is_running(motion, popup.sequence)) {
        gr_motion_step(motion, 10 * MS);
        assert_exactly(opacity_of(motion, popup.rows[4]), 1);
    }
    assert_exactly(opacity_of(motion, popup.rows[0]), 1);
}

static void a_hundred_openings_leak_no_room(void **state) {
    gr_motion *motion = *state;
    for (int64_t i = 0; i < 100; i++) {
        Popup popup;
        open_popup(motion, &popup, ROWS);
        gr_motion_step(motion, i * 60 * MS);
        gr_sequence_destroy(motion, popup.sequence);
        for (int row = 0; row < ROWS; row++) {
            gr_widget_destroy(motion, popup.rows[row]);
        }
        assert_int_equal(gr_motion_idle_us(motion), INT64_MAX);
    }
    assert_int_equal(gr_motion_error(motion), GR_OK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        motion_test(the_default_springs_in_and_its_opacity_never_overshoots),
        motion_test(each_kind_moves_only_its_own_part_of_the_pose),
        motion_test(it_turns_round_stops_and_goes_on_without_a_jump),
        motion_test(start_replays_one_that_is_shown_and_hide_hides_it),
        motion_test(no_duration_completes_at_once_and_says_so_once),
        motion_test(a_clip_plays_in_place_of_the_kind),
        motion_test(a_list_staggers_any_number_of_rows),
        motion_test(a_row_destroyed_while_it_waits_is_skipped),
        motion_test(closing_a_list_that_is_opening_shows_no_more_of_it),
        motion_test(reopening_a_list_that_is_closing_does_not_blink),
        motion_test(a_hundred_openings_leak_no_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
