// Says when a file or folder has changed and is worth reading again. A poll is one stat.
#ifndef FORMATS_WATCH_H
#define FORMATS_WATCH_H

#include "platform/system.h"

enum {
    // A change is due once it has stood this long.
    WATCH_SETTLE_MS = 40,
    // Or this long, if the file is missing, empty or breaks off, as in the middle of a save.
    WATCH_PATIENCE_MS = 1000,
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

#endif
