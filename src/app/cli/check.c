// The check subcommand, and what it says on standard error to explain a failure.
#include "app/cli/commands.h"
#include "app/cli/junit.h"
#include "app/run/playback.h"
#include "base/text.h"
#include "formats/replay_text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { GRID_SIDE = BOARD_SIDE_MAX + 1, CELL_CAPACITY = 12 };

typedef struct TextGrid {
    char cells[GRID_SIDE][GRID_SIDE][CELL_CAPACITY];
    int32_t rows;
    int32_t columns;
    int32_t widest;
} TextGrid;

// A rune grid has commas between its cells. A board has none: a cell is a letter and any mark.
static void split_grid(const char *text, TextGrid *grid) {
    const bool has_commas = strchr(text, ',') != NULL;
    *grid = (TextGrid){.rows = 1};
    for (int32_t column = 0; *text && grid->rows <= GRID_SIDE;) {
        const size_t length = has_commas ? strcspn(text, ",/")
                                         : (*text != '/') + strspn(text + (*text != '/'), "-|*");
        if (column < GRID_SIDE) {
            char *cell = grid->cells[grid->rows - 1][column++];
            char raw[CELL_CAPACITY];
            snprintf(raw, sizeof raw, "%.*s", (int)length, text);
            utf8_escape(raw, cell, CELL_CAPACITY);
            grid->columns = max_i32(grid->columns, column);
            grid->widest = max_i32(grid->widest, (int32_t)strlen(cell));
        }
        text += length;
        if (*text == '/') {
            column = 0;
            grid->rows++;
        }
        text += *text == '/' || *text == ',';
    }
    grid->rows = min_i32(grid->rows, GRID_SIDE);
}

// Two boards or rune grids side by side, with the cells that differ in brackets. Prints nothing for
// values that are not grids.
static void explain_grids(const char *wanted, const char *found) {
    if (!strchr(wanted, '/') || !strchr(found, '/')) {
        return;
    }
    TextGrid grids[2];
    split_grid(wanted, &grids[0]);
    split_grid(found, &grids[1]);
    const int32_t columns = max_i32(grids[0].columns, grids[1].columns);
    const int width = max_i32(grids[0].widest, grids[1].widest);
    fprintf(stderr, "       %-*s     found\n", (width + 2) * columns - 1, "wanted");
    for (int32_t row = 0; row < max_i32(grids[0].rows, grids[1].rows); row++) {
        fprintf(stderr, "  %2" PRId32 "  ", row);
        for (int32_t i = 0; i < 2 * columns; i++) {
            const int32_t column = i % columns;
            const bool same = text_equal(grids[0].cells[row][column], grids[1].cells[row][column]);
            fprintf(stderr, "%s%c%-*s%c", i == columns ? "    " : "", same ? ' ' : '[', width,
                    grids[i / columns].cells[row][column], same ? ' ' : ']');
        }
        fputc('\n', stderr);
    }
}

// To standard error, and to the file's case in the report.
static void report(const Job *job, TestCase *test) {
    test_case_add(test, job->errors->text);
    errors_report(job->errors);
}

typedef struct RecordedField {
    FieldPath path;
    StateValue value;
} RecordedField;

typedef struct Recorded {
    RecordedField fields[STATE_FIELD_CAPACITY];
    int32_t count;
} Recorded;

static void remember(Recorded *recorded, const char *path, const char *value) {
    int32_t index = 0;
    while (index < recorded->count && strcmp(recorded->fields[index].path.text, path) != 0) {
        index++;
    }
    if (index < STATE_FIELD_CAPACITY) {
        RecordedField *field = &recorded->fields[index];
        snprintf(field->path.text, sizeof field->path.text, "%s", path);
        snprintf(field->value.text, sizeof field->value.text, "%s", value);
        recorded->count = max_i32(recorded->count, index + 1);
    }
}

// Reads the file again up to that line, so that a check that passes spends nothing on checkpoints.
static void gather_checkpoints(const Job *job, FileLocation until, Recorded *recorded) {
    Errors ignored = {0};
    const bool rereadable = system_file_info(until.file).kind == FILE_KIND_PLAIN;
    ReplayReader *reader = rereadable ? replay_open(until.file, &job->defaults, &ignored) : NULL;
    Entry entry;
    while (reader && replay_next(reader, &entry, &ignored) && !entry_is_last(&entry) &&
           entry.where.line < until.line) {
        const char *path = NULL;
        const char *value = NULL;
        while (entry.kind == ENTRY_CHECKPOINT &&
               checkpoint_take_field(&entry.text, &path, &value)) {
            remember(recorded, path, value);
        }
    }
    replay_close(reader);
}

