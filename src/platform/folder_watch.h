// Watches the files in some folders, those that have yet to appear included.
#pragma once

#include "platform/files.h"

typedef struct FolderWatch {
    bool (*wants)(const char *path); // asked of folders too; set it, and start the rest zeroed
    PathList paths;
    Watch *watches; // one for each path
    bool changed;
} FolderWatch;

// Call it just before the first read, so that a save between the two is not missed.
void folder_watch_add(FolderWatch *watch, const char *folder);
// True once after a change, when no file looks as if it were still being saved.
bool folder_watch_poll(FolderWatch *watch, int64_t now_ms);
bool folder_watch_is_pending(const FolderWatch *watch);
void folder_watch_free(FolderWatch *watch);
