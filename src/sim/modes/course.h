// The Journey and the Puzzles are each a course: a list of stages to choose from, with how the
// player stands in each. The list arrives as commands, so a recording needs no level file.
#pragma once

#include "sim/actions/action_tables.h"
#include "sim/mode.h"
#include "sim/progress.h"

enum {
    COURSE_CAPACITY = 2000,
    REGION_COUNT = 5,
    STARS_PER_RUNE = 15,
    LOSSES_BEFORE_SKIP = 3,
    NO_STAGE = -1,
};

typedef struct Region {
    const char *name; // of its map, its scenery and its music
    const char *title;
} Region;

extern const Region regions[REGION_COUNT];

typedef struct Standing {
    int32_t stars; // a duel that has been won has one, which is neither shown nor counted
    int32_t best;
    int32_t losses;
    bool skipped;
} Standing;

// A level, or the duel that ends a region.
typedef struct Stage {
    Level level;
    uint64_t digest; // of the level, to know its bookmark by
    bool is_duel;
    int32_t region; // from 0, which is also its monster's place on the ladder
    int32_t number; // among the levels, from 1
    Standing standing;
    bool played;  // to an end, in this run
    Tick best_at; // when its best round opened, if that was in this run
} Stage;

typedef struct Course {
    CourseId id;
    int32_t count;
    int32_t visits;     // to its stages, in this run
    int32_t last;       // of those
    bool ending_is_due; // the last monster has just fallen
    bool shows_ending;  // on this visit to the map
    Stage stages[COURSE_CAPACITY];
} Course;

// That of the open mode, or NULL.
const Course *course_shown(const Sim *sim);
const Course *course_of(const Sim *sim, CourseId id);
// The one being played, or NULL.
const Stage *course_stage(const Sim *sim);

static inline bool stage_is_passed(const Stage *stage) {
    return stage->standing.stars > 0 || stage->standing.skipped;
}

// How far the Journey has come, or the first puzzle that is unsolved.
int32_t course_frontier(const Course *course);
bool course_is_open(const Course *course, int32_t index);
// The stage that was left half played, or NO_STAGE.
int32_t course_bookmarked(const Sim *sim, const Course *course);

typedef struct StarCount {
    int32_t earned;
    int32_t levels;
    int32_t won; // of the levels
} StarCount;

// In one region, or with REGION_COUNT in all.
StarCount course_stars(const Course *course, int32_t region);
const MonsterRow *stage_monster(const Sim *sim, const Stage *stage);

// For the result. What COMMAND_NEXT would do, marked with N_; NULL where it would do nothing.
const char *course_way_on(const Sim *sim);

// For the modes that play a stage. Each does nothing where none is being played.

// The name of its scenery and its music.
const char *course_place(const Sim *sim);
// NULL unless this stage was left half played.
const Bookmark *course_bookmark(const Sim *sim);
// Keeps the board, which is at rest, to come back to.
void course_keep_place(Sim *sim);
void course_forget_place(Sim *sim);
// With no stars for a loss. Gives the id of a rune that this has won, or 0.
int32_t course_finish(Sim *sim, int32_t stars);
CommandHandler course_next;
