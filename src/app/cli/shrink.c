// The shrink subcommand. It works on a replay's lines as text: each candidate is written to a file
// and played like any other, and is kept if the same line fails with the same value found.
#include "app/cli/commands.h"
#include "app/run/playback.h"
#include "formats/saves.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { IN_HEADER = -1, PROGRESS_MS = 100, LONG_LINES = 50 };

typedef struct Line {
    Tick tick; // or IN_HEADER
    char *text;
} Line;

// The last line is always `end`.
typedef struct Scenario {
    Line *lines;
    int32_t count;
} Scenario;

// The first expect or always that fails.
typedef struct Failure {
    Judge judge;
    const struct Failure *sought; // if not NULL, one that is not like it stops the run
    bool happened;
    int32_t line;
    Tick tick;
    Tick opened_at; // of the mode that it happened in
    bool is_always;
    StateValue found;
} Failure;

typedef struct Shrinker {
    const Job *job;
    Failure failure;
    Scenario original; // owns the texts
    Scenario best;
    Scenario trial;
    Path scratch;
    int32_t runs;
    Interval progress;
    Errors rejection; // why the last candidate could not be played, if it could not
} Shrinker;

static bool see(Judge *judge, const Runner *run, const Entry *entry, Errors *errors) {
    Failure *failure = (Failure *)judge;
    if (entry->kind != ENTRY_EXPECT || failure->happened) {
        return true;
    }
    const Finding finding = state_judge(run->sim, entry, &failure->found, errors);
    if (finding != FINDING_FAILS) {
        return finding == FINDING_HOLDS;
    }
    failure->happened = true;
    failure->line = entry->where.line;
    failure->tick = entry->tick;
    failure->opened_at = run->sim->opened_at;
    failure->is_always = entry->line.ending == NULL;
    return !failure->sought || strcmp(failure->found.text, failure->sought->found.text) == 0;
}

static bool play(const Job *job, const char *path, Failure *failure, Errors *errors) {
    Playback playback;
    bool valid = playback_open(&playback, path, &job->defaults, errors);
    playback.judge = &failure->judge;
    valid = valid && playback_play_to(&playback, LAST_TICK, errors);
    playback_close(&playback);
    return valid;
}

// Reading

static bool starts_with_any(char *text, const char *const *words, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        if (text_take(&text, words[i])) {
            return true;
        }
    }
    return false;
}

static bool add_line(Scenario *scenario, Tick tick, const char *start, const char *text) {
    if ((scenario->count & (scenario->count - 1)) == 0) { // it doubles at each power of two
        Line *grown =
            realloc(scenario->lines, (size_t)max_i32(1, 2 * scenario->count) * sizeof *grown);
        if (!grown) {
            return false;
        }
        scenario->lines = grown;
    }
    const size_t size = strlen(start) + strlen(text) + 1;
    char *copy = malloc(size);
    if (copy) {
        snprintf(copy, size, "%s%s", start, text);
        scenario->lines[scenario->count++] = (Line){tick, copy};
    }
    return copy != NULL;
}

// For as many lines as the original has.
static bool make_room(Shrinker *shrinker) {
    Scenario *const both[] = {&shrinker->best, &shrinker->trial};
    for (int32_t i = 0; i < COUNT_OF(both); i++) {
        Line *grown = realloc(both[i]->lines, (size_t)shrinker->original.count * sizeof *grown);
        if (!grown) {
            return false;
        }
        both[i]->lines = grown;
    }
    return true;
}

// Takes a line of the file, unless it only checks, or comes too late to matter.
static bool take_line(Shrinker *shrinker, char *text, FileLocation where) {
    static const char *const unwanted[] = {"gemreel-replay", "rules",  "hash", "checkpoint",
                                           "expect",         "always", "end"};
    const Failure *failure = &shrinker->failure;
    int64_t tick = IN_HEADER;
    if (text[0] == '@') {
        text++;
        text_to_integer(text_next_word(&text), &tick);
    }
    const bool late = failure->is_always ? tick > failure->tick : where.line > failure->line;
    if (!text[0] || late ||
        (where.line != failure->line && starts_with_any(text, unwanted, COUNT_OF(unwanted)))) {
        return true;
    }
    if (text_take(&text, "tables")) {
        const Path folder = path_relative(path_folder(shrinker->scratch.text).text,
                                          path_join(path_folder(where.file).text, text).text);
        return add_line(&shrinker->original, IN_HEADER, "tables ", folder.text);
    }
    return add_line(&shrinker->original, (Tick)tick, "", text);
}

