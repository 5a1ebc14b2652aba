#include "formats/table.h"

#include "base/text.h"
#include "formats/table_records.h"
#include "formats/workbook.h"
#include "platform/files.h"
#include "sim/actions/action_tables.h"

#include <csv.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

typedef struct TableBody {
    const char *text; // past the header; NULL when there is none
    int32_t line;     // on which that text starts
    char separator;
    int32_t width; // the header's cells
} TableBody;

_Static_assert(sizeof(ColumnType) == sizeof(int32_t),
               "a word is stored into its enum as an int32_t");

static const char any[] = "Any";

static ColumnLabel table_label(const Table *table, int32_t column, int32_t line) {
    const char *name = table->spec->columns[column].name;
    ColumnLabel label;
    if (!table->is_sheet) {
        snprintf(label.text, sizeof label.text, "%s (column %" PRId32 ")", name,
                 table->positions[column]);
        return label;
    }
    char letters[8] = "";
    char *first = letters + sizeof letters - 1;
    for (int32_t rest = table->positions[column]; rest > 0; rest = (rest - 1) / 26) {
        *--first = (char)('A' + (rest - 1) % 26);
    }
    snprintf(label.text, sizeof label.text, "%s (cell %s%" PRId32 ")", name, first, line);
    return label;
}

static void put(const ColumnSpec *column, RowHead *row, const void *value, size_t size) {
    memcpy((char *)row + column->offset, value, size);
}

static void get(const ColumnSpec *column, const RowHead *row, void *value, size_t size) {
    memcpy(value, (const char *)row + column->offset, size);
}

static void put_number(const ColumnSpec *column, RowHead *row, int32_t number) {
    put(column, row, &number, sizeof number);
}

static void put_text(const ColumnSpec *column, RowHead *row, const char *text) {
    put(column, row, &text, sizeof text);
}

static int32_t cell_number(const ColumnSpec *column, const RowHead *row) {
    int32_t number = 0;
    get(column, row, &number, sizeof number);
    return number;
}

static RowName *cell_name(const ColumnSpec *column, RowHead *row) {
    return (RowName *)((char *)row + column->offset);
}

// What an empty cell stands for.
static void cell_reset(const ColumnSpec *column, RowHead *row) {
    switch (column->type) {
    case COLUMN_FLAG: put(column, row, &(bool){column->initial != 0}, sizeof(bool)); break;
    case COLUMN_FILTER: put_number(column, row, ANY_WORD); break;
    case COLUMN_NAME: *cell_name(column, row) = (RowName){any, ANY_NAME}; break;
    case COLUMN_TEXT: put_text(column, row, ""); break;
    default: put_number(column, row, column->initial); break;
    }
}

// A spreadsheet would run such text as a formula, so it is written after an apostrophe. Text that
// has those apostrophes already gets one more, which makes the reading exact.
static bool looks_like_formula(const char *text) {
    text += strspn(text, "'");
    return *text && strchr("=+-@", *text);
}

// On one line, and without the apostrophe that kept it from being a formula.
static const char *plain_text(char *text) {
    char *kept = text;
    for (const char *at = text; *at; at++) {
        if ((uint8_t)*at >= ' ') {
            *kept++ = *at;
        } else if (kept > text && kept[-1] != ' ') {
            *kept++ = ' ';
        }
    }
    *kept = '\0';
    text = text_trim(text);
    return text[0] == '\'' && looks_like_formula(text) ? text + 1 : text;
}

static bool read_quantity(const ColumnSpec *column, const char *label, const char *text,
                          RowHead *row, FileLocation where, Errors *errors) {
    NumberRule rule = {label, column->type == COLUMN_DECIMAL, column->min, column->max};
    if (column->type == COLUMN_ID || column->type == COLUMN_REFERENCE) {
        rule.min = column->need == NEED_CELL;
        rule.max = INT32_MAX;
    }
    char number[NUMBER_TEXT_CAPACITY];
    if ((rule.decimal || column->percent) && text_ends_with(text, "%") && strlen(text) < 20) {
        snprintf(number, sizeof number, "%.*s", (int)strlen(text) - 1, text);
        const size_t length = strlen(text_trim(number));
        snprintf(number + length, sizeof number - length, "%s", column->percent ? "" : "e-2");
        text = text_to_decimal(number, 0, &(int64_t){0}) ? number : text;
    }
    int32_t value = 0;
    if (!read_int32(text, rule, &value, where, errors)) {
        return false;
    }
    put_number(column, row, value);
    return true;
}

