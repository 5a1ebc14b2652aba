// The fighters' clips by name, each read when it is first wanted and again when its file changes.
#ifndef VIEW_DUEL_REPERTOIRE_H
#define VIEW_DUEL_REPERTOIRE_H

#include "formats/clip.h"

enum { REPERTOIRE_CAPACITY = 64, REPERTOIRE_NAME_CAPACITY = 256 };

typedef struct KnownClip {
    char name[REPERTOIRE_NAME_CAPACITY];
    uint64_t stamp; // of the file as it was last tried
    Clip clip;      // the last good one; without keys if there has been none
} KnownClip;

// Starts zeroed, but for `assets`.
typedef struct Repertoire {
    const char *assets;
    KnownClip known[REPERTOIRE_CAPACITY];
    int32_t count;
    int32_t oldest;  // makes way when it is full
    int32_t checked; // the last whose file was looked at
    Errors errors;   // for the owner to show and forget
} Repertoire;

// NULL if it is missing or has never been readable. Good until the next call.
const Clip *repertoire_find(Repertoire *repertoire, const char *name);
// Looks at one more file for changes: call it once a frame.
void repertoire_refresh(Repertoire *repertoire);
void repertoire_free(Repertoire *repertoire);

#endif
