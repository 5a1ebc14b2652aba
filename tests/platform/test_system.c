// Clocks, signals, threads and child programs.
#define _XOPEN_SOURCE 700
#include "base/basics.h"
#include "platform/child.h"
#include "platform/system.h"
#include "support/support.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

static int64_t ms_of(struct timespec time) {
    return (int64_t)time.tv_sec * 1000 + time.tv_nsec / 1000000;
}

static void uptime_and_sleep_are_in_milliseconds(void **state) {
    (void)state;
    struct timespec before;
    struct timespec after;
    clock_gettime(CLOCK_MONOTONIC, &before);
    system_sleep(30);
    const int64_t now_ms = system_uptime_ms();
    clock_gettime(CLOCK_MONOTONIC, &after);
    assert_in_range(now_ms, ms_of(before) + 30, ms_of(after));
}

static void the_date_is_the_local_one(void **state) {
    (void)state;
    setenv("TZ", "WEST+12", true);
    const int32_t west = date_today();
    setenv("TZ", "EAST-12", true);
    assert_true(date_today() > west);

    char wanted[2][16];
    const int32_t today = date_today();
    for (int32_t i = 0; i < 2; i++) { // midnight may just have passed
        const time_t then = system_time().tv_sec - (time_t)i * 600;
        strftime(wanted[i], sizeof wanted[i], "%Y%m%d", localtime(&then));
    }
    assert_true(today == strtol(wanted[0], NULL, 10) || today == strtol(wanted[1], NULL, 10));
}

static void each_way_to_quit_sets_the_flag_and_one_deadline(void **state) {
    (void)state;
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (int32_t i = 0; i < COUNT_OF(signals); i++) {
        const pid_t copy = fork();
        if (copy == 0) {
            system_catch_quit_signals();
            const bool early = system_quit_requested();
            raise(signals[i]);
            const bool has_deadline = alarm(0) > 0;
            raise(signals[i]);
            _exit(early || !system_quit_requested() || !has_deadline || alarm(0) > 0);
        }
        int status = -1;
        waitpid(copy, &status, 0);
        assert_int_equal(status, 0);
    }
}

typedef struct Roll {
    Task task;
    int32_t calls[6];
} Roll;

static void answer(Task *task, int32_t thread) {
    ((Roll *)task)->calls[thread]++;
}

static void each_thread_runs_once(void **state) {
    (void)state;
    Roll roll = {.task = {answer}};
    system_run_in_parallel(&roll.task, 5);
    assert_memory_equal(roll.calls, ((int32_t[]){1, 1, 1, 1, 1, 0}), sizeof roll.calls);
}

static Child shell_running(const char *commands) {
    Child child;
    assert_true(child_start(&child, "/bin/sh"));
    assert_true(child_send(&child, commands, strlen(commands)));
    return child;
}

enum { PATIENCE_MS = 60000 };

static void a_child_answers_is_spared_ctrl_c_and_leaves_nothing(void **state) {
    (void)state;
    const int free_descriptor = dup(STDERR_FILENO);
    close(free_descriptor);
    Child child = shell_running("test /dev/fd/2 -ef /dev/null && echo yes || echo no\n");
    const pid_t id = child.id;
    char bytes[16] = "";
    assert_int_equal(child_receive(&child, bytes, sizeof bytes, PATIENCE_MS), 4);
    assert_string_equal(bytes, "yes\n");
    assert_int_equal(child_receive(&child, bytes, sizeof bytes, 1), 0);
    assert_int_equal(getpgid(id), id);
    assert_false(child_stop(&child));
    assert_int_equal(child.id, 0);
    assert_int_equal(waitpid(id, NULL, WNOHANG), -1);

    assert_false(child_start(&child, "./absent"));
    assert_int_equal(errno, ENOENT);
    assert_int_equal(dup(STDERR_FILENO), free_descriptor);
    assert_int_equal(dup(STDERR_FILENO), free_descriptor + 1);
}

static void a_time_limit_is_told_from_other_ends_whatever_the_parent_blocks(void **state) {
    (void)state;
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGPROF);
    sigprocmask(SIG_BLOCK, &blocked, NULL);
    signal(SIGALRM, SIG_IGN);
    static const char *const ends[] = {"exit\n", "kill -ALRM $$; exit\n", "kill -PROF $$; exit\n"};
    for (int32_t i = 0; i < COUNT_OF(ends); i++) {
        Child child = shell_running(ends[i]);
        assert_int_equal(child_receive(&child, &(char){0}, 1, PATIENCE_MS), -1);
        assert_false(child_send(&child, "\n", 1));
        assert_int_equal(child_stop(&child), i > 0);
    }
}

static void a_child_limits_its_processor_time_its_life_and_its_memory(void **state) {
    (void)state;
    const pid_t copy = fork();
    if (copy == 0) {
        struct itimerval processor;
        struct rlimit memory;
        child_limit_own_time(100, 1000);
        child_limit_own_memory(5000);
        getitimer(ITIMER_PROF, &processor);
        getrlimit(RLIMIT_DATA, &memory);
        _exit(labs(processor.it_value.tv_sec - 100) > 1 || alarm(0) < 900 ||
              memory.rlim_cur >> 20 != 5000);
    }
    int status = -1;
    waitpid(copy, &status, 0);
    assert_int_equal(status, 0);
}

static void put(const char *variable, const char *value) {
    assert_int_equal(value ? setenv(variable, value, true) : unsetenv(variable), 0);
}

static void a_window_finds_its_environment_put_right(void **state) {
    (void)state;
    static const struct {
        const char *x11, *wayland, *compose, *wanted;
    } cases[] = {{":0", NULL, NULL, "/dev/null"},
                 {":0", "", NULL, "/dev/null"},
                 {":0", NULL, "mine", "mine"},
                 {":0", "wayland-0", NULL, ""},
                 {NULL, NULL, NULL, ""}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        put("DISPLAY", cases[i].x11);
        put("WAYLAND_DISPLAY", cases[i].wayland);
        put("XCOMPOSEFILE", cases[i].compose);
        put("XDG_DATA_HOME", i % 2 ? "/data" : "");
        system_prepare_for_window();
        const char *compose = getenv("XCOMPOSEFILE");
        assert_string_equal(compose ? compose : "", cases[i].wanted);
        assert_int_equal(getenv("XDG_DATA_HOME") != NULL, i % 2);
    }
}

static void a_wait_that_is_already_over_does_not_begin(void **state) {
    (void)state;
    FILE *file = system_open_temporary();
    assert_true(system_await(file, 1));
    assert_false(system_await(file, 0));
    assert_false(system_await(file, -1));
    fclose(file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(uptime_and_sleep_are_in_milliseconds),
        cmocka_unit_test(the_date_is_the_local_one),
        cmocka_unit_test(each_way_to_quit_sets_the_flag_and_one_deadline),
        cmocka_unit_test(each_thread_runs_once),
        cmocka_unit_test(a_child_answers_is_spared_ctrl_c_and_leaves_nothing),
        cmocka_unit_test(a_time_limit_is_told_from_other_ends_whatever_the_parent_blocks),
        cmocka_unit_test(a_child_limits_its_processor_time_its_life_and_its_memory),
        cmocka_unit_test(a_window_finds_its_environment_put_right),
        cmocka_unit_test(a_wait_that_is_already_over_does_not_begin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