static bool read_scenario(Shrinker *shrinker, const char *path, Errors *errors) {
    LineReader reader;
    TextLine line;
    bool fits = true;
    const bool opened = line_reader_open(&reader, path, errors);
    while (opened && fits && line_reader_next(&reader, &line, errors) == LINE_READ) {
        fits = !line.ending[0] || take_line(shrinker, replay_line_text(line.text), reader.where);
    }
    line_reader_close(&reader);
    fits = fits && add_line(&shrinker->original, shrinker->failure.tick, "", "end") &&
           make_room(shrinker);
    return errors->count == 0 && (fits || error_errno(errors, path, "read it"));
}

// Trying

static void write_scenario(const Scenario *scenario, FILE *out) {
    fprintf(out, "gemreel-replay %d\n", REPLAY_FORMAT);
    for (const Line *line = scenario->lines; line < scenario->lines + scenario->count; line++) {
        if (line->tick != IN_HEADER) {
            putc('@', out);
            fputs(text_from_fixed(line->tick, 0).text, out);
            putc(' ', out);
        }
        fputs(line->text, out);
        putc('\n', out);
    }
}

static Tick end_of(const Scenario *scenario) {
    return scenario->lines[scenario->count - 1].tick;
}

static bool write_scratch(const Shrinker *shrinker, const Scenario *scenario) {
    const char *path = shrinker->scratch.text;
    remove(path); // some file systems sync a file that is written over
    FILE *out = fopen(path, "wb");
    if (out) {
        write_scenario(scenario, out);
    }
    if (!out || fclose(out) != 0) {
        return error_errno(shrinker->job->errors, path, "write it");
    }
    return true;
}

static bool must_stop(const Shrinker *shrinker) {
    return system_quit_requested() || shrinker->job->errors->count > 0;
}

// Whether the trial fails as it should, in which case it has become the best.
static bool try_trial(Shrinker *shrinker, Tick *failed_at) {
    Failure failure = {{see}, .sought = &shrinker->failure};
    shrinker->rejection = (Errors){0};
    shrinker->runs++;
    if (must_stop(shrinker) || !write_scratch(shrinker, &shrinker->trial) ||
        !play(shrinker->job, shrinker->scratch.text, &failure, &shrinker->rejection) ||
        !failure.happened) {
        return false;
    }
    const Scenario old = shrinker->best;
    shrinker->best = shrinker->trial;
    shrinker->trial = old;
    *failed_at = failure.tick;
    return true;
}

static void put(Scenario *scenario, Tick tick, char *text) {
    Line *line = &scenario->lines[scenario->count++];
    line->tick = tick;
    line->text = text;
}

// The same, and then leaves out what follows the failure.
static bool attempt(Shrinker *shrinker) {
    const Scenario *best = &shrinker->best;
    Tick tick = 0;
    const bool kept = try_trial(shrinker, &tick);
    if (kept && tick < end_of(best)) {
        shrinker->trial.count = 0;
        for (const Line *line = best->lines; line->tick <= tick; line++) {
            put(&shrinker->trial, line->tick, line->text);
        }
        put(&shrinker->trial, tick, best->lines[best->count - 1].text);
        try_trial(shrinker, &tick);
    }
    if (best->count > 0 && system_is_terminal(stderr) &&
        interval_is_due(&shrinker->progress, system_uptime_ms(), PROGRESS_MS)) {
        fprintf(stderr, "%7" PRId32 " lines, %8" PRId32 " ticks, %7" PRId32 " runs\r",
                best->count + 1, end_of(best), shrinker->runs);
    }
    return kept;
}

// Changes

// The lines from `first` to before `last`, and what to do with them. Zeroed, it changes nothing.
typedef struct Change {
    int32_t first;
    int32_t last;
    bool (*drops)(const struct Change *change, const Line *line); // NULL for none
    const char *kind;                                             // for drops_kind, with its length
    size_t kind_length;
    bool hurries; // the wait before each is at most `longest_wait`
    Tick longest_wait;
} Change;

static Tick wait_before(const Scenario *scenario, int32_t index) {
    return max_i32(0, scenario->lines[index].tick) -
           max_i32(0, index > 0 ? scenario->lines[index - 1].tick : 0);
}

