// Watches a player's run, and keeps their records from its events.
#pragma once

#include "app/run/runner.h"
#include "formats/records.h"
#include "formats/saves.h"

typedef struct Scorer {
    Observer observer;
    const Sim *sim;
    const Saves *saves;
    RecordsFile file;
    Errors errors; // for the program to report
    bool unsaved;
    bool failed; // the last save did, and that has been reported
    bool urgent; // it should not wait for the next regular save

    // Of the round that is open.
    int32_t openings;
    bool counts;
    bool started;
    bool wounded;
    bool won;
    int32_t fevers;
    int32_t rung;
    bool practice;
    bool ended_in_practice; // the last round that ended
} Scorer;

// It must not move afterwards. Errors are for the player to see.
void scorer_start(Scorer *scorer, Runner *run, const Saves *saves, const Scores *scores,
                  Errors *errors);
// The player has looked at their achievements.
void scorer_mark_seen(Scorer *scorer);
bool scorer_store(Scorer *scorer, Errors *errors);
