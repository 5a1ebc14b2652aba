// Paths, reading a text file whole, writing one so that a kill or a full disk loses nothing, and
// watching one for changes.
#pragma once

#include "base/error.h"
#include "platform/system.h"

// `name` itself if it is absolute or `folder` is empty.
Path path_join(const char *folder, const char *name);
// "." for a bare name.
Path path_folder(const char *path);
const char *path_name(const char *path);
// Through any links, and whether or not the file is there yet.
bool paths_name_one_file(const char *a, const char *b);
// At any depth.
bool path_is_inside(const char *path, const char *folder);
// The way from one folder to another, such as "../b", through any links.
Path path_relative(const char *from, const char *to);
// Makes the folders above it too.
bool make_folders(const char *path, Errors *errors);

typedef struct PathList {
    char **items;
    int32_t count;
} PathList;

// `path` itself or, for a folder, every file under it whose name has that ending, in natural order.
// Hidden files are skipped. False, with an error, if there is none or a folder cannot be read. Free
// the list either way.
bool paths_find(const char *path, const char *ending, PathList *list, Errors *errors);
// What is in the folder itself, folders too, in the same way.
PathList paths_in(const char *folder, Errors *errors);
void paths_add(PathList *list, const char *path, Errors *errors);
void paths_add_under(PathList *list, const char *folder, const char *ending, Errors *errors);
void paths_sort(PathList *list);
void paths_free(PathList *list);

typedef struct TextFile {
    char *bytes; // as they are in the file, with a NUL after them
    size_t size;
    char *text; // the same, past any byte order mark
} TextFile;

enum { PIPE_TIMEOUT_MS = 2000 };

// Refuses a file over `limit` bytes, one that is not UTF-8, and a pipe or a device.
bool text_file_read(const char *path, size_t limit, TextFile *file, Errors *errors);
// Takes a pipe or a device too, if it comes to its end within PIPE_TIMEOUT_MS.
bool text_stream_read(const char *path, size_t limit, TextFile *file, Errors *errors);
// Always false.
bool error_not_utf8(Errors *errors, FileLocation where);
void text_file_free(TextFile *file);
// For a reader that does not hold its whole file: the length of the byte order mark that starts
// `bytes`, or -1 and an error if they are UTF-16 or not text at all.
int32_t text_start(const char *bytes, size_t size, const char *path, Errors *errors);

// Opens a file to be written in place. A pipe gets PIPE_TIMEOUT_MS to find a reader.
FILE *stream_create(const char *path, Errors *errors);

// A file being written beside the one that it will replace.
typedef struct Draft {
    FILE *file;
    Path target;
    Path temporary;
} Draft;

// Refuses to replace a read-only file, or anything but a plain one.
bool draft_begin(Draft *draft, const char *path, Errors *errors);
// Syncs it and renames it over the old file, which is untouched if anything failed.
bool draft_commit(Draft *draft, Errors *errors);
void draft_discard(Draft *draft);

// Says when a file or folder has changed and is worth reading again. A poll is one stat.

enum {
    // A change is due once it has stood this long.
    WATCH_SETTLE_MS = 40,
    // Or this long, if the file is missing, empty or breaks off, as in the middle of a save.
    WATCH_TIMEOUT_MS = 1000,
};

typedef struct Watch {
    FileInfo read; // the version that the caller has
    bool read_ends_line;
    uint64_t seen; // the stamp at the last poll
    int64_t due_ms;
} Watch;

// Call it just before the first read, so that a save between the two is not missed.
Watch watch_start(const char *path);
// True once for each version that should be read. The path may
// differ from call to call, which counts as a change.
bool watch_poll(Watch *watch, const char *path, int64_t now_ms);
// Whether a change has been seen that is not yet due.
bool watch_is_pending(const Watch *watch);
