// What every saved file shares: a first line with a version, a last line that shows it is whole,
// one lock for the folder, and the rule that what cannot be understood is never overwritten.
#ifndef FORMATS_SAVES_FILE_H
#define FORMATS_SAVES_FILE_H

#include "platform/files.h"

enum { SAVE_BYTE_LIMIT = 1024 * 1024 };

typedef enum SaveState {
    SAVE_READ,
    SAVE_ABSENT,  // there was none, or it has been set aside
    SAVE_BLOCKED, // there is one that can be neither read nor moved: do not write
} SaveState;

// Embed this as the first member of a struct that holds what is read.
typedef struct SaveReader {
    void (*clear)(struct SaveReader *reader);
    bool (*read_line)(struct SaveReader *reader, char *line, FileLocation where, Errors *errors);
    int32_t format; // the newest that it knows
} SaveReader;

// Waits a frame or two for other copies of the game. NULL on an error; closing the file lets go.
FILE *save_lock(const char *folder, Errors *errors);
// Waits up to a second for its holder to let go.
void save_await_lock(const char *folder);
// For after that. It goes on even without the lock: its holder is stuck, and there is no later.
FILE *save_lock_at_exit(const char *folder, Errors *errors);
// For the holder of the lock. The reader is left clear unless the result is SAVE_READ.
SaveState save_read(const char *path, SaveReader *reader, Errors *errors);
// The same without the lock, which it takes only to set a file aside.
SaveState save_load(const char *path, SaveReader *reader, Errors *errors);

bool save_begin(Draft *draft, const char *path, int32_t format, Errors *errors);
bool save_commit(Draft *draft, Errors *errors);

#endif