// False too if it would change nothing.
static bool try_change(Shrinker *shrinker, Change change) {
    const Scenario *best = &shrinker->best;
    if (must_stop(shrinker)) {
        return false;
    }
    Tick saved = 0;
    shrinker->trial.count = 0;
    for (int32_t i = 0; i < best->count; i++) {
        const Line *line = &best->lines[i];
        const bool inside = i >= change.first && i < change.last;
        if (inside && change.hurries) {
            saved += max_i32(0, wait_before(best, i) - change.longest_wait);
        }
        if (!inside || i == best->count - 1 || !change.drops || !change.drops(&change, line)) {
            put(&shrinker->trial, line->tick - saved, line->text);
        }
    }
    return (saved > 0 || shrinker->trial.count < best->count) && attempt(shrinker);
}

static bool drops_all(const Change *change, const Line *line) {
    (void)change;
    (void)line;
    return true;
}

static bool drops_kind(const Change *change, const Line *line) {
    return strncmp(line->text, change->kind, change->kind_length) == 0;
}

static bool drops_play(const Change *change, const Line *line) {
    static const char *const lasting[] = {"open", "daily", "again", "level",  "play",
                                          "set",  "rune",  "table", "reload", "expect"};
    (void)change;
    return line->tick != IN_HEADER && !starts_with_any(line->text, lasting, COUNT_OF(lasting));
}

// A round seldom needs more of the earlier ones than that they were opened, which drew their
// seeds. This skips as long a start as it can, in few runs.
static void skip_early_rounds(Shrinker *shrinker) {
    int32_t done = 0;
    for (int32_t size = shrinker->best.count / 2; size > 0; size /= 2) {
        const int32_t rest = shrinker->best.count - done - size;
        if (rest > 0 &&
            try_change(shrinker, (Change){0, done + size, drops_play, .hurries = true})) {
            done = max_i32(0, shrinker->best.count - rest);
        }
    }
}

static void write_start(const Sim *sim, FILE *out) {
    fprintf(out, "mode %s\n", mode_words.names[sim->mode]);
    if (sim_mode(sim)->takes_seed) {
        fprintf(out, "seed %" PRIu64 "\n", random_run_seed(sim->round_seed));
    }
    if (sim_mode(sim)->needs_level) {
        level_write(&sim->level, "level ", out);
    }
    progress_write(&sim->progress, "progress ", out);
}

// Adds to the original the header lines that open the best's round with what it has saved by then.
static bool add_saved_start(Shrinker *shrinker, Tick tick) {
    Scenario *original = &shrinker->original;
    Errors *errors = &shrinker->rejection;
    Playback playback = {0};
    FILE *save = system_open_temporary();
    bool added =
        save && write_scratch(shrinker, &shrinker->best) &&
        playback_open(&playback, shrinker->scratch.text, &shrinker->job->defaults, errors) &&
        playback_play_to(&playback, tick, errors);
    if (added) {
        write_start(playback.run->sim, save);
        added = fseek(save, 0, SEEK_SET) == 0;
    }
    for (char text[FIELD_TEXT_CAPACITY]; added && fgets(text, sizeof text, save);) {
        text[strcspn(text, "\n")] = '\0';
        added = add_line(original, IN_HEADER, "", text);
    }
    playback_close(&playback);
    if (save) {
        fclose(save);
    }
    return added && make_room(shrinker);
}

// `end` at the latest.
static int32_t first_after(const Scenario *scenario, Tick tick) {
    int32_t first = scenario->count - 1;
    while (first > 0 && scenario->lines[first - 1].tick > tick) {
        first--;
    }
    return first;
}

// A header as of `tick`, and the lines from `first` on.
static bool try_from_save(Shrinker *shrinker, Tick tick, int32_t first) {
    static const char *const replaced[] = {"mode", "seed", "level", "progress", "board", "refill"};
    const Scenario *original = &shrinker->original;
    const Scenario *best = &shrinker->best;
    const int32_t first_added = original->count;
    if (!add_saved_start(shrinker, tick)) {
        return false;
    }
    shrinker->trial.count = 0;
    for (int32_t i = first_added; i < original->count; i++) {
        put(&shrinker->trial, IN_HEADER, original->lines[i].text);
    }
    for (const Line *line = best->lines; line < best->lines + best->count; line++) {
        if (line >= best->lines + first) {
            put(&shrinker->trial, line->tick - tick, line->text);
        } else if (line->tick == IN_HEADER &&
                   !starts_with_any(line->text, replaced, COUNT_OF(replaced))) {
            put(&shrinker->trial, IN_HEADER, line->text);
        }
    }
    return attempt(shrinker);
}

