// stars.save: how the player stands in each level, by the level's name. A standing only ever
// grows, so two copies of the game merge by taking the better of each part.
#pragma once

#include "formats/saves.h"
#include "formats/scores.h"
#include "sim/modes/course.h"

typedef struct StageKey {
    char text[LEVEL_TEXT_CAPACITY + 16];
} StageKey;

// "journey NAME" or "puzzles NAME", with its board's digest for a name that it lacks.
StageKey key_of_level(CourseId course, const Level *level);
// The same, or "duel REGION".
StageKey key_of_stage(CourseId course, const Stage *stage);

typedef struct SavedStanding {
    StageKey key;
    Standing standing;
    char recording[SCORE_RECORDING_CAPACITY]; // of the best round; empty for none
    Tick tick;                                // at which that opened
} SavedStanding;

// Starts zeroed.
typedef struct Standings {
    SavedStanding *items;
    int32_t count;
    int32_t room;
    bool unsaved;
} Standings;

void standings_load(const char *folder, Standings *standings, Errors *errors);
// All zeros for a stage that has never been played.
const SavedStanding *standings_find(const Standings *standings, StageKey key);
// False when memory runs out.
bool standings_merge(Standings *standings, const SavedStanding *news);
// If any is unsaved, merges them with the file as it is now, both ways.
bool standings_store(const Saves *saves, Standings *standings, Errors *errors);
bool standings_have_journey(const Standings *standings);
// Whether a top ten there, or a level's best round, may need that recording.
bool recording_is_of_a_best(const char *folder, const char *recording);
void standings_free(Standings *standings);
