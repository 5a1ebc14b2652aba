#include "sim/modes/course.h"

#include "sim/sim.h"

const Region regions[REGION_COUNT] = {
    {"meadow", N_("Clover Meadow")},   {"crypt", N_("The Old Crypt")},
    {"peaks", N_("Frozen Peaks")},     {"marsh", N_("Misty Marsh")},
    {"volcano", N_("Dragon's Mount")},
};

const Course *course_of(const Sim *sim, CourseId id) {
    return sim->states[id == COURSE_JOURNEY ? MODE_JOURNEY : MODE_PUZZLES];
}

const Course *course_shown(const Sim *sim) {
    return sim_mode(sim)->is_course ? sim->states[sim->mode] : NULL;
}

// The one whose stage is being played.
static Course *parent(const Sim *sim) {
    return sim->states[sim->parent];
}

const Stage *course_stage(const Sim *sim) {
    return sim->in_stage ? &parent(sim)->stages[parent(sim)->last] : NULL;
}

int32_t course_frontier(const Course *course) {
    int32_t index = 0;
    for (int32_t i = 0; i + 1 < course->count; i++) {
        // A level that is added behind the hero does not call them back.
        if (stage_is_passed(&course->stages[i]) && (course->id == COURSE_JOURNEY || i == index)) {
            index = i + 1;
        }
    }
    return index;
}

bool course_is_open(const Course *course, int32_t index) {
    return index < course->count &&
           (course->id == COURSE_PUZZLES || stage_is_passed(&course->stages[index]) ||
            index <= course_frontier(course));
}

static bool marks(const Bookmark *bookmark, const Stage *stage) {
    const Match *start = &stage->level.start;
    return bookmark->match.rows > 0 && bookmark->level == stage->digest &&
           bookmark->match.rows == start->rows && bookmark->match.columns == start->columns &&
           bookmark->match.moves_left < start->moves_left;
}

int32_t course_bookmarked(const Sim *sim, const Course *course) {
    for (int32_t i = 0; i < course->count; i++) {
        if (marks(&sim->progress.bookmarks[course->id], &course->stages[i])) {
            return i;
        }
    }
    return NO_STAGE;
}

StarCount course_stars(const Course *course, int32_t region) {
    StarCount count = {0};
    for (const Stage *stage = course->stages; stage < course->stages + course->count; stage++) {
        if (!stage->is_duel && (region == REGION_COUNT || region == stage->region)) {
            count.earned += stage->standing.stars;
            count.won += stage->standing.stars > 0;
            count.levels++;
        }
    }
    return count;
}

const MonsterRow *stage_monster(const Sim *sim, const Stage *stage) {
    const ActionTables *tables = &sim->tables->actions;
    return action_tables_ladder(tables, stage->region % action_tables_ladder_length(tables));
}

// Playing a stage

const char *course_place(const Sim *sim) {
    const bool on_journey = sim->in_stage && parent(sim)->id == COURSE_JOURNEY;
    return on_journey ? regions[course_stage(sim)->region].name : NULL;
}

const Bookmark *course_bookmark(const Sim *sim) {
    const Bookmark *bookmark = sim->in_stage ? &sim->progress.bookmarks[parent(sim)->id] : NULL;
    return bookmark && marks(bookmark, course_stage(sim)) ? bookmark : NULL;
}

void course_forget_place(Sim *sim) {
    if (course_bookmark(sim)) {
        sim->progress.bookmarks[parent(sim)->id] = (Bookmark){0};
        sim->progress_changed = true;
    }
}

void course_keep_place(Sim *sim) {
    const Match *match = &sim->round.board.match;
    course_forget_place(sim);
    if (sim->in_stage && match->moves_left < sim->level.start.moves_left) {
        sim->progress.bookmarks[parent(sim)->id] =
            (Bookmark){course_stage(sim)->digest, *match, sim->round.score};
        sim->progress_changed = true;
    }
}

int32_t course_finish(Sim *sim, int32_t stars) {
    if (!sim->in_stage) {
        return 0;
    }
    Course *course = parent(sim);
    Stage *stage = &course->stages[course->last];
    Standing *standing = &stage->standing;
    const int32_t runes = course_stars(course, REGION_COUNT).earned / STARS_PER_RUNE;
    const int32_t score = sim->round.score < INT32_MAX ? (int32_t)sim->round.score : INT32_MAX;
    const bool first_win = stars > 0 && standing->stars == 0;
    if (first_win || (stars > 0 && score > standing->best)) {
        standing->best = score;
        stage->best_at = sim->opened_at;
    }
    standing->stars = max_i32(standing->stars, stars);
    standing->losses += stars == 0 && standing->losses < INT32_MAX;
    stage->played = sim->progress_changed = true;
    course->ending_is_due |= stars > 0 && stage->is_duel && course->last == course->count - 1;
    course_forget_place(sim);
    const bool earns = stage->is_duel
                           ? first_win
                           : course_stars(course, REGION_COUNT).earned / STARS_PER_RUNE > runes;
    return earns && course->id == COURSE_JOURNEY ? runes_award(sim) : 0;
}

static void open_stage(Sim *sim, Course *course, int32_t index) {
    course->last = index;
    course->visits++;
    sim_open_stage(sim, course->stages[index].is_duel ? NULL : &course->stages[index].level);
}

