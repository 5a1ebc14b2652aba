// Reading a file whole, writing one safely, and watching a folder.
#define _POSIX_C_SOURCE 200809L
#include "base/text.h"
#include "platform/folder_watch.h"
#include "support/folders.h"
#include "support/support.h"

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static int set_up(void **state) {
    (void)state;
    assert_true(make_folders("here/sub", &(Errors){0}));
    fresh_folder("here/sub");
    fresh_folder("here");
    return 0;
}

static int32_t count_entries(void) {
    PathList list = paths_in("here", &(Errors){0});
    const int32_t count = list.count;
    paths_free(&list);
    return count;
}

static void a_file_is_read_as_text_or_refused_by_line_and_cause(void **state) {
    (void)state;
#define BYTES(text) text, sizeof(text) - 1
    static const struct {
        const char *bytes;
        size_t size;
        const char *text, *error;
    } cases[] = {
        {BYTES(""), .text = ""},
        {BYTES("12345678"), .text = "12345678"},
        {BYTES("\xEF\xBB\xBF"), .text = ""},
        {BYTES("\xEF\xBB\xBF가"), .text = "가"},
        {BYTES("123456789"), .error = "here/a: too large"},
        {BYTES("\xFF\xFE"), .error = "here/a:1: this is UTF-16;"},
        {BYTES("\xFE\xFF\n\0"), .error = "here/a:1: this is UTF-16;"},
        {BYTES("a\nb\0"), .error = "here/a:2: this is UTF-16 or not text"},
        {BYTES("\r\n\r \n\xE9\n"), .error = "here/a:4: this line is not UTF-8"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        write_bytes("here/a", cases[i].bytes, cases[i].size);
        Errors errors = {0};
        TextFile file;
        assert_int_equal(text_file_read("here/a", 8, &file, &errors), !cases[i].error);
        if (cases[i].error) {
            assert_contains(errors.text, cases[i].error);
        } else {
            assert_string_equal(file.text, cases[i].text);
            assert_int_equal(file.size, cases[i].size);
            text_file_free(&file);
        }
    }
}

static void replace(const char *path, const char *text) {
    Draft draft;
    assert_true(draft_begin(&draft, path, &(Errors){0}));
    fputs(text, draft.file);
    assert_true(draft_commit(&draft, &(Errors){0}));
}

static mode_t permissions(const char *path) {
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    return status.st_mode & 0777;
}

static void permissions_come_from_the_old_file_or_the_umask(void **state) {
    (void)state;
    umask(002);
    replace("here/a", "1");
    assert_int_equal(permissions("here/a"), 0664);
    chmod("here/a", 0600);
    replace("here/a", "2");
    assert_int_equal(permissions("here/a"), 0600);
    assert_true(make_folders("here/sub", &(Errors){0}));
    assert_int_equal(permissions("here/sub"), 0775);
    fclose(stream_create("here/b", &(Errors){0}));
    assert_int_equal(permissions("here/b"), 0664);
}

static void a_draft_that_is_given_up_or_fails_leaves_nothing(void **state) {
    (void)state;
    Errors errors = {0};
    Draft draft;
    write_text("here/a", "old");
    assert_true(draft_begin(&draft, "here/a", &errors));
    fputs("new", draft.file);
    draft_discard(&draft);
    assert_file_holds("here/a", "old");
    assert_true(draft_begin(&draft, "here/b", &errors));
    assert_true(system_make_folder("here/b"));
    assert_false(draft_commit(&draft, &errors));
    assert_contains(errors.text, "here/b: cannot write it");
    assert_int_equal(count_entries(), 2);
}

static void a_stream_starts_empty_and_waits_for_a_slow_reader(void **state) {
    (void)state;
    write_text("here/a", "old");
    FILE *file = stream_create("here/a", &(Errors){0});
    assert_false(fcntl(fileno(file), F_GETFL) & O_NONBLOCK);
    fclose(file);
    assert_file_holds("here/a", "");
}

// File times advance in steps of a few milliseconds.
static void await_new_file_time(void) {
    write_text("clock", "");
    for (const uint64_t before = system_file_info("clock").stamp;
         system_file_info("clock").stamp == before;) {
        system_sleep(1);
        write_text("clock", "");
    }
}

static void a_stamp_changes_with_a_write_that_keeps_the_size_and_the_time(void **state) {
    (void)state;
    uint64_t stamp = 0;
    for (int32_t i = 0; i < 3; i++) {
        await_new_file_time();
        write_text("here/a", i % 2 ? "1" : "2");
        assert_int_equal(utimensat(AT_FDCWD, "here/a", (struct timespec[]){{1, 0}, {1, 0}}, 0), 0);
        assert_int_not_equal(system_file_info("here/a").stamp, stamp);
        stamp = system_file_info("here/a").stamp;
    }
}

static bool is_wanted(const char *path) {
    return !text_ends_with(path, ".bak");
}

// After how many milliseconds the one change is due, or -1 for none.
static int32_t due_after(FolderWatch *watch) {
    static int64_t now_ms;
    int32_t due = -1;
    for (int32_t ms = 0; ms <= 2 * WATCH_TIMEOUT_MS; ms += 10, now_ms += 10) {
        if (folder_watch_poll(watch, now_ms)) {
            assert_int_equal(due, -1);
            due = ms;
        }
    }
    assert_false(folder_watch_is_pending(watch));
    await_new_file_time();
    return due;
}

static void a_folder_is_read_once_when_all_its_files_are_whole(void **state) {
    (void)state;
    FolderWatch watch = {.wants = is_wanted};
    assert_true(system_make_folder("here/sub"));
    write_text("here/sub/a", "1\n");
    folder_watch_add(&watch, "here");
    assert_int_equal(due_after(&watch), -1);
    write_text("here/a.bak", "1\n");
    write_text("here/.swap", "1\n");
    assert_int_equal(due_after(&watch), -1);
    write_text("here/sub/a", "2\n");
    assert_int_equal(due_after(&watch), WATCH_SETTLE_MS);
    write_text("here/sub/b", "1\n");
    assert_int_equal(due_after(&watch), WATCH_SETTLE_MS);
    write_text("here/sub/a", "3\n");
    write_text("here/sub/b", "");
    assert_int_equal(due_after(&watch), WATCH_TIMEOUT_MS);
    remove("here/sub/a");
    assert_int_equal(due_after(&watch), WATCH_TIMEOUT_MS);
    assert_int_equal(watch.paths.count, 4);
    folder_watch_free(&watch);
}

static void a_folder_that_is_yet_to_be_made_is_watched_too(void **state) {
    (void)state;
    FolderWatch watch = {.wants = is_wanted};
    folder_watch_add(&watch, "here/sub");
    assert_int_equal(due_after(&watch), -1);
    assert_true(system_make_folder("here/sub"));
    write_text("here/sub/a", "1\n");
    assert_int_equal(due_after(&watch), WATCH_SETTLE_MS);
    folder_watch_free(&watch);
}

static void a_draft_refuses_what_it_may_not_replace(void **state) {
    (void)state;
    write_text("here/locked", "old");
    assert_int_equal(chmod("here/locked", 0444), 0);
    assert_int_equal(mkfifo("here/pipe", 0600), 0);
    static const char *const cases[][2] = {
        {"here/locked", "here/locked: cannot write it: it is read-only\n"},
        {"here/pipe", "here/pipe: cannot write it: it is not a plain file\n"},
        {"here/absent/a", "here/absent/a: cannot write it: No such file or directory\n"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Errors errors = {0};
        assert_false(draft_begin(&(Draft){0}, cases[i][0], &errors));
        assert_string_equal(errors.text, cases[i][1]);
    }
    assert_int_equal(count_entries(), 2);
}

// Even if there is room again by the end, the middle is missing.
static void a_draft_that_met_a_full_disk_replaces_nothing(void **state) {
    (void)state;
    static const char bytes[1 << 16];
    Draft draft;
    struct rlimit usual;
    write_text("here/a", "old");
    assert_true(draft_begin(&draft, "here/a", &(Errors){0}));
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max});
    fwrite(bytes, 1, sizeof bytes, draft.file);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(draft_commit(&draft, &(Errors){0}));
    assert_file_holds("here/a", "old");
    assert_int_equal(count_entries(), 1);
}

