#include "formats/table_cell.h"

#include "base/text.h"

#include <csv.h>
#include <string.h>

_Static_assert(sizeof(ColumnType) == sizeof(int32_t),
               "a word is stored into its enum as an int32_t");

static const char any[] = "Any";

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

int32_t cell_number(const ColumnSpec *column, const RowHead *row) {
    int32_t number = 0;
    get(column, row, &number, sizeof number);
    return number;
}

RowName *cell_name(const ColumnSpec *column, RowHead *row) {
    return (RowName *)((char *)row + column->offset);
}

void cell_reset(const ColumnSpec *column, RowHead *row) {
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
    int64_t value = 0;
    if (!read_number(text, rule, &value, where, errors)) {
        return false;
    }
    put_number(column, row, (int32_t)value);
    return true;
}

static bool read_flag(const ColumnSpec *column, const char *label, const char *text, RowHead *row,
                      FileLocation where, Errors *errors) {
    bool flag = false;
    if (!text_to_switch(text, &flag)) {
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

bool cell_read(const ColumnSpec *column, const char *label, char *text, RowHead *row,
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

static void write_spelled(const ColumnSpec *column, const RowHead *row, TextForm form, FILE *out) {
    CellText cell;
    column->spell(row, &cell);
    write_text(cell.text, form, out);
}

void cell_write(const ColumnSpec *column, const RowHead *row, TextForm form, FILE *out) {
    if (column->spell) {
        write_spelled(column, row, form, out);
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
