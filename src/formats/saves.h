// A player's progress in the user's folder: zen.save for the Zen game, journey.save and
// puzzles.save for a level that is half played, and progress.save for the rest. Stars are in
// standings.h.
#pragma once

#include "base/text.h"
#include "platform/files.h"
#include "sim/progress.h"

#include <stdio.h>

// What every saved file shares: a first line with a version, a last line that shows it is whole,
// one lock for the folder, and the rule that what cannot be understood is never overwritten.

enum { SAVE_BYTE_LIMIT = 1024 * 1024 };

typedef enum SaveState {
    SAVE_READ,
    SAVE_ABSENT,  // there was none, or it has been set aside
    SAVE_BLOCKED, // there is one that can be neither read nor moved: do not write
} SaveState;

// Embed this as the first member of a struct that holds what is read.
typedef struct SaveReader {
    void (*clear)(struct SaveReader *reader);
    bool (*read_line)(struct SaveReader *reader, WordLine *line);
    int32_t format; // the newest that it knows
} SaveReader;

// Waits a frame or two for other copies of the game. NULL on an error; closing the file unlocks.
// A game that is `exiting` goes on even without the lock: its holder is stuck, and there is no
// later.
FILE *save_lock(const char *folder, bool exiting, Errors *errors);

// For the holder of the lock. The reader is left clear unless the result is SAVE_READ.
SaveState save_read(const char *path, SaveReader *reader, Errors *errors);
// The same without the lock, which it takes only to set a file aside.
SaveState save_load(const char *path, SaveReader *reader, Errors *errors);

// Whether that save, or a copy of it that was set aside, names the recording or cannot be read.
bool save_mentions(const char *folder, const char *save, const char *recording);

bool save_begin(Draft *draft, const char *path, int32_t format, Errors *errors);
bool save_commit(Draft *draft, Errors *errors);

// A player's progress as "KEY VALUE" lines. Saves hold them bare, and recordings after a prefix.

extern const char *const course_names[COURSE_COUNT]; // also of their folders of levels

// Adds one line to `progress`, which starts zeroed. Cuts `line` up. A bad line changes nothing.
bool progress_read_line(Progress *progress, char *line, FileLocation where, Errors *errors);
// Each line starts with `prefix`, such as "progress ". Writes nothing for what is zero.
void progress_write(const Progress *progress, const char *prefix, FILE *out);

typedef struct Saves {
    Path folder;
    Progress known; // as this run last loaded or stored it: to find what this run has changed
    bool leave_zen; // set it after loading, and zen.save is never written
    bool exiting;   // see saves_prepare_exit
} Saves;

// Always leaves a progress to play with: a new player's, where there is no valid save. Errors are
// for the player to see. Writes nothing, except to set a damaged or newer file aside.
void saves_load(Saves *saves, const char *folder, Progress *progress, Errors *errors);
// Adds this run's changes to what the files hold now, which another copy of the game may have
// changed. Touches no file when there are none, so it is cheap to call often. After a failure the
// next call tries again.
bool saves_store(Saves *saves, const Progress *progress, Errors *errors);
// Gives a holder of the lock a second. Stores after this go on even if it is still locked.
void saves_prepare_exit(Saves *saves);
