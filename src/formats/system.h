// All that needs the operating system rather than standard C.
#ifndef FORMATS_SYSTEM_H
#define FORMATS_SYSTEM_H

#include "sim/basics.h"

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

FileInfo system_file_info(const char *path);
// These set errno when they fail.
bool system_list_folder(const char *path, FolderVisitor *visitor);
bool system_make_folder(const char *path); // true if it is there already
bool system_sync(FILE *file);
// Puts `from` in the place of `to` in one step, with the permissions that `to` had.
bool system_replace(const char *from, const char *to);
// Waits until no other process holds the file. Closing it lets go.
bool system_lock(FILE *file);

// Absolute, with links followed; the path itself if it does not exist.
Path system_real_path(const char *path);
Path system_program_path(void);
int32_t system_process_id(void);
struct timespec system_time(void);
// The local date, as YYYYMMDD.
int32_t date_today(void);

#endif
