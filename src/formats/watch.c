#include "formats/watch.h"

static bool ends_line(const char *path, FileInfo info) {
    FILE *file = info.kind == FILE_KIND_PLAIN ? fopen(path, "rb") : NULL;
    if (!file) {
        return false;
    }
    const int last = fseek(file, -1, SEEK_END) == 0 ? fgetc(file) : EOF;
    fclose(file);
    return last == '\n' || last == '\r';
}

// An editor keeps a file's last line break, or its lack of one. So a file that has shrunk and lost
// it, or never had it and has shrunk by much, is probably still being written.
static bool looks_unfinished(const Watch *watch, const char *path, FileInfo info) {
    if (info.kind != FILE_KIND_PLAIN) {
        return info.kind == FILE_KIND_MISSING;
    }
    const int64_t whole = watch->read_ends_line ? watch->read.size : watch->read.size * 3 / 4;
    return info.size == 0 || (info.size < whole && !ends_line(path, info));
}

Watch watch_start(const char *path) {
    const FileInfo info = system_file_info(path);
    return (Watch){.read = info, .read_ends_line = ends_line(path, info), .seen = info.stamp};
}

bool watch_poll(Watch *watch, const char *path, int64_t now_ms) {
    const FileInfo info = system_file_info(path);
    // Opening a pipe a second time would wait for ever.
    if (info.kind == FILE_KIND_OTHER) {
        return false;
    }
    if (info.stamp != watch->seen) {
        watch->seen = info.stamp;
        watch->due_ms =
            now_ms + (looks_unfinished(watch, path, info) ? WATCH_PATIENCE_MS : WATCH_SETTLE_MS);
    }
    if (info.stamp == watch->read.stamp || now_ms < watch->due_ms) {
        return false;
    }
    watch->read = info;
    watch->read_ends_line = ends_line(path, info);
    return true;
}

bool watch_is_pending(const Watch *watch) {
    return watch->seen != watch->read.stamp;
}
