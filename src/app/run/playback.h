// A run that a replay file drives. It only goes forward: to go back, open the file again.
#ifndef APP_RUN_PLAYBACK_H
#define APP_RUN_PLAYBACK_H

#include "app/run/runner.h"
#include "formats/replay/replay_reader.h"

// Is shown each expect, hash and checkpoint at its turn, and gives false, with a fault, to stop.
// Embed it as a first member.
typedef struct Judge {
    bool (*see)(struct Judge *judge, const Runner *run, const Entry *entry, Faults *faults);
} Judge;

typedef struct Playback {
    ReplayReader *reader;
    Runner *run;
    Entry next;   // the first line that has not been played
    Judge *judge; // may be NULL
    // If not NULL, the round that opened at this tick is settled where the player left it, and
    // stays to show its result.
    const Tick *only_round;
} Playback;

// Leaves the run at tick 0, before that tick's lines. Close it even if this fails.
bool playback_open(Playback *playback, const char *path, const ReplayDefaults *defaults,
                   Faults *faults);
void playback_close(Playback *playback);

// Plays to the end of that tick's lines, or to the end of the file if that comes first.
bool playback_play_to(Playback *playback, Tick tick, Faults *faults);
bool playback_is_over(const Playback *playback);
// Reads the rest without playing it, to find its faults. `next` is then the last entry.
bool playback_skip_rest(Playback *playback, Faults *faults);

// For a last entry that is a cut, adds the line that says so.
void playback_note_cut(const Playback *playback, Faults *faults);
// False, with a fault, if the replay ends before that tick. The rest must have been skipped.
bool playback_reaches(const Playback *playback, Tick tick, Faults *faults);
// Reads a whole file without playing it, and so refuses a pipe, which could not be read again. True
// if it is sound and reaches the `wanted` tick, in which case `faults` may still have gained the
// line that says that it is cut.
bool playback_survey(const char *path, const ReplayDefaults *defaults, Tick wanted, Tick *length,
                     Faults *faults);

#endif
