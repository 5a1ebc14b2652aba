#include "formats/table_header.h"

#include "base/text.h"
#include "formats/table_records.h"

#include <inttypes.h>
#include <string.h>

enum { HEADER_LINE_LIMIT = 50 };

// One record read with one separator, as if it were the header.
typedef struct Candidate {
    RecordReader reader;
    const TableSpec *spec;
    TableBody body;
    int32_t positions[TABLE_COLUMN_LIMIT];
    int32_t repeats[TABLE_COLUMN_LIMIT]; // a column's second position, or 0
    int32_t found;
} Candidate;

// So that "Play Rate" and "play_rate" are PlayRate, also when the cell wraps between the words.
static void close_gaps(char *text) {
    char *kept = text;
    for (; *text; text++) {
        if (!strchr(" _\r\n", *text)) {
            *kept++ = *text;
        }
    }
    *kept = '\0';
}

static void see_heading(RecordReader *reader, int32_t position, char *text) {
    Candidate *candidate = (Candidate *)reader;
    candidate->body.width = position;
    text = text_trim(text);
    close_gaps(text);
    for (int32_t i = 0; i < candidate->spec->column_count; i++) {
        if (!text_equal(text, candidate->spec->columns[i].name)) {
            continue;
        }
        if (candidate->positions[i]) {
            candidate->repeats[i] = position;
        } else {
            candidate->positions[i] = position;
            candidate->found++;
        }
    }
}

static void end_headings(RecordReader *reader, bool whole) {
    (void)whole;
    reader->stop = true;
}

static bool lacks(const Candidate *candidate, int32_t column) {
    return !candidate->positions[column] && candidate->spec->columns[column].need != NEED_NOTHING;
}

static bool is_complete(const Candidate *candidate) {
    for (int32_t i = 0; i < candidate->spec->column_count; i++) {
        if (lacks(candidate, i)) {
            return false;
        }
    }
    return true;
}

// The first record that names every column, or else the one that names the most.
static Candidate best_candidate(const TableSpec *spec, const char *text, FileLocation start) {
    Candidate best = {.spec = spec};
    for (int32_t line = 0; line < HEADER_LINE_LIMIT && *text; line++) {
        for (const char *separator = ",;\t"; *separator; separator++) {
            Candidate candidate = {
                .reader = {.cell = see_heading,
                           .end = end_headings,
                           .where = {start.file, start.line + line}},
                .spec = spec,
                .body = {.separator = *separator},
            };
            candidate.body.text = records_read(text, *separator, &candidate.reader, NULL);
            candidate.body.line = candidate.reader.next_line;
            if (is_complete(&candidate)) {
                return candidate;
            }
            best = candidate.found > best.found ? candidate : best;
        }
        text += records_line_length(text);
    }
    return best;
}

TableBody table_find_header(Table *table, const char *text, FileLocation start, Errors *errors) {
    const TableSpec *spec = table->spec;
    const Candidate header = best_candidate(spec, text, start);
    table->header = header.found ? header.reader.where : start;
    if (!header.found) {
        error_at(errors, start,
                 "no header: one of the first %d lines must name the columns (%s, %s...)",
                 HEADER_LINE_LIMIT, spec->columns[0].name, spec->columns[1].name);
        return header.body;
    }
    memcpy(table->positions, header.positions, sizeof table->positions);
    for (int32_t i = 0; i < spec->column_count; i++) {
        if (lacks(&header, i)) {
            error_at(errors, table->header, "the column %s is missing", spec->columns[i].name);
        } else if (header.repeats[i]) {
            error_at(errors, table->header, "%s comes again as column %" PRId32,
                     table_label(table, i).text, header.repeats[i]);
        }
    }
    return header.body;
}
