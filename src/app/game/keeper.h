// The user's folder: saves, the top ten, and a recording of every run.
#ifndef APP_GAME_KEEPER_H
#define APP_GAME_KEEPER_H

#include "app/run/runner.h"
#include "formats/saves.h"
#include "formats/scores.h"

enum { RECORDINGS_KEPT = 20, UNSAVED_SCORE_CAPACITY = 32 };

typedef struct Keeper {
    Path folder;
    Saves saves;
    Scores scores;
    Score unsaved[UNSAVED_SCORE_CAPACITY]; // the oldest first
    int32_t unsaved_count;
    char recording[SCORE_RECORDING_CAPACITY];
} Keeper;

// Faults from these are for the player to see; the game goes on whatever they are.
void keeper_open(Keeper *keeper, const char *folder, Faults *faults);
void keeper_load_scores(Keeper *keeper, Faults *faults);
// A seeded run starts a new Zen game, and leaves one that is in progress alone.
void keeper_load(Keeper *keeper, bool seeded, Progress *progress, Faults *faults);
// Starts this run's recording.
void keeper_record(Keeper *keeper, Runner *run, const SimDef *def, Faults *faults);
// Deletes recordings but for the newest, those of the top ten, and those still being written.
void keeper_prune(const Keeper *keeper);
Path keeper_recording_path(const Keeper *keeper, const char *name);
// Queues a round of Blitz that has just ended, for the top ten.
void keeper_add_score(Keeper *keeper, const RoundEnd *round);
// Writes those that are queued. Gives the rank of the last, 0 for none, or SCORE_NOT_SAVED.
int32_t keeper_store_scores(Keeper *keeper, Faults *faults);

#endif
