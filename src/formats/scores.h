// The ten best rounds of Blitz, in scores.save in the user's folder.
#ifndef FORMATS_SCORES_H
#define FORMATS_SCORES_H

#include "formats/fault.h"

enum { SCORE_LIMIT = 10, SCORE_RECORDING_CAPACITY = 256 };

typedef struct Score {
    int64_t score;
    int32_t date; // YYYYMMDD
    bool daily;
    char recording[SCORE_RECORDING_CAPACITY]; // a file's name without its folder; empty for none
    int64_t tick;                             // of that recording, at which the round began
} Score;

// The best first, and of two that are equal, the earlier.
typedef struct Scores {
    Score items[SCORE_LIMIT];
    int32_t count;
} Scores;

// Empty where there is no sound file. Faults are for the player to see.
void scores_load(const char *folder, Scores *scores, Faults *faults);
// Adds a round to what the file holds now, and leaves that in `scores`. Gives its rank from 1, or 0
// if it scored nothing, missed the ten, or could not be saved.
int32_t scores_add(const char *folder, const Score *score, Scores *scores, Faults *faults);
// Whether a top ten there may need that recording: the one in force, or one that was set aside and
// could yet be mended. True also where one of them cannot be read.
bool scores_mention(const char *folder, const char *recording);

#endif
