#include "support/support.h"
#include "view/dialog.h"

enum { FRAME_US = 10000, LONG_US = 60000000 };

typedef struct Rig {
    gr_motion *motion;
    Popup popup;
} Rig;

static int set_up(void **state) {
    Rig *rig = *state = test_calloc(1, sizeof *rig);
    rig->motion = gr_motion_create(128);
    return 0;
}

static int tear_down(void **state) {
    const Rig *rig = *state;
    gr_motion_destroy(rig->motion);
    test_free(*state);
    return 0;
}

static void open_with(Rig *rig, int32_t rows) {
    const PopupDef def = popup_default(rows);
    popup_open(&rig->popup, rig->motion, &def);
}

static void assert_all_in_place(const Rig *rig, int32_t rows) {
    for (int32_t i = -1; i < rows; i++) {
        const gr_pose pose =
            gr_widget_pose(rig->motion, i < 0 ? rig->popup.dialog : rig->popup.rows[i]);
        assert_true(pose.visible && pose.opacity == 1 && pose.scale == 1);
    }
    assert_int_equal(rig->popup.rows_arrived, rows);
    assert_int_equal(gr_motion_idle_us(rig->motion), INT64_MAX);
}

static void rows_arrive_a_tenth_of_a_second_apart(void **state) {
    Rig *rig = *state;
    open_with(rig, 3);
    const int64_t first_us = popup_default(3).rows_delay_us;
    for (int64_t now_us = FRAME_US; now_us <= first_us + 600000; now_us += FRAME_US) {
        gr_motion_step(rig->motion, FRAME_US);
        for (int64_t row = 0; row < 3; row++) {
            const gr_pose pose = gr_widget_pose(rig->motion, rig->popup.rows[row]);
            const int64_t age_us = now_us - first_us - row * 100000;
            const float eased = gr_ease(GR_EASE_OUT_BACK, (float)age_us / 300000);
            assert_int_equal(pose.visible, age_us >= 0);
            assert_float_equal(pose.opacity, (eased < 1 ? eased : 1), 1e-4f);
            assert_true(age_us < 0 || (pose.scale > 0.8f + 0.2f * eased - 1e-4f &&
                                       pose.scale < 0.8f + 0.2f * eased + 1e-4f));
        }
    }
}

static void any_number_of_rows_ends_in_place(void **state) {
    Rig *rig = *state;
    static const int32_t counts[] = {0, 1, 50};
    for (int32_t i = 0; i < COUNT_OF(counts); i++) {
        open_with(rig, counts[i]);
        gr_motion_step(rig->motion, LONG_US);
        assert_all_in_place(rig, counts[i]);

        open_with(rig, counts[i]);
        popup_hurry(&rig->popup, rig->motion);
        gr_motion_step(rig->motion, 0);
        assert_all_in_place(rig, counts[i]);
    }
}

static void closing_at_any_moment_leaves_nothing_running(void **state) {
    Rig *rig = *state;
    for (int64_t after_us = 0; after_us < 6000000; after_us += 70000) {
        open_with(rig, 50);
        const gr_widget last = rig->popup.rows[49];
        gr_motion_step(rig->motion, after_us);
        popup_close(&rig->popup, rig->motion);
        assert_int_equal(gr_motion_idle_us(rig->motion), INT64_MAX);
        gr_motion_step(rig->motion, LONG_US);
        assert_false(gr_widget_exists(rig->motion, last));
        assert_int_equal(rig->popup.rows_arrived, 0);
    }
}

// The pools are fixed, and hold less than two such popups: anything left behind would fill them.
static void a_hundred_quick_openings_take_no_more_room_than_one(void **state) {
    Rig *rig = *state;
    for (int64_t i = 0; i < 100; i++) {
        open_with(rig, 50);
        gr_motion_step(rig->motion, i * FRAME_US);
    }
    gr_motion_step(rig->motion, LONG_US);
    assert_int_equal(gr_motion_error(rig->motion), GR_OK);
    assert_all_in_place(rig, 50);
}

static void an_authored_clip_takes_the_place_of_the_scripted_entrance(void **state) {
    Rig *rig = *state;
    static const gr_keyframe keys[] = {{0, 0, GR_EASE_LINEAR}, {1000000, 1, GR_EASE_LINEAR}};
    static const gr_widget_clip clip = {.scale = {keys, 2}};
    popup_open(&rig->popup, rig->motion, &(PopupDef){.clip = &clip});
    gr_motion_step(rig->motion, 500000);
    assert_float_equal(gr_widget_pose(rig->motion, rig->popup.dialog).scale, 0.5f, 1e-4f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(rows_arrive_a_tenth_of_a_second_apart, set_up, tear_down),
        cmocka_unit_test_setup_teardown(any_number_of_rows_ends_in_place, set_up, tear_down),
        cmocka_unit_test_setup_teardown(closing_at_any_moment_leaves_nothing_running, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_hundred_quick_openings_take_no_more_room_than_one, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(an_authored_clip_takes_the_place_of_the_scripted_entrance,
                                        set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
