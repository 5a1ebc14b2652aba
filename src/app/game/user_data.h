// The user's folder: saves, the top ten, and a recording of every run.
#pragma once

#include "app/run/options.h"
#include "app/run/runner.h"
#include "formats/saves.h"
#include "formats/scores.h"
#include "formats/standings.h"

enum { RECORDINGS_KEPT = 20, UNSAVED_SCORE_CAPACITY = 32 };

typedef struct UserData {
    Path folder;
    Saves saves;
    Standings standings;
    Scores scores;
    Score unsaved[UNSAVED_SCORE_CAPACITY]; // the oldest first
    int32_t unsaved_count;
    char recording[SCORE_RECORDING_CAPACITY];
} UserData;

// The one that the options name, or the system's usual one. Empty if there is none.
Path user_data_folder(const Options *options);

// Errors from these are for the player to see; the game goes on whatever they are.
void user_data_open(UserData *user_data, const char *folder, Errors *errors);
void user_data_load_scores(UserData *user_data, Errors *errors);
// A seeded run starts a new Zen game, and leaves one that is in progress alone.
void user_data_load(UserData *user_data, bool seeded, Progress *progress, Errors *errors);
// Starts this run's recording.
void user_data_record(UserData *user_data, Runner *run, const SimDef *def, Errors *errors);
// Deletes recordings but for the newest, those of the top ten and of bests, and those still being
// written.
void user_data_prune(const UserData *user_data);
Path user_data_recording_path(const UserData *user_data, const char *name);
// Queues a round of Blitz that has just ended, for the top ten.
void user_data_add_score(UserData *user_data, const RoundEnd *round);
// Writes those that are queued. Gives the rank of the last, 0 for none, or SCORE_NOT_SAVED.
int32_t user_data_store_scores(UserData *user_data, Errors *errors);