// Most failures need nothing from before their own round.
static void start_at_last_round(Shrinker *shrinker) {
    static const char *const openings[] = {"open",  "daily",   "again", "play",
                                           "stage", "pointer", "key",   "next"};
    const Scenario *best = &shrinker->best;
    const Tick tick = shrinker->failure.opened_at;
    if (best->count <= LONG_LINES || tick == 0) {
        return;
    }
    int32_t first = first_after(best, tick);
    while (first > 0 && best->lines[first - 1].tick == tick &&
           !starts_with_any(best->lines[first - 1].text, openings, COUNT_OF(openings))) {
        first--;
    }
    try_from_save(shrinker, tick, first);
}

// In one long game, such as Zen's, each board follows from every swap before it, so none can go.
// This starts from the save instead, as late as it can.
static void resume_from_save(Shrinker *shrinker) {
    const Scenario *best = &shrinker->best;
    for (int32_t back = 2; back < best->count - LONG_LINES; back += 1 + back / 8) {
        const Tick tick = best->lines[best->count - back].tick - 1;
        if (tick <= 0 || must_stop(shrinker) ||
            try_from_save(shrinker, tick, first_after(best, tick))) {
            return;
        }
    }
}

// A kind is a line's first word and any second that is no number, as in "pointer move" or "table
// runes".
static size_t kind_length(const char *text) {
    const size_t first = strcspn(text, " ");
    const bool named = text[first] && lower_case(text[first + 1]) >= 'a';
    return named ? first + 1 + strcspn(text + first + 1, " ") : first;
}

static bool try_without_kind(Shrinker *shrinker, const char *kind, size_t length) {
    return try_change(shrinker, (Change){0, INT32_MAX, drops_kind, kind, .kind_length = length});
}

static void drop_kinds(Shrinker *shrinker) {
    try_without_kind(shrinker, "table ", strlen("table "));
    try_without_kind(shrinker, "set ", strlen("set "));
    for (int32_t i = 0; i < shrinker->best.count && !must_stop(shrinker);) {
        const Line *lines = shrinker->best.lines;
        const size_t length = kind_length(lines[i].text);
        int32_t earlier = i - 1;
        while (earlier >= 0 && strncmp(lines[earlier].text, lines[i].text, length) != 0) {
            earlier--;
        }
        i += earlier >= 0 || !try_without_kind(shrinker, lines[i].text, length);
    }
}

// The first line of the level or the duel whose listing ends before `last`, or else `last`.
static int32_t start_of_listing(const Scenario *scenario, int32_t last) {
    static const char *const endings[] = {"list", "lair"};
    static const char *const level[] = {"level"};
    int32_t first = last;
    if (last > 0 && starts_with_any(scenario->lines[last - 1].text, endings, COUNT_OF(endings))) {
        do {
            first--;
        } while (first > 0 && scenario->lines[first - 1].tick != IN_HEADER &&
                 starts_with_any(scenario->lines[first - 1].text, level, 1));
    }
    return first;
}

// Whole, since any other run of their lines only splices them. They go faster while they can.
static void drop_listed_levels(Shrinker *shrinker) {
    for (int32_t last = shrinker->best.count - 1, together = 1; last > 0;) {
        int32_t first = last;
        for (int32_t i = 0; i < together; i++) {
            first = start_of_listing(&shrinker->best, first);
        }
        if (first < last && try_change(shrinker, (Change){first, last, .drops = drops_all})) {
            last = min_i32(first, shrinker->best.count - 1);
            together *= 2;
        } else {
            last = together > 1 ? last : min_i32(first, last - 1);
            together = 1;
        }
    }
}

// Drops runs of lines, ever shorter, and at last each line alone. They shorten faster while none
// can go.
static bool drop_lines(Shrinker *shrinker) {
    const int32_t at_first = shrinker->best.count;
    drop_listed_levels(shrinker);
    for (int32_t size = divide_up(shrinker->best.count, 2);;) {
        const int32_t before = shrinker->best.count;
        for (int32_t last = before - 1; last > 0;
             last = min_i32(last - size, shrinker->best.count - 1)) {
            try_change(shrinker, (Change){last - size, last, .drops = drops_all});
        }
        if (size == 1) {
            return shrinker->best.count < at_first;
        }
        size = max_i32(1, size / (shrinker->best.count < before ? 2 : 8));
    }
}