static void a_draft_replaces_the_file_that_a_link_leads_to(void **state) {
    (void)state;
    write_text("here/a", "old");
    assert_int_equal(symlink("a", "here/link"), 0);
    replace("here/link", "new");
    assert_file_holds("here/a", "new");
}

static void a_folder_or_a_large_file_is_refused_with_the_cause(void **state) {
    (void)state;
    Errors errors = {0};
    assert_false(text_file_read("here", 1 << 20, &(TextFile){0}, &errors));
    assert_string_equal(errors.text, "here: cannot read it: Is a directory\n");
    write_text("here/a", "");
    assert_int_equal(truncate("here/a", (1 << 18) + 1), 0);
    assert_false(text_file_read("here/a", 1 << 18, &(TextFile){0}, &errors));
    assert_contains(errors.text, "here/a: too large: the limit is 0.25 MiB\n");
}

static void a_file_that_has_shrunk_waits_only_if_it_looks_broken_off(void **state) {
    (void)state;
    static const struct {
        const char *before, *after;
        int32_t due;
    } cases[] = {
        {"1234567\n", "12\n", 40},      {"1234567\r", "12\r", 40},
        {"1234567\n", "12345678", 40},  {"1234567\n", "1234567", 1000},
        {"1234567\r", "1234567", 1000}, {"12345678", "123456", 40},
        {"12345678", "12345", 1000},    {"12345678", "1\n", 40},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        // What counts is the version that was last read, and not the first.
        write_text("here/a", "1");
        Watch watch = watch_start("here/a");
        replace("here/a", cases[i].before);
        assert_false(watch_poll(&watch, "here/a", -40));
        assert_true(watch_poll(&watch, "here/a", 0));
        replace("here/a", cases[i].after);
        assert_false(watch_poll(&watch, "here/a", 0));
        assert_false(watch_poll(&watch, "here/a", cases[i].due - 1));
        assert_true(watch_poll(&watch, "here/a", cases[i].due));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_file_is_read_as_text_or_refused_by_line_and_cause, set_up),
        cmocka_unit_test_setup(permissions_come_from_the_old_file_or_the_umask, set_up),
        cmocka_unit_test_setup(a_draft_that_is_given_up_or_fails_leaves_nothing, set_up),
        cmocka_unit_test_setup(a_stream_starts_empty_and_waits_for_a_slow_reader, set_up),
        cmocka_unit_test_setup(a_stamp_changes_with_a_write_that_keeps_the_size_and_the_time,
                               set_up),
        cmocka_unit_test_setup(a_folder_is_read_once_when_all_its_files_are_whole, set_up),
        cmocka_unit_test_setup(a_folder_that_is_yet_to_be_made_is_watched_too, set_up),
        cmocka_unit_test_setup(a_draft_refuses_what_it_may_not_replace, set_up),
        cmocka_unit_test_setup(a_draft_that_met_a_full_disk_replaces_nothing, set_up),
        cmocka_unit_test_setup(a_draft_replaces_the_file_that_a_link_leads_to, set_up),
        cmocka_unit_test_setup(a_folder_or_a_large_file_is_refused_with_the_cause, set_up),
        cmocka_unit_test_setup(a_file_that_has_shrunk_waits_only_if_it_looks_broken_off, set_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
