#include "platform/files.h"
#include "support/support.h"

#include <stdio.h>

enum { POLL_MS = 80 };

static const char whole[] = "[carousel]\nspeed = 1\nopacity = 1\n";

typedef struct Rig {
    Watch watch;
    int64_t now_ms;
} Rig;

static Rig start(const char *text) {
    write_text("a.ini", text);
    return (Rig){watch_start("a.ini"), 5000};
}

// How many reads fall due in that time.
static int32_t reads_within(Rig *rig, int64_t span_ms) {
    int32_t reads = 0;
    for (; span_ms >= POLL_MS; span_ms -= POLL_MS) {
        rig->now_ms += POLL_MS;
        reads += watch_poll(&rig->watch, "a.ini", rig->now_ms);
    }
    return reads;
}

// File times advance in steps of a few milliseconds, which real polls are much further apart than.
static void write_in_place(const char *text) {
    const uint64_t before = system_file_info("a.ini").stamp;
    for (int32_t i = 0; i < 1000000 && system_file_info("a.ini").stamp == before; i++) {
        write_text("a.ini", text);
    }
}

static void each_save_is_read_once_and_soon(void **state) {
    (void)state;
    Rig rig = start(whole);
    assert_int_equal(reads_within(&rig, 3000), 0);
    const char *const saves[] = {"[carousel]\nspeed = 2\nopacity = 1\n", whole, "[carousel]\n"};
    for (int32_t i = 0; i < COUNT_OF(saves); i++) {
        write_in_place(saves[i]);
        assert_int_equal(reads_within(&rig, 200), 1);
    }
    write_text("b.ini", "[carousel]\n");
    assert_true(system_replace("b.ini", "a.ini"));
    assert_int_equal(reads_within(&rig, 200), 1);
    assert_int_equal(reads_within(&rig, 3000), 0);
}

static void a_file_without_a_last_line_break_is_as_quick(void **state) {
    (void)state;
    Rig rig = start("[carousel]\nspeed = 1.25");
    write_in_place("[carousel]\nspeed = 1");
    assert_int_equal(reads_within(&rig, 200), 1);
    write_in_place("[carous");
    assert_int_equal(reads_within(&rig, 800), 0);
}

static void a_save_in_progress_is_not_read(void **state) {
    (void)state;
    Rig rig = start(whole);
    write_in_place("");
    assert_int_equal(reads_within(&rig, 800), 0);
    write_in_place("[carousel]\nspeed = 1\nopac");
    assert_int_equal(reads_within(&rig, 800), 0);
    remove("a.ini");
    assert_int_equal(reads_within(&rig, 800), 0);
    write_in_place(whole);
    assert_int_equal(reads_within(&rig, 200), 1);
}

static void a_file_that_stays_empty_or_gone_is_read_in_the_end(void **state) {
    (void)state;
    Rig rig = start(whole);
    write_in_place("");
    assert_int_equal(reads_within(&rig, 5000), 1);
    remove("a.ini");
    assert_int_equal(reads_within(&rig, 5000), 1);
    write_in_place(whole);
    assert_int_equal(reads_within(&rig, 200), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_save_is_read_once_and_soon),
        cmocka_unit_test(a_file_without_a_last_line_break_is_as_quick),
        cmocka_unit_test(a_save_in_progress_is_not_read),
        cmocka_unit_test(a_file_that_stays_empty_or_gone_is_read_in_the_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