static bool read_flag(const ColumnSpec *column, const char *label, const char *text, RowHead *row,
                      FileLocation where, Errors *errors) {
    // False and true as Excel writes them into CSV in other languages.
    static const char *const names[] = {
        "FALSCH",  "WAHR",  "FAUX",     "VRAI",   "FALSO", "VERDADERO", "FALSO", "VERDADEIRO",
        "FALSO",   "VERO",  "ONWAAR",   "WAAR",   "FAŁSZ", "PRAWDA",    "ЛОЖЬ",  "ИСТИНА",
        "YANLIŞ",  "DOĞRU", "FALSKT",   "SANT",   "FALSK", "SAND",      "USANN", "SANN",
        "EPÄTOSI", "TOSI",  "NEPRAVDA", "PRAVDA", "HAMIS", "IGAZ"};
    int32_t index = 0;
    bool flag = false;
    if (text_to_word(text, &(Words){names, COUNT_OF(names)}, &index)) {
        flag = index % 2 == 1;
    } else if (!text_to_switch(text, &flag)) {
        return error_at(errors, where, "%s must be true or false, not '%.60s'", label, text);
    }
    put(column, row, &flag, sizeof flag);
    return true;
}

static bool read_choice(const ColumnSpec *column, const char *label, const char *text, RowHead *row,
                        FileLocation where, Errors *errors) {
    const bool takes_any = column->type == COLUMN_FILTER;
    int32_t index = ANY_WORD;
    if (!(takes_any && text_equal(text, any)) && !text_to_word(text, column->words, &index)) {
        return error_at(errors, where, "%s must be %s%s, not '%.60s'", label,
                        takes_any ? "Any, " : "", text_from_words(column->words).text, text);
    }
    put_number(column, row, index);
    return true;
}

static bool read_name(const ColumnSpec *column, const char *label, const char *text, RowHead *row,
                      FileLocation where, Errors *errors) {
    if (strlen(text) > TABLE_NAME_LIMIT || strchr(text, ',')) {
        return error_at(errors, where, "%s must be one name of up to %d bytes, not '%.60s'", label,
                        TABLE_NAME_LIMIT, text);
    }
    int32_t known = 0;
    if (column->words && text_to_word(text, column->words, &known)) {
        text = column->words->names[known];
    }
    if (!text_equal(text, any)) {
        *cell_name(column, row) = (RowName){text, name_key(text)};
    }
    return true;
}

// Changes `text`, and the row may point into it afterwards. `label` starts any error.
static bool cell_read(const ColumnSpec *column, const char *label, char *text, RowHead *row,
                      FileLocation where, Errors *errors) {
    const char *plain = plain_text(text);
    if (!plain[0]) {
        return column->need != NEED_CELL || error_at(errors, where, "%s is empty", label);
    }
    if (strlen(plain) > TABLE_TEXT_LIMIT) {
        return error_at(errors, where, "%s is too long: the limit is %d bytes", label,
                        TABLE_TEXT_LIMIT);
    }
    switch (column->type) {
    case COLUMN_FLAG: return read_flag(column, label, plain, row, where, errors);
    case COLUMN_WORD:
    case COLUMN_FILTER: return read_choice(column, label, plain, row, where, errors);
    case COLUMN_NAME: return read_name(column, label, plain, row, where, errors);
    case COLUMN_TEXT: put_text(column, row, plain); return true;
    default: return read_quantity(column, label, plain, row, where, errors);
    }
}

static void write_text(const char *text, TextForm form, FILE *out) {
    char escaped[4 * TABLE_TEXT_LIMIT + 1];
    if (form == TEXT_ESCAPED) {
        utf8_escape(text, escaped, sizeof escaped);
        text = escaped;
    }
    char guarded[sizeof escaped + 1];
    snprintf(guarded, sizeof guarded, "%s%s", looks_like_formula(text) ? "'" : "", text);
    if (strpbrk(guarded, ",;\"")) {
        csv_fwrite(out, guarded, strlen(guarded));
    } else {
        fputs(guarded, out);
    }
}