static void explain_fields(const Job *job, TestCase *test, const Sim *sim, FileLocation where,
                           const Recorded *recorded) {
    int32_t differing = 0;
    for (int32_t i = 0; i < recorded->count; i++) {
        const RecordedField *field = &recorded->fields[i];
        StateValue found;
        const bool known = state_find(sim, field->path.text, &found);
        if (!known || !checkpoint_agrees(field->value.text, found.text)) {
            differing++;
            error_at(job->errors, where, "%s: wanted %.400s, found %.400s", field->path.text,
                     field->value.text, known ? found.text : "no such field");
            report(job, test);
            explain_grids(field->value.text, known ? found.text : "");
        }
    }
    if (differing == 0) {
        fprintf(stderr, "  %s\n",
                recorded->count
                    ? "Every field agrees with the checkpoints, so the hash itself is wrong."
                    : "The file has no checkpoints to tell which fields differ.");
    }
}

// `last_good` is below 0 if no hash before this one was right.
static void explain_hash(const Job *job, TestCase *test, const ReplayHeader *header, const Sim *sim,
                         const Entry *entry, Tick last_good) {
    char cause[160] = "desync";
    if (header->rules_line.length > 0 && header->rules != RULES_VERSION) {
        snprintf(cause, sizeof cause,
                 "made under other rules (version %" PRId32 "; this is version %d, and "
                 "'gemreel-sim update' rewrites the hashes)",
                 header->rules, RULES_VERSION);
    }
    error_at(job->errors, entry->where,
             "%s: last good tick %s, first bad tick %" PRId32 ", hash wanted %016" PRIx64
             ", found %016" PRIx64,
             cause, last_good < 0 ? "none" : text_from_fixed(last_good, 0).text, entry->tick,
             entry->hash, sim_hash(sim));
    report(job, test);

    Recorded *recorded = calloc(1, sizeof *recorded);
    if (recorded) {
        gather_checkpoints(job, entry->where, recorded);
        explain_fields(job, test, sim, entry->where, recorded);
        free(recorded);
    }
}

static void print_argument(const char *option, const char *text) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./:,@";
    if (!text) {
        return;
    }
    Path shown;
    utf8_escape(text, shown.text, sizeof shown.text);
    text = shown.text;
    const char *quote = text[strspn(text, plain)] ? "'" : "";
    fprintf(stderr, "%s %s", option, quote);
    for (; *text; text++) {
        fputs(*text == '\'' ? "'\\''" : (char[]){*text, '\0'}, stderr);
    }
    fputs(quote, stderr);
}

// The command that opens the viewer at that tick, ready to paste into a shell.
static void explain_how_to_watch(const Options *options, const char *path, Tick tick) {
    fputs("  To watch it: gemreel", stderr);
    print_argument(" --replay", path);
    fprintf(stderr, " --at %" PRId32, tick);
    print_argument(" --config", options->given[OPTION_CONFIG]);
    print_argument(" --tables", options->given[OPTION_TABLES]);
    print_argument(" --mod", options->given[OPTION_MOD]);
    fputc('\n', stderr);
}

// After this many, more failures in one file say nothing new.
enum { EXPLAINED_LIMIT = 20 };

typedef struct Checker {
    Judge judge;
    const Job *job;
    TestCase *test;
    const Playback *playback;
    int32_t checks;
    int32_t failures;
    Tick first_failure;
} Checker;

// Whether this one is to be explained.
static bool count_failure(Checker *checker, Tick tick) {
    checker->first_failure = checker->failures == 0 ? tick : checker->first_failure;
    return checker->failures++ < EXPLAINED_LIMIT;
}

static bool judge_expect(Checker *checker, const Sim *sim, const Entry *entry, Errors *errors) {
    StateValue found;
    const Finding finding = state_judge(sim, entry, &found, errors);
    if (finding == FINDING_FAILS && count_failure(checker, entry->tick)) {
        state_note_failure(entry, &found, errors);
        report(checker->job, checker->test);
        explain_grids(expectation_value(entry->text), found.text);
    }
    return finding != FINDING_BAD_LINE;
}

