// What a player keeps between runs. A save and a recording's header carry the same values. All
// zeros is what a scenario starts with: nothing owned, nothing due.
#pragma once

#include "base/random.h"
#include "match/match.h"

enum { RUNE_LIMIT = 512, RUNG_LIMIT = 10000 };

// A Zen game at rest.
typedef struct ZenGame {
    GemGrid grid; // without rows when no game is in progress
    Random random;
    int64_t score; // the level follows from it
    int32_t colours;
    int32_t moves;
} ZenGame;

typedef enum CourseId { COURSE_JOURNEY, COURSE_PUZZLES, COURSE_COUNT } CourseId;

// A level at rest, half played.
typedef struct Bookmark {
    uint64_t level; // its level_digest
    Match match;    // without rows for none. Its rules and the kinds of its goals are the level's
    int64_t score;
} Bookmark;

typedef struct OwnedRune {
    int32_t id;
    bool placed;
    Cell cell;
    int32_t turns;
} OwnedRune;

// In ascending order of id. A rune that has left the table is kept, in case it comes back.
typedef struct RuneKit {
    OwnedRune owned[RUNE_LIMIT];
    int32_t count;
} RuneKit;

typedef struct Progress {
    ZenGame zen;
    Bookmark bookmarks[COURSE_COUNT];
    RuneKit runes;
    int32_t rung; // duels won on the ladder
    bool board_lesson_due;
    bool duel_lesson_due;
    bool rune_gift_due;
} Progress;