static void cell_write(const ColumnSpec *column, const RowHead *row, TextForm form, FILE *out) {
    if (column->spell) {
        CellText cell;
        column->spell(row, &cell);
        write_text(cell.text, form, out);
    } else if (column->type == COLUMN_NAME || column->type == COLUMN_TEXT) {
        const char *text = NULL; // a RowName starts with its text
        get(column, row, &text, sizeof text);
        write_text(text, form, out);
    } else if (column->type == COLUMN_FLAG) {
        bool flag = false;
        get(column, row, &flag, sizeof flag);
        fputs(flag ? "true" : "false", out);
    } else if (column->words) {
        const int32_t index = cell_number(column, row);
        fputs(index == ANY_WORD ? any : column->words->names[index], out);
    } else if (column->type != COLUMN_REFERENCE || cell_number(column, row) != 0) {
        const int32_t decimals = column->type == COLUMN_DECIMAL ? MILLI_DECIMALS : 0;
        fputs(text_from_decimal(cell_number(column, row), decimals).text, out);
    }
}

enum { HEADER_LINE_LIMIT = 50 };

// One record read with one separator, as if it were the header.
typedef struct Candidate {
    RecordReader reader;
    const TableSpec *spec;
    TableBody body;
    int32_t positions[TABLE_COLUMN_LIMIT];
    int32_t repeats[TABLE_COLUMN_LIMIT]; // a column's second position, or 0
    ColumnLabel slips[TABLE_COLUMN_LIMIT];
    int32_t found;
} Candidate;