// Once one hash differs all the later ones do, so only the first is reported.
static void judge_hash(Checker *checker, const Sim *sim, const Entry *entry) {
    const Playback *playback = checker->playback;
    if (playback->desync.found && playback->desync.where.line == entry->where.line) {
        count_failure(checker, entry->tick);
        explain_hash(checker->job, checker->test, &playback->reader->header, sim, entry,
                     playback->desync.last_good);
    }
}

static bool see(Judge *judge, const Runner *run, const Entry *entry, Errors *errors) {
    Checker *checker = (Checker *)judge;
    checker->checks += entry->kind == ENTRY_EXPECT || entry->kind == ENTRY_HASH;
    if (entry->kind == ENTRY_HASH) {
        judge_hash(checker, run->sim, entry);
    }
    return entry->kind != ENTRY_EXPECT || judge_expect(checker, run->sim, entry, errors);
}

static Status check_file(const Job *job, const char *path, TestCase *test) {
    Playback playback;
    Checker checker = {{see}, job, test, .playback = &playback};
    if (playback_open(&playback, path, &job->defaults, job->errors)) {
        playback.judge = &checker.judge;
        checker.checks = playback.reader->header.always_count;
        if (playback_play_to(&playback, LAST_TICK, job->errors)) {
            playback_note_cut(&playback, job->errors);
        }
        if (job->errors->count == 0 && checker.checks == 0) {
            error_at(job->errors, playback.next.where,
                     "nothing to check: there is no expect, always or hash line");
        }
    }
    playback_close(&playback);
    const bool bad_input = job->errors->count > 0;
    if (checker.failures > EXPLAINED_LIMIT) {
        error_at(job->errors, (FileLocation){path, 0}, "and %" PRId32 " more failures",
                 checker.failures - EXPLAINED_LIMIT);
    }
    report(job, test);
    if (checker.failures > 0 && !bad_input) {
        explain_how_to_watch(job->options, path, checker.first_failure);
    }
    return bad_input ? STATUS_BAD_INPUT : checker.failures > 0 ? STATUS_CHECK_FAILED : STATUS_DONE;
}

static void check_path(const Job *job, const char *path, TestSuite *suite) {
    PathList files;
    if (!paths_find(path, ".replay", &files, job->errors)) {
        TestCase test = {.status = STATUS_BAD_INPUT};
        report(job, &test);
        utf8_print_line("FAIL ", path, stdout);
        test_suite_add(suite, path, &test);
    }
    for (int32_t i = 0; i < files.count; i++) {
        TestCase test = {.ms = system_uptime_ms()};
        test.status = check_file(job, files.items[i], &test);
        test.ms = system_uptime_ms() - test.ms;
        utf8_print_line(test.status == STATUS_DONE ? "ok   " : "FAIL ", files.items[i], stdout);
        test_suite_add(suite, files.items[i], &test);
    }
    paths_free(&files);
}

// With the report's name left out, the first replay would be taken for it.
static bool spares_replays(const Options *options, Errors *errors) {
    const char *junit = options->given[OPTION_JUNIT];
    bool spares = !junit || !text_ends_with(junit, ".replay") ||
                  error_at(errors, (FileLocation){junit, 0}, "--junit would write over a replay");
    for (int32_t i = 0; spares && i < options->operand_count; i++) {
        spares = options_protect(options, options->operands[i], errors);
    }
    return spares;
}

Status command_check(const Job *job) {
    const Options *options = job->options;
    TestSuite suite;
    if (!spares_replays(options, job->errors) ||
        !test_suite_open(&suite, options->given[OPTION_JUNIT], job->errors)) {
        return STATUS_BAD_INPUT;
    }
    for (int32_t i = 0; i < options->operand_count; i++) {
        check_path(job, options->operands[i], &suite);
    }
    const int32_t *counts = suite.counts;
    printf("%" PRId32 " passed, %" PRId32 " failed\n", counts[STATUS_DONE],
           counts[STATUS_CHECK_FAILED] + counts[STATUS_BAD_INPUT]);
    if (!test_suite_close(&suite, job->errors) || counts[STATUS_BAD_INPUT] > 0) {
        return STATUS_BAD_INPUT;
    }
    return counts[STATUS_CHECK_FAILED] > 0 ? STATUS_CHECK_FAILED : STATUS_DONE;
}
