// Errors, dates and rectangles.
#define _XOPEN_SOURCE 700

#include "base/date.h"
#include "base/error.h"
#include "base/geometry.h"
#include "support/rects.h"
#include "support/support.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static void report_into(const char *path, Errors *errors) {
    const int kept = dup(STDERR_FILENO);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    dup2(fileno(file), STDERR_FILENO);
    errors_report(errors);
    dup2(kept, STDERR_FILENO);
    close(kept);
    fclose(file);
}

static void errors_that_do_not_fit_are_counted(void **state) {
    (void)state;
    for (int warns = 0; warns <= 1; warns++) {
        Errors errors = {.warns = warns};
        while (errors.count < errors.shown + 3) {
            error_at(&errors, (FileLocation){"a", 1}, "%0*d", warns ? 497 : 506, 0);
        }
        // Each line has 512 bytes, and the last would leave no room for the NUL.
        assert_int_equal(errors.shown, ERRORS_CAPACITY / 512 - 1);
        char wanted[ERRORS_CAPACITY + 64];
        assert_int_equal(strlen(errors.text), ERRORS_CAPACITY - 512);
        snprintf(wanted, sizeof wanted, "%sand 3 more %s\n", errors.text,
                 warns ? "warnings" : "errors");
        report_into("err", &errors);
        assert_file_holds("err", wanted);
        error_at(&errors, (FileLocation){"b\n", 0}, "again");
        assert_true(errors.count == 1 && errors.shown == 1);
        report_into("err", &errors);
        assert_file_holds("err", warns ? "b\\x0A: warning: again\n" : "b\\x0A: again\n");
    }
}

static void dates_follow_the_calendar(void **state) {
    (void)state;
    static const int32_t lengths[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    static const int32_t years[][2] = {{2023, 0}, {2024, 1}, {2000, 1}, {2100, 0}}; // and leap days
    for (int32_t i = 0; i < COUNT_OF(years); i++) {
        for (int32_t month = 0; month <= 13; month++) {
            const int32_t length =
                month < 1 || month > 12 ? 0 : lengths[month - 1] + (month == 2 ? years[i][1] : 0);
            for (int32_t day = 0; day <= 32; day++) {
                assert_int_equal(date_is_valid(years[i][0] * 10000 + month * 100 + day),
                                 day >= 1 && day <= length);
            }
        }
    }
    assert_true(date_is_valid(10101) && !date_is_valid(1231));
    assert_int_equal(date_add_months(20271231, 1), 20280101);
    assert_int_equal(date_add_months(20270115, -13), 20251201);
    assert_int_equal(date_before(21000301), 21000228);
    assert_int_equal(date_weekday(19700101), 3);
}

static void rectangles_hold_and_share_out_their_pixels(void **state) {
    (void)state;
    const Rect whole = {10, 20, 100, 60};
    for (Point at = {9, 0}; at.x <= 110; at.x++) {
        for (at.y = 19; at.y <= 80; at.y++) {
            assert_int_equal(rect_holds(whole, at),
                             at.x != 9 && at.x != 110 && at.y != 19 && at.y != 80);
        }
    }
    assert_int_equal(point_gap((Point){1, 9}, (Point){4, 2}), 7);
    assert_int_equal(point_gap((Point){1, 9}, (Point){9, 7}), 8);
    assert_rect(rect_around(rect_centre(whole), 8, 4), (Rect){56, 48, 8, 4});
    assert_rect(rect_inset(whole, 3), (Rect){13, 23, 94, 54});
    assert_rect(rect_inset_sides(whole, 3), (Rect){13, 20, 94, 60});
    assert_rect(rect_column(whole, 2, 3, 5), (Rect){80, 20, 30, 60});
    Rect rest = whole;
    assert_rect(rect_cut_top(&rest, 7, 1), (Rect){10, 20, 100, 7});
    assert_rect(rect_cut_bottom(&rest, 9, 2), (Rect){10, 71, 100, 9});
    assert_rect(rect_cut_left(&rest, 11, 3), (Rect){10, 28, 11, 41});
    assert_rect(rect_cut_right(&rest, 13, 4), (Rect){97, 28, 13, 41});
    assert_rect(rest, (Rect){24, 28, 69, 41});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(errors_that_do_not_fit_are_counted),
        cmocka_unit_test(dates_follow_the_calendar),
        cmocka_unit_test(rectangles_hold_and_share_out_their_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
