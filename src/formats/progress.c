#include "formats/progress.h"

#include "base/text.h"
#include "sim/runes/kit.h"
#include "sim/runes/shape.h"

#include <inttypes.h>

enum { COLOURS_MIN = 4, RUNE_CELL_MAX = SHAPE_SIDE_MAX - 1, MOVES_MAX = 1000000000 };
// Far enough below the top of an int64_t that no game can carry it over.
static const int64_t SCORE_MAX = INT64_C(1000000000000000);

typedef enum Entry { ENTRY_ZEN, ENTRY_RUNE, ENTRY_RUNG, ENTRY_DUE } Entry;
static const char *const entry_names[] = {"zen", "rune", "rung", "due"};
static const char *const due_names[] = {"board_lesson", "duel_lesson", "rune_gift"};

typedef struct Line {
    char *rest;
    FileLocation where;
    Errors *errors;
} Line;

static bool take_number(Line *line, const char *name, int32_t min, int32_t max, int32_t *value) {
    int64_t number = 0;
    const bool read = read_number(text_next_word(&line->rest), (NumberRule){name, false, min, max},
                                  &number, line->where, line->errors);
    *value = read ? (int32_t)number : 0;
    return read;
}

static bool at_end(const Line *line) {
    return !*line->rest ||
           error_at(line->errors, line->where, "unexpected '%.60s' at the end", line->rest);
}

static bool read_zen(Progress *progress, Line *line) {
    ZenGame zen = {0};
    const char *flaw = gem_grid_from_text(text_next_word(&line->rest), &zen.grid);
    if (flaw || progress->zen.grid.rows) {
        return error_at(line->errors, line->where, "the Zen game: %s", flaw ? flaw : "given twice");
    }
    const bool read =
        take_number(line, "colours", COLOURS_MIN, COLOUR_COUNT, &zen.colours) &&
        read_number(text_next_word(&line->rest), (NumberRule){"the score", false, 0, SCORE_MAX},
                    &zen.score, line->where, line->errors) &&
        take_number(line, "moves", 0, MOVES_MAX, &zen.moves) &&
        (text_to_hex(text_next_word(&line->rest), &zen.random.state) ||
         error_at(line->errors, line->where,
                  "the generator must be up to 16 hexadecimal digits")) &&
        at_end(line);
    if (read) {
        progress->zen = zen;
    }
    return read;
}

static bool read_rune(Progress *progress, Line *line) {
    OwnedRune rune = {0};
    if (!take_number(line, "a rune's id", 1, INT32_MAX, &rune.id)) {
        return false;
    }
    rune.placed = *line->rest != '\0';
    if (rune.placed &&
        !(take_number(line, "the row", 0, RUNE_CELL_MAX, &rune.cell.row) &&
          take_number(line, "the column", 0, RUNE_CELL_MAX, &rune.cell.column) &&
          take_number(line, "turns", 0, QUARTER_TURNS - 1, &rune.turns) && at_end(line))) {
        return false;
    }
    if (rune_kit_find(&progress->runes, rune.id)) {
        return error_at(line->errors, line->where, "rune %" PRId32 " is given twice", rune.id);
    }
    return rune_kit_add(&progress->runes, rune) ||
           error_at(line->errors, line->where, "too many runes: the limit is %d", RUNE_LIMIT);
}

static bool read_rung(Progress *progress, Line *line) {
    int32_t rung = 0;
    const bool read = take_number(line, "rung", 0, RUNG_LIMIT, &rung) && at_end(line);
    progress->rung = read ? rung : progress->rung;
    return read;
}

static bool read_due(Progress *progress, Line *line) {
    bool *const flags[] = {&progress->board_lesson_due, &progress->duel_lesson_due,
                           &progress->rune_gift_due};
    int32_t index = 0;
    const bool read =
        read_word(text_next_word(&line->rest), "due", &(Words){due_names, COUNT_OF(due_names)},
                  &index, line->where, line->errors) &&
        at_end(line);
    *flags[index] |= read;
    return read;
}

bool progress_read_line(Progress *progress, char *line, FileLocation where, Errors *errors) {
    static bool (*const readers[])(Progress *, Line *) = {[ENTRY_ZEN] = read_zen,
                                                          [ENTRY_RUNE] = read_rune,
                                                          [ENTRY_RUNG] = read_rung,
                                                          [ENTRY_DUE] = read_due};
    int32_t entry = 0;
    return read_word(text_next_word(&line), "progress",
                     &(Words){entry_names, COUNT_OF(entry_names)}, &entry, where, errors) &&
           readers[entry](progress, &(Line){line, where, errors});
}

static void write_zen(const ZenGame *zen, const char *prefix, FILE *out) {
    char cells[GRID_TEXT_CAPACITY];
    gem_grid_to_text(&zen->grid, cells);
    fprintf(out, "%szen %s %" PRId32 " %" PRId64 " %" PRId32 " %016" PRIx64 "\n", prefix, cells,
            zen->colours, zen->score, zen->moves, zen->random.state);
}

static void write_rune(const OwnedRune *rune, const char *prefix, FILE *out) {
    fprintf(out, "%srune %" PRId32, prefix, rune->id);
    if (rune->placed) {
        fprintf(out, " %" PRId32 " %" PRId32 " %" PRId32, rune->cell.row, rune->cell.column,
                rune->turns);
    }
    fputc('\n', out);
}

void progress_write(const Progress *progress, const char *prefix, FILE *out) {
    if (progress->zen.grid.rows) {
        write_zen(&progress->zen, prefix, out);
    }
    if (progress->rung) {
        fprintf(out, "%srung %" PRId32 "\n", prefix, progress->rung);
    }
    for (int32_t i = 0; i < progress->runes.count; i++) {
        write_rune(&progress->runes.owned[i], prefix, out);
    }
    const bool flags[] = {progress->board_lesson_due, progress->duel_lesson_due,
                          progress->rune_gift_due};
    for (int32_t i = 0; i < COUNT_OF(flags); i++) {
        if (flags[i]) {
            fprintf(out, "%sdue %s\n", prefix, due_names[i]);
        }
    }
}