// So that "Play Rate" and "play_rate" are PlayRate, also when the cell wraps between the words.
static void close_gaps(char *text) {
    char *kept = text;
    for (; *text; text++) {
        if (!strchr(" _\t\r\n", *text)) {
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
        return;
    }
    for (int32_t i = 0; i < candidate->spec->column_count; i++) {
        if (!candidate->positions[i] && text_is_near(text, candidate->spec->columns[i].name)) {
            snprintf(candidate->slips[i].text, sizeof(ColumnLabel), "%s", text);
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

// Fills in the table's `header` and `positions`, and reports columns that are missing or repeated.
static TableBody table_find_header(Table *table, const char *text, FileLocation start,
                                   Errors *errors) {
    const TableSpec *spec = table->spec;
    const Candidate header = best_candidate(spec, text, start);
    memcpy(table->slips, header.slips, sizeof table->slips);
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
            error_at(errors, table->header, "the column %s is missing%s%s", spec->columns[i].name,
                     header.slips[i].text[0] ? "; the nearest heading is " : "",
                     header.slips[i].text);
        } else if (header.repeats[i]) {
            error_at(errors, table->header, "%s comes again as column %" PRId32,
                     table_label(table, i, table->header.line).text, header.repeats[i]);
        }
    }
    return header.body;
}

typedef struct Reading {
    RecordReader reader;
    Table *table;
    Errors *errors;
    ColumnLabel labels[TABLE_COLUMN_LIMIT];
    int32_t width; // of the header
    int32_t room;  // for rows
    int32_t records;
    char *free_text;

    // Of the record being read:
    char *cells[TABLE_COLUMN_LIMIT]; // NULL where empty
    bool filled;
    bool comment;
    int32_t overflow; // the position of a cell past the header's last, or 0
} Reading;

static RowHead *table_row(const Table *table, int32_t index) {
    return (RowHead *)((char *)table->rows + (size_t)index * table->spec->row_size);
}

void table_error(const Table *table, const RowHead *row, int32_t column, Errors *errors,
                 const char *format, ...) {
    char cause[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    error_at(errors, (FileLocation){table->header.file, row->line}, "%s %s",
             table_label(table, column, row->line).text, cause);
}

bool table_check_mark(const RowCheck *check, int32_t column, const char *number, int64_t max) {
    int64_t value = 0; // in thousandths, and so also the reading without the mark
    if (!text_could_be_thousands(number) || strchr(number, check->table->decimal_mark) ||
        !text_to_decimal(number, MILLI_DECIMALS, &value) || value > max / MILLI) {
        return true;
    }
    NumberText small = text_from_decimal(value, MILLI_DECIMALS);
    char *mark = strchr(small.text, '.');
    if (mark) {
        *mark = check->table->decimal_mark;
    }
    table_error(check->table, check->row, column, check->errors,
                "has '%.60s', which could be %" PRId64 " or %s: write the one that you mean",
                number, value, small.text);
    return false;
}

// But "#REF!" and its like are a spreadsheet's errors, and must be reported.
static bool is_comment(const char *text) {
    return text[0] == '#' && !(text[1] >= 'A' && text[1] <= 'Z');
}

static void keep_cell(RecordReader *reader, int32_t position, char *text) {
    Reading *reading = (Reading *)reader;
    text = text_trim(text);
    if (!text[0]) {
        return;
    }
    if (position > reading->width) {
        reading->overflow = position;
    }
    for (int32_t i = 0; i < reading->table->spec->column_count; i++) {
        if (reading->table->positions[i] == position) {
            const size_t size = strlen(text) + 1;
            reading->cells[i] = memcpy(reading->free_text, text, size);
            reading->free_text += size;
            reading->filled = true;
            reading->comment |= i == 0 && is_comment(text);
            break;
        }
    }
}

static RowHead *next_row(Reading *reading) {
    Table *table = reading->table;
    if (++reading->records > TABLE_ROW_LIMIT) {
        error_at(reading->errors, reading->reader.where, "too many rows: the limit is %d",
                 TABLE_ROW_LIMIT);
        return NULL;
    }
    if (table->count == reading->room) {
        reading->room = max_i32(64, reading->room * 2);
        void *rows = realloc(table->rows, (size_t)reading->room * table->spec->row_size);
        if (!rows) {
            error_errno(reading->errors, table->header.file, "read it");
            return NULL;
        }
        table->rows = rows;
    }
    return memset(table_row(table, table->count), 0, table->spec->row_size);
}

static void fill_row(Reading *reading, RowHead *row) {
    const Table *table = reading->table;
    RowCheck check = {table, row, reading->cells, 0, reading->errors};
    row->line = reading->reader.where.line;
    for (int32_t i = 0; i < table->spec->column_count; i++) {
        const ColumnSpec *column = &table->spec->columns[i];
        char empty[] = "";
        char *text = reading->cells[i] ? reading->cells[i] : empty;
        cell_reset(column, row);
        if (table->is_sheet) {
            reading->labels[i] = table_label(table, i, row->line);
        }
        if (table->is_sheet && text[0] == SHEET_FAULT) {
            table_error(table, row, i, reading->errors, "%.200s", text + 1);
            continue;
        }
        bool valid = table->positions[i] ? cell_read(column, reading->labels[i].text, text, row,
                                                     reading->reader.where, reading->errors)
                                         : column->need == NEED_NOTHING;
        valid = valid && (!column->large || table_check_mark(&check, i, text, column->max));
        check.valid |= (uint32_t)valid << i;
    }
    if (table->spec->check_row) {
        table->spec->check_row(&check);
    }
}

static void add_row(Reading *reading) {
    RowHead *row = next_row(reading);
    if (!row) {
        reading->reader.stop = true;
        return;
    }
    if (reading->overflow) {
        error_at(reading->errors, reading->reader.where,
                 "column %" PRId32 " is past the header's last; a cell that holds the separator "
                 "needs quotes",
                 reading->overflow);
    }
    fill_row(reading, row);
    reading->table->count += row->id != 0;
}

static void end_record(RecordReader *reader, bool whole) {
    Reading *reading = (Reading *)reader;
    if (whole && reading->filled && !reading->comment) {
        add_row(reading);
    }
    memset(reading->cells, 0, sizeof reading->cells);
    reading->filled = false;
    reading->comment = false;
    reading->overflow = 0;
}

typedef struct MarkCount {
    RecordReader reader;
    const Table *table;
    int32_t records;
    int32_t comma_lead; // over the point
} MarkCount;

static void count_mark(RecordReader *reader, int32_t position, char *text) {
    MarkCount *count = (MarkCount *)reader;
    const TableSpec *spec = count->table->spec;
    text = text_trim(text);
    for (int32_t i = 0; i < spec->column_count; i++) {
        if (count->table->positions[i] == position && spec->columns[i].type == COLUMN_DECIMAL &&
            !text_could_be_thousands(text)) {
            count->comma_lead += (strchr(text, ',') != NULL) - (strchr(text, '.') != NULL);
        }
    }
}

static void count_record(RecordReader *reader, bool whole) {
    enum { ENOUGH_TO_TELL = 500 };
    (void)whole;
    reader->stop = ++((MarkCount *)reader)->records == ENOUGH_TO_TELL;
}

// Spreadsheets part cells with semicolons where the comma is taken.
static char find_decimal_mark(const Table *table, TableBody body) {
    MarkCount count = {{.cell = count_mark, .end = count_record}, .table = table};
    records_read(body.text, body.separator, &count.reader, NULL);
    return count.comma_lead > 0 || (count.comma_lead == 0 && body.separator == ';') ? ',' : '.';
}

static void read_rows(Table *table, TableBody body, Errors *errors) {
    table->texts =
        malloc(strlen(body.text) + 1); // each cell's NUL takes the place of its separator
    if (!table->texts) {
        error_errno(errors, table->header.file, "read it");
        return;
    }
    Reading reading = {
        .reader = {.cell = keep_cell, .end = end_record, .where = {table->header.file, body.line}},
        .table = table,
        .errors = errors,
        .width = table->is_sheet ? INT32_MAX : body.width, // a sheet's cells cannot spill over
        .free_text = table->texts,
    };
    for (int32_t i = 0; i < table->spec->column_count; i++) {
        reading.labels[i] = table_label(table, i, 0);
    }
    records_read(body.text, body.separator, &reading.reader, errors);
}

static int compare_rows(const void *a, const void *b) {
    const RowHead *first = a;
    const RowHead *second = b;
    return first->id != second->id ? first->id - second->id : first->line - second->line;
}

static void sort_rows(const Table *table, Errors *errors) {
    qsort(table->rows, (size_t)table->count, table->spec->row_size, compare_rows);
    const RowHead *first = table_row(table, 0);
    for (int32_t i = 1; i < table->count; i++) {
        const RowHead *row = table_row(table, i);
        if (row->id == first->id) {
            table_error(table, row, 0, errors, "%" PRId32 " is a duplicate of line %" PRId32,
                        row->id, first->line);
        } else {
            first = row;
        }
    }
}

// A name is the same in any letter case, so each takes its spelling from the lowest id.
static void unify_names(const Table *table, const ColumnSpec *column, Errors *errors) {
    Lookup firsts;
    if (!lookup_create(&firsts, table->count)) {
        error_errno(errors, table->header.file, "read it");
        return;
    }
    for (int32_t i = 0; i < table->count; i++) {
        RowName *name = cell_name(column, table_row(table, i));
        const int32_t first = lookup_find(&firsts, name->key);
        if (first == NO_ROW) {
            lookup_put(&firsts, name->key, i);
        } else {
            *name = *cell_name(column, table_row(table, first));
        }
    }
    lookup_destroy(&firsts);
}

static void read_text(Table *table, const char *text, FileLocation start, Errors *errors) {
    const TableSpec *spec = table->spec;
    const TableBody body = table_find_header(table, text, start, errors);
    if (body.text) {
        table->decimal_mark = find_decimal_mark(table, body);
        read_rows(table, body, errors);
    }
    if (table->count == 0) {
        return;
    }
    sort_rows(table, errors);
    for (int32_t i = 0; i < spec->column_count; i++) {
        if (spec->columns[i].type == COLUMN_NAME) {
            unify_names(table, &spec->columns[i], errors);
        }
    }
}

void table_read(Table *table, const TableSpec *spec, const char *text, FileLocation start,
                Errors *errors) {
    *table = (Table){.spec = spec};
    read_text(table, text, start, errors);
}

void table_read_sheet(Table *table, const TableSpec *spec, const char *text, FileLocation start,
                      Errors *errors) {
    *table = (Table){.spec = spec, .is_sheet = true};
    read_text(table, text, start, errors);
}

bool table_has_header(const TableSpec *spec, const char *text) {
    const Candidate header = best_candidate(spec, text, (FileLocation){"", 1});
    return is_complete(&header);
}

void table_free(Table *table) {
    free(table->rows);
    free(table->texts);
    *table = (Table){0};
}

void table_check_references(const Table *table, int32_t column, const Table *target,
                            Errors *errors) {
    if (!target->positions[0]) {
        return; // its ids could not be read, which is reported already
    }
    for (int32_t i = 0; i < table->count; i++) {
        const RowHead *row = table_row(table, i);
        const int32_t id = cell_number(&table->spec->columns[column], row);
        if (id != 0 && !row_find(target->rows, target->count, target->spec->row_size, id)) {
            table_error(table, row, column, errors, "refers to %" PRId32 ", which is no %s in %s",
                        id, target->spec->columns[0].name, path_name(target->header.file));
        }
    }
}

static bool is_written(const Table *table, int32_t column) {
    return !table->spec->columns[column].extra || table->positions[column] > 0;
}

void table_write(const Table *table, const char *prefix, TextForm form, FILE *out) {
    const TableSpec *spec = table->spec;
    for (int32_t i = 0; i < spec->column_count; i++) {
        if (is_written(table, i)) {
            fprintf(out, "%s%s", i ? "," : prefix, spec->columns[i].name);
        }
    }
    fputc('\n', out);
    for (int32_t row = 0; row < table->count; row++) {
        for (int32_t i = 0; i < spec->column_count; i++) {
            if (is_written(table, i)) {
                fputs(i ? "," : prefix, out);
                cell_write(&spec->columns[i], table_row(table, row), form, out);
            }
        }
        fputc('\n', out);
    }
}
