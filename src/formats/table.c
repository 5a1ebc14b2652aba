#include "formats/table.h"

#include "base/text.h"
#include "formats/table_cell.h"
#include "formats/table_header.h"
#include "formats/table_records.h"
#include "platform/files.h"
#include "sim/actions/action_tables.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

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

ColumnLabel table_label(const Table *table, int32_t column) {
    ColumnLabel label;
    snprintf(label.text, sizeof label.text, "%s (column %" PRId32 ")",
             table->spec->columns[column].name, table->positions[column]);
    return label;
}

void table_error(const Table *table, const RowHead *row, int32_t column, Errors *errors,
                 const char *format, ...) {
    char cause[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    error_at(errors, (FileLocation){table->header.file, row->line}, "%s %s",
             table_label(table, column).text, cause);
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
        bool sound = table->positions[i] ? cell_read(column, reading->labels[i].text, text, row,
                                                     reading->reader.where, reading->errors)
                                         : column->need == NEED_NOTHING;
        sound = sound && (!column->large || table_check_mark(&check, i, text, column->max));
        check.sound |= (uint32_t)sound << i;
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
        .width = body.width,
        .free_text = table->texts,
    };
    for (int32_t i = 0; i < table->spec->column_count; i++) {
        reading.labels[i] = table_label(table, i);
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

void table_read(Table *table, const TableSpec *spec, const char *text, FileLocation start,
                Errors *errors) {
    *table = (Table){.spec = spec};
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

void table_write(const Table *table, const char *prefix, TextForm form, FILE *out) {
    const TableSpec *spec = table->spec;
    for (int32_t i = 0; i < spec->column_count; i++) {
        fprintf(out, "%s%s", i ? "," : prefix, spec->columns[i].name);
    }
    fputc('\n', out);
    for (int32_t row = 0; row < table->count; row++) {
        for (int32_t i = 0; i < spec->column_count; i++) {
            fputs(i ? "," : prefix, out);
            cell_write(&spec->columns[i], table_row(table, row), form, out);
        }
        fputc('\n', out);
    }
}