// Shortens the waits before those lines together, by no step finer than `finest`.
static void shorten_waits(Shrinker *shrinker, int32_t first, int32_t last, Tick finest) {
    Tick wait = 0;
    for (int32_t i = first; i < last; i++) {
        wait = max_i32(wait, wait_before(&shrinker->best, i));
    }
    if (wait < finest || try_change(shrinker, (Change){first, last, .hurries = true})) {
        return;
    }
    for (Tick too_short = 0; wait - too_short > finest;) {
        const Tick middle = (too_short + wait) / 2;
        if (try_change(shrinker, (Change){first, last, .hurries = true, .longest_wait = middle})) {
            wait = middle;
        } else {
            too_short = middle;
        }
    }
}

// Each run of a long scenario is slow, so only a short one is closed up to the tick.
static void close_up(Shrinker *shrinker) {
    const Tick finest = 1 + shrinker->best.count / 16;
    shorten_waits(shrinker, 0, shrinker->best.count, finest);
    for (int32_t i = 0; i < shrinker->best.count; i++) {
        shorten_waits(shrinker, i, i + 1, finest);
    }
}

static bool shrink(Shrinker *shrinker, const char *path, Errors *errors) {
    const Scenario *original = &shrinker->original;
    memcpy(shrinker->trial.lines, original->lines, (size_t)original->count * sizeof(Line));
    shrinker->trial.count = original->count;
    if (!attempt(shrinker)) {
        errors_report(&shrinker->rejection);
        return error_at(errors, (FileLocation){path, shrinker->failure.line},
                        "this does not fail in the same way as a scenario that ends here");
    }
    start_at_last_round(shrinker);
    skip_early_rounds(shrinker);
    drop_kinds(shrinker);
    resume_from_save(shrinker);
    // A line that was needed may not be once others have gone, or the waits are shorter.
    for (bool dropped = drop_lines(shrinker);;) {
        const Tick before = end_of(&shrinker->best);
        close_up(shrinker);
        if (!dropped && end_of(&shrinker->best) == before) {
            break;
        }
        dropped = drop_lines(shrinker);
    }
    return errors->count == 0;
}

static bool find_failure(Shrinker *shrinker, const char *path, Errors *errors) {
    const FileLocation where = {path, 0};
    if (system_file_info(path).kind == FILE_KIND_OTHER) {
        return error_at(errors, where, "only a plain file can be shrunk");
    }
    return play(shrinker->job, path, &shrinker->failure, errors) &&
           (shrinker->failure.happened ||
            error_at(errors, where, "nothing to shrink: no expect or always line fails"));
}

Status command_shrink(const Job *job) {
    const char *path = job->options->operands[0];
    const char *out = job->options->given[OPTION_RECORD];
    Errors *errors = job->errors;
    Shrinker shrinker = {job, .failure.judge = {see}};
    Draft draft;
    if (!out) {
        error_at(errors, (FileLocation){"gemreel-sim", 0}, "'shrink' needs --record OUT");
        return STATUS_BAD_INPUT;
    }
    if (!options_protect(job->options, path, errors) || !find_failure(&shrinker, path, errors) ||
        !draft_begin(&draft, out, errors)) {
        return STATUS_BAD_INPUT;
    }
    system_catch_quit_signals();
    snprintf(shrinker.scratch.text, sizeof shrinker.scratch.text, "%.4000s.trial",
             draft.temporary.text);
    bool done = read_scenario(&shrinker, path, errors) && shrink(&shrinker, path, errors);
    remove(shrinker.scratch.text);
    if (done) {
        write_scenario(&shrinker.best, draft.file);
        done = draft_commit(&draft, errors);
    } else {
        draft_discard(&draft);
    }
    fputs(system_is_terminal(stderr) ? "\n" : "", stderr);
    if (done) {
        printf("%" PRId32 " lines and %" PRId32 " ticks, from %" PRId32 " ticks%s\n",
               shrinker.best.count + 1, end_of(&shrinker.best), shrinker.failure.tick,
               system_quit_requested() ? "; stopped early, so it may shrink further" : "");
    }
    for (int32_t i = 0; i < shrinker.original.count; i++) {
        free(shrinker.original.lines[i].text);
    }
    free(shrinker.original.lines);
    free(shrinker.best.lines);
    free(shrinker.trial.lines);
    return done ? STATUS_DONE : STATUS_BAD_INPUT;
}
