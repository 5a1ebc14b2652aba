// A run that a replay file drives. It only goes forward: to go back, open the file again.
#pragma once

#include "app/run/runner.h"
#include "app/run/state.h"

// Is shown each timed line before it is played, and each `always`, as an expect, when it first
// fails. It gives false to stop. Embed it as a first member.
typedef struct Judge {
    bool (*see)(struct Judge *judge, const Runner *run, const Entry *entry, Errors *errors);
} Judge;

// What the hash lines played so far have shown. Once one differs, the later ones are not looked at.
typedef struct Desync {
    bool found;
    Tick last_good; // -1 before there is one
    Tick first_bad; // these two once it is found
    FileLocation where;
} Desync;

typedef struct Playback {
    ReplayReader *reader;
    Runner *run;
    Entry next;    // the first line that has not been played
    Judge *judge;  // may be NULL
    Desync desync; // already counts a hash when the judge is shown it
    // If not NULL, the round that opened at this tick is settled where the player left it, and
    // stays to show its result.
    const Tick *only_round;
    bool stayed;                // it has done so, and the later hashes are of what was not played
    struct AlwaysProbe *always; // one for each such line, once a judge has needed them
} Playback;

// Leaves the run at tick 0, before that tick's lines. Close it even if this fails.
bool playback_open(Playback *playback, const char *path, const ReplayDefaults *defaults,
                   Errors *errors);
void playback_close(Playback *playback);

// Plays to the end of that tick's lines, or to the end of the file if that comes first.
bool playback_play_to(Playback *playback, Tick tick, Errors *errors);
bool playback_is_over(const Playback *playback);
// Reads the rest without playing it, to find its errors. `next` is then the last entry.
bool playback_skip_rest(Playback *playback, Errors *errors);

// For a last entry that is a cut, adds the line that says so.
void playback_note_cut(const Playback *playback, Errors *errors);
// If a hash played so far has differed, adds the line that says so.
void playback_note_desync(const Playback *playback, Errors *errors);
// The same for any hash in the file, since what is shown before a bad one may already be wrong.
// To see the later ones it plays the file again, unless that is a pipe.
void playback_note_any_desync(const Playback *playback, const ReplayDefaults *defaults,
                              Errors *errors);
// False, with an error, if the replay ends before that tick. The rest must have been skipped.
bool playback_reaches(const Playback *playback, Tick tick, Errors *errors);
// Reads a whole file without playing it, and so refuses a pipe, which could not be read again. True
// if it is valid and reaches the `wanted` tick, in which case `errors` may still have gained the
// line that says that it is cut.
bool playback_validate(const char *path, const ReplayDefaults *defaults, Tick wanted, Tick *length,
                       Errors *errors);
