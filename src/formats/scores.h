// The ten best rounds of Blitz on each kind of board, in scores.save in the user's folder.
#pragma once

#include "base/error.h"
#include "sim/settings.h"

enum {
    SCORE_LIMIT = 10,
    SCORE_LIST_LIMIT = 250,
    SCORE_RECORDING_CAPACITY = 256,
    SCORE_NOT_SAVED = -1
};

typedef struct Score {
    int64_t score;
    int32_t date; // YYYYMMDD
    bool daily;
    char recording[SCORE_RECORDING_CAPACITY]; // a file's name without its folder; empty for none
    int64_t tick;                             // of that recording, at which the round began
    BoardKind board;
} Score;

// The best first, and of two that are equal, the earlier.
typedef struct TopTen {
    Score items[SCORE_LIMIT];
    int32_t count;
} TopTen;

// Starts zeroed. No list is empty.
typedef struct Scores {
    TopTen *lists;
    int32_t count;
} Scores;

// Empty where there is no valid file. Errors are for the player to see.
void scores_load(const char *folder, Scores *scores, Errors *errors);
void scores_free(Scores *scores);
// Adds a round to what the file holds now, and leaves that in `scores`. Gives its rank from 1, 0 if
// it scored nothing or missed the ten, or SCORE_NOT_SAVED.
int32_t scores_add(const char *folder, const Score *score, Scores *scores, Errors *errors);
// The same for a game that is exiting: see save_lock.
int32_t scores_add_at_exit(const char *folder, const Score *score, Scores *scores, Errors *errors);

// NULL if that kind of board has none, or `scores` is NULL.
const TopTen *scores_find(const Scores *scores, BoardKind board);
// To leaf through: page 0 is the list of `first`, even if it has none, and the others follow.
int32_t scores_page_count(const Scores *scores, BoardKind first);
BoardKind scores_page_board(const Scores *scores, BoardKind first, int32_t page);

// Whether a top ten there may need that recording: the one in force, or one that was set aside and
// could still be fixed. True also where one of them cannot be read.
bool scores_mention(const char *folder, const char *recording);
// A name from a save is opened as a replay, so it must not lead out of the recordings' folder.
bool recording_name_is_bare(const char *name);
