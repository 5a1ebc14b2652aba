// All that needs the operating system rather than standard C.
#ifndef PLATFORM_SYSTEM_H
#define PLATFORM_SYSTEM_H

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
    bool read_only; // to its user, or to everyone, which binds even root
} FileInfo;

// Embed this as the first member of a struct that holds what the listing gathers.
typedef struct FolderVisitor {
    void (*see)(struct FolderVisitor *visitor, const char *name);
} FolderVisitor;

FileInfo system_file_info(const char *path);
// These set errno when they fail.
bool system_list_folder(const char *path, FolderVisitor *visitor);
bool system_make_folder(const char *path); // true if it is there already
bool system_sync(FILE *file);
// Puts `from` in the place of `to` in one step, with the permissions that `to` had.
bool system_replace(const char *from, const char *to);
// Neither waits: false if another holds the file. Closing it lets go. A lock is the process's, and
// closing any other stream on that file lets go too; a claim is this one stream's.
bool system_lock(FILE *file);
bool system_claim(FILE *file);
// Neither opening nor reading it waits for a pipe's writer: a read that would, fails with EAGAIN.
FILE *system_open_to_read(const char *path);
// Whether a read has something to report within that time.
bool system_await(FILE *file, int32_t ms);
// Even under two names. Both must exist.
bool system_same_file(const char *a, const char *b);

// Absolute, with links followed; for a missing file, the name that its links end at.
Path system_real_path(const char *path);
Path system_program_path(void);
int32_t system_process_id(void);
// False only if there is surely none. It loads no driver.
bool system_may_have_gpu(void);
struct timespec system_time(void);
// Never goes back.
int64_t system_uptime_ms(void);
void system_sleep(int32_t ms);
// The local date, as YYYYMMDD.
int32_t date_today(void);

#endif
