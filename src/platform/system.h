// Everything that needs the operating system rather than standard C. One file implements it for
// each system, and CMake chooses which.
#pragma once

#include "base/basics.h"

#include <stdio.h>
#include <time.h>

enum { PATH_CAPACITY = 4096 };

typedef struct Path {
    char text[PATH_CAPACITY];
} Path;

typedef enum FileKind {
    FILE_KIND_MISSING,
    FILE_KIND_PLAIN,
    FILE_KIND_FOLDER,
    FILE_KIND_OTHER
} FileKind;

typedef struct FileInfo {
    FileKind kind;
    int64_t size;
    // Changes with each write, even one that keeps the size and sets the time back. 0 if missing.
    uint64_t stamp;
} FileInfo;

// Embed this as the first member of a struct that holds what the listing gathers.
typedef struct FolderVisitor {
    void (*see)(struct FolderVisitor *visitor, const char *name);
} FolderVisitor;

bool system_is_separator(char letter);
bool system_is_absolute(const char *path);
// Absolute, with links followed; for a missing file, the name that its links end at.
Path system_real_path(const char *path);
Path system_program_path(void);
// NULL if the user has none.
const char *system_home_folder(void);

FileInfo system_file_info(const char *path);
// To its user, or to everyone, which binds even root. A missing file is not.
bool system_is_read_only(const char *path);
// These set errno when they fail.
bool system_list_folder(const char *path, FolderVisitor *visitor);
bool system_make_folder(const char *path); // true if it is there already
bool system_sync(FILE *file);
// Puts `from` in the place of `to` in one step, with the permissions that `to` had.
bool system_replace(const char *from, const char *to);
// Neither waits: false if another holds the file. Closing it unlocks. A lock is the process's, and
// closing any other stream on that file unlocks too; a claim is this one stream's.
bool system_lock(FILE *file);
bool system_claim(FILE *file);
// Neither opening nor reading it waits for a pipe's writer: a read that would, fails with EAGAIN.
FILE *system_open_to_read(const char *path);
// Fails with ENXIO for a pipe that has no reader.
FILE *system_open_to_write(const char *path);
// To write and read back. Closing it deletes it.
FILE *system_open_temporary(void);
// Whether a read has something to report within that time.
bool system_await(FILE *file, int32_t ms);
// Even under two names. Both must exist.
bool system_same_file(const char *a, const char *b);

struct timespec system_time(void);
// Never goes back.
int64_t system_uptime_ms(void);
void system_sleep(int32_t ms);

int32_t system_process_id(void);
bool system_is_terminal(FILE *file);
int32_t system_core_count(void);

enum { THREADS_MAX = 256 };

// Embed this as the first member of a struct that holds the work.
typedef struct Task {
    void (*run)(struct Task *task, int32_t thread);
} Task;

// Runs it on this thread, as number 0, and on as many of the others as can be started.
void system_run_in_parallel(Task *task, int32_t threads);

// Call it first. Standard output and error then take UTF-8, and keep its line ends as they are.
void system_prepare_streams(void);
// For a program that is failing: shows what it wrote to standard error, if that led nowhere.
void system_show_unseen_errors(void);

// After this, Ctrl+C and the like only set the flag below, so that the game can save first.
void system_catch_quit_signals(void);
bool system_quit_requested(void);

// The user's languages, such as "ko_KR.UTF-8" or "fr:ko:en".
const char *system_languages(void);

// Call it before SDL is asked for its video or the user's folder.
void system_prepare_for_window(void);
// False only if there is surely none. It loads no driver.
bool system_may_have_gpu(void);

// The local date, as YYYYMMDD.
static inline int32_t date_today(void) {
    const time_t now = system_time().tv_sec;
    const struct tm *local = localtime(&now);
    return (local->tm_year + 1900) * 10000 + (local->tm_mon + 1) * 100 + local->tm_mday;
}
