// Paths, reading a text file whole, and writing one so that a kill or a full disk loses nothing.
#ifndef PLATFORM_FILES_H
#define PLATFORM_FILES_H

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
// Makes the folders above it too.
bool make_folders(const char *path, Errors *errors);

typedef struct TextFile {
    char *bytes; // as they are in the file, with a NUL after them
    size_t size;
    char *text; // the same, past any byte order mark
} TextFile;

enum { PIPE_PATIENCE_MS = 2000 };

// Refuses a file over `limit` bytes, one that is not UTF-8, and a pipe or a device.
bool text_file_read(const char *path, size_t limit, TextFile *file, Errors *errors);
// Takes a pipe or a device too, if it comes to its end within PIPE_PATIENCE_MS.
bool text_stream_read(const char *path, size_t limit, TextFile *file, Errors *errors);
// Always false.
bool error_not_utf8(Errors *errors, FileLocation where);
void text_file_free(TextFile *file);
// For a reader that does not hold its whole file: the length of the byte order mark that starts
// `bytes`, or -1 and an error if they are UTF-16 or not text at all.
int32_t text_start(const char *bytes, size_t size, const char *path, Errors *errors);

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

#endif
