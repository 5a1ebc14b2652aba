#include "app/cli/explain.h"

#include "app/run/state.h"
#include "base/text.h"
#include "formats/replay/checkpoint.h"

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

void explain_grids(const char *wanted, const char *found) {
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

static void explain_fields(const Job *job, const Sim *sim, FileLocation where,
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
            errors_report(job->errors);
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

void explain_hash(const Job *job, const ReplayHeader *header, const Sim *sim, const Entry *entry,
                  Tick last_good) {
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
    errors_report(job->errors);

    Recorded *recorded = calloc(1, sizeof *recorded);
    if (recorded) {
        gather_checkpoints(job, entry->where, recorded);
        explain_fields(job, sim, entry->where, recorded);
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

void explain_how_to_watch(const Options *options, const char *path, Tick tick) {
    fputs("  To watch it: gemreel", stderr);
    print_argument(" --replay", path);
    fprintf(stderr, " --at %" PRId32, tick);
    print_argument(" --config", options->given[OPTION_CONFIG]);
    print_argument(" --tables", options->given[OPTION_TABLES]);
    fputc('\n', stderr);
}
