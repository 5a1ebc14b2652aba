// A player's progress in the user's folder: zen.save for the Zen game, progress.save for the rest.
#ifndef FORMATS_SAVES_H
#define FORMATS_SAVES_H

#include "platform/files.h"
#include "sim/progress.h"

typedef struct Saves {
    Path folder;
    Progress known; // as this run last loaded or stored it: what differs from it is this run's news
    bool leave_zen; // set it after loading, and zen.save is never written
    bool exiting;   // see saves_prepare_exit
} Saves;

// Always leaves a progress to play with: a new player's, where there is no sound save. Errors are
// for the player to see. Writes nothing, except to set a damaged or newer file aside.
void saves_load(Saves *saves, const char *folder, Progress *progress, Errors *errors);
// Adds this run's news to what the files hold now, which another copy of the game may have changed.
// Touches no file when there is none, so it is cheap to call often. After a failure the same news
// is tried again by the next call.
bool saves_store(Saves *saves, const Progress *progress, Errors *errors);
// Gives a holder of the lock a second. Stores after this go on even if it has not let go.
void saves_prepare_exit(Saves *saves);

#endif