const char *course_way_on(const Sim *sim) {
    const Stage *stage = course_stage(sim);
    if (!stage || !sim->finished) {
        return NULL;
    }
    const Course *course = parent(sim);
    const bool is_last = course->last == course->count - 1;
    if (!sim_mode(sim)->result(sim).won) {
        const bool may_skip = course->id == COURSE_JOURNEY && !is_last && !stage_is_passed(stage) &&
                              stage->standing.losses >= LOSSES_BEFORE_SKIP;
        return may_skip ? N_("Skip") : NULL;
    }
    if (course->id == COURSE_PUZZLES) {
        return is_last ? NULL : N_("Next puzzle");
    }
    return is_last || stage->is_duel || stage[1].is_duel ? N_("Onward") : N_("Next level");
}

// The way to a duel and on from it leads over the map.
void course_next(Sim *sim, const Command *command) {
    (void)command;
    if (!course_way_on(sim)) {
        return;
    }
    Course *course = parent(sim);
    Stage *stage = &course->stages[course->last];
    stage->standing.skipped |= stage->standing.stars == 0;
    sim->progress_changed = true;
    if (course->last == course->count - 1 || stage->is_duel || stage[1].is_duel) {
        sim_open(sim, sim->parent);
    } else {
        open_stage(sim, course, course->last + 1);
    }
}

// The map and the list

static void add_stage(Sim *sim, const Command *command) {
    Course *course = sim->states[sim->mode];
    const Stage *before = course->count > 0 ? &course->stages[course->count - 1] : NULL;
    const int32_t *numbers = command->numbers;
    const bool is_duel = command->kind == COMMAND_LAIR;
    // The regions come in order, and a duel is the last of its own.
    if (course->count == COURSE_CAPACITY ||
        (before && numbers[0] - 1 < before->region + before->is_duel)) {
        return;
    }
    course->stages[course->count++] = (Stage){
        .level = is_duel ? (Level){.name = ""} : *command->level,
        .digest = is_duel ? 0 : level_digest(command->level),
        .is_duel = is_duel,
        .region = numbers[0] - 1,
        .number = (before ? before->number : 0) + !is_duel,
        .standing = {numbers[1], numbers[2], numbers[3], numbers[4]},
    };
}

// Its files have changed, and are about to be listed again.
static void clear_stages(Sim *sim, const Command *command) {
    (void)command;
    Course *course = sim->states[sim->mode];
    course->count = course->last = 0;
}

static void choose_stage(Sim *sim, const Command *command) {
    Course *course = sim->states[sim->mode];
    if (course_is_open(course, command->numbers[0] - 1)) {
        open_stage(sim, course, command->numbers[0] - 1);
    }
}

static void enter(Sim *sim) {
    Course *course = sim->states[sim->mode];
    course->id = sim->mode == MODE_JOURNEY ? COURSE_JOURNEY : COURSE_PUZZLES;
    course->shows_ending = course->ending_is_due;
    course->ending_is_due = false;
}

static void visit_course(const Course *course, Visitor *visitor) {
    uint64_t digest = 0;
    for (const Stage *stage = course->stages; stage < course->stages + course->count; stage++) {
        const Standing *standing = &stage->standing;
        const int64_t values[] = {(int64_t)stage->digest, standing->stars, standing->best,
                                  standing->losses, standing->skipped};
        digest = digest_add_all(digest, values, COUNT_OF(values));
    }
    visit_integer(visitor, "stages", course->count);
    visit_integer(visitor, "reached", course_frontier(course) + 1);
    visit_integer(visitor, "stars", course_stars(course, REGION_COUNT).earned);
    visit_bits(visitor, "standings", digest);
}

static void visit_journey(const Sim *sim, Visitor *visitor) {
    visit_course(course_of(sim, COURSE_JOURNEY), visitor);
}

static void visit_puzzles(const Sim *sim, Visitor *visitor) {
    visit_course(course_of(sim, COURSE_PUZZLES), visitor);
}

static Hud hud(const Sim *sim) {
    const Course *course = course_shown(sim);
    const char *ending = course->shows_ending ? regions[0].name : NULL;
    return (Hud){.scenery = course->id == COURSE_PUZZLES ? "puzzles" : ending, .music = ending};
}

const Mode journey_mode = {
    .title = N_("Journey"),
    .caption = N_("Five lands, sixty levels, and a monster at the end of each road."),
    .icon = "map",
    .screen = "course",
    .music = "menu",
    .is_course = true,
    .state_size = sizeof(Course),
    .commands = {[COMMAND_LIST] = add_stage,
                 [COMMAND_UNLIST] = clear_stages,
                 [COMMAND_LAIR] = add_stage,
                 [COMMAND_STAGE] = choose_stage},
    .enter = enter,
    .visit = visit_journey,
    .hud = hud,
};

const Mode puzzles_mode = {
    .title = N_("Puzzles"),
    .caption = N_("No new gems and no luck: find the few moves that work."),
    .icon = "puzzle",
    .screen = "course",
    .music = "puzzles",
    .is_course = true,
    .state_size = sizeof(Course),
    .commands = {[COMMAND_LIST] = add_stage,
                 [COMMAND_UNLIST] = clear_stages,
                 [COMMAND_STAGE] = choose_stage},
    .enter = enter,
    .visit = visit_puzzles,
    .hud = hud,
};
