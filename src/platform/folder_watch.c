#include "platform/folder_watch.h"

#include <stdlib.h>
#include <string.h>

static bool has_path(const FolderWatch *watch, const char *path) {
    for (int32_t i = 0; i < watch->paths.count; i++) {
        if (strcmp(watch->paths.items[i], path) == 0) {
            return true;
        }
    }
    return false;
}

static void add(FolderWatch *watch, const char *path, Watch start) {
    Watch *grown = realloc(watch->watches, (size_t)(watch->paths.count + 1) * sizeof *grown);
    if (grown) {
        watch->watches = grown;
        grown[watch->paths.count] = start;
        paths_add(&watch->paths, path, &(Errors){0});
    }
}

// What is `known` does not count as a change.
static void add_contents(FolderWatch *watch, const char *folder, bool known) {
    enum { LIMIT = 4096 }; // also ends a link that leads back up the tree
    PathList found = paths_in(folder, &(Errors){0});
    for (int32_t i = 0; i < found.count && watch->paths.count < LIMIT; i++) {
        const char *path = found.items[i];
        if (watch->wants(path) && !has_path(watch, path)) {
            add(watch, path, known ? watch_start(path) : (Watch){0});
        }
    }
    paths_free(&found);
}

void folder_watch_add(FolderWatch *watch, const char *folder) {
    int32_t next = watch->paths.count;
    for (add(watch, folder, watch_start(folder)); next < watch->paths.count; next++) {
        if (watch->watches[next].read.kind == FILE_KIND_FOLDER) {
            add_contents(watch, watch->paths.items[next], true);
        }
    }
}

bool folder_watch_poll(FolderWatch *watch, int64_t now_ms) {
    for (int32_t i = 0; i < watch->paths.count; i++) {
        const char *path = watch->paths.items[i];
        const FileInfo info = system_file_info(path);
        if (info.stamp == watch->watches[i].read.stamp && !watch_is_pending(&watch->watches[i])) {
            continue;
        }
        if (info.kind != FILE_KIND_FOLDER) {
            watch->changed |= watch_poll(&watch->watches[i], path, now_ms);
        } else {
            watch->watches[i] = (Watch){.read = info, .seen = info.stamp};
            add_contents(watch, path, false);
        }
    }
    const bool due = watch->changed && !folder_watch_is_pending(watch);
    watch->changed &= !due;
    return due;
}

bool folder_watch_is_pending(const FolderWatch *watch) {
    for (int32_t i = 0; i < watch->paths.count; i++) {
        if (watch_is_pending(&watch->watches[i])) {
            return true;
        }
    }
    return false;
}

void folder_watch_free(FolderWatch *watch) {
    paths_free(&watch->paths);
    free(watch->watches);
    *watch = (FolderWatch){0};
}
