// What a player has done, in records.save: totals, bests and the days of the Daily. Achievements,
// medals and streaks follow from those. The sim knows nothing of them.
#pragma once

#include "formats/scores.h"

typedef enum RecordId {
    // Totals, which add up.
    RECORD_ROUNDS,
    RECORD_MOVES,
    RECORD_GEMS,
    RECORD_LINES,
    RECORD_BOMBS,
    RECORD_PRISMS,
    RECORD_CROSSES,
    RECORD_GREAT_CROSSES,
    RECORD_MEGABOMBS,
    RECORD_PRISM_PAIRS,
    RECORD_SUPERNOVAS,
    RECORD_FEVERS,
    RECORD_DODGES,
    RECORD_PARRIES,
    RECORD_DUELS_WON,
    RECORD_FLAWLESS_DUELS,
    // Bests, of which the greater stays.
    RECORD_BLITZ,
    RECORD_DAILY,
    RECORD_ZEN,
    RECORD_CASCADE,
    RECORD_COMBO,
    RECORD_MULTIPLIER,
    RECORD_FEVERS_IN_A_ROUND,
    RECORD_RUNES,
    RECORD_STARS,
    RECORD_PUZZLES,
    RECORD_DAYS,
    RECORD_STREAK,
    RECORD_GOLD_MEDALS,
    RECORD_COUNT,
    FIRST_BEST = RECORD_BLITZ,
} RecordId;

typedef struct Day {
    int32_t date;
    int64_t score; // of the first try
} Day;

enum { DAY_CAPACITY = 4096 }; // after which the oldest goes

typedef struct Records {
    int64_t values[RECORD_COUNT];
    int64_t seen[RECORD_COUNT]; // as they were when the player last looked
    Day days[DAY_CAPACITY];     // the oldest first
    int32_t day_count;
} Records;

// Adds to a total, or offers a best.
void records_note(Records *records, RecordId id, int64_t value);
// The greater of a day's scores stays.
void records_note_day(Records *records, Day day);
// NULL if that day's Daily was not played.
const Day *records_day(const Records *records, int32_t date);
// Days in a row up to `today`, or up to yesterday while today's is still to play.
int32_t records_streak(const Records *records, int32_t today);

typedef enum Medal { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_COUNT } Medal;

extern const int32_t medal_scores[MEDAL_COUNT];
Medal medal_for(int64_t score);

typedef struct Achievement {
    const char *name;
    const char *text;
    const char *icon;
    RecordId record;
    int32_t target;
} Achievement;

enum { ACHIEVEMENT_COUNT = 30 };

extern const Achievement achievements[ACHIEVEMENT_COUNT];

// A bit for each that these values earn.
uint32_t achievements_earned(const int64_t values[RECORD_COUNT]);
// Those that were earned since the player last looked.
uint32_t achievements_unseen(const Records *records);

typedef struct RecordsFile {
    Records now;
    int64_t stored[RECORD_COUNT]; // the values as last read or written: to find this run's gains
} RecordsFile;

// Where there is no valid file, the records begin with the top ten and the ladder's `rung`.
void records_load(RecordsFile *file, const char *folder, const Scores *scores, int32_t rung,
                  Errors *errors);
// Takes in what the file holds now, and writes this run's gains if there are any. The caller holds
// the saves' lock. After a failure the next call tries again.
bool records_store(RecordsFile *file, const char *folder, Errors *errors);
