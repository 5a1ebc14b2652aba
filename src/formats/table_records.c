#include "formats/table_records.h"

#include <csv.h>
#include <inttypes.h>
#include <string.h>

typedef struct Parsing {
    struct csv_parser parser;
    RecordReader *reader;
    int32_t cells; // of this record, so far
    bool in_record;
} Parsing;

size_t records_line_length(const char *text) {
    const size_t length = strcspn(text, "\r\n");
    if (text[length] == '\r' && text[length + 1] == '\n') {
        return length + 2;
    }
    return text[length] ? length + 1 : length;
}

static void take_cell(void *text, size_t size, void *data) {
    (void)size;
    Parsing *parsing = data;
    parsing->reader->cell(parsing->reader, ++parsing->cells, text);
}

static void end_record(Parsing *parsing, bool whole) {
    parsing->reader->end(parsing->reader, whole);
    parsing->cells = 0;
    parsing->in_record = false;
}

static void take_line_break(int terminator, void *data) {
    (void)terminator;
    end_record(data, true);
}

static void open_parser(Parsing *parsing, char separator) {
    // Reporting every line break, blank lines' too, shows on which line the next record starts.
    csv_init(&parsing->parser, CSV_STRICT | CSV_STRICT_FINI | CSV_APPEND_NULL | CSV_REPALL_NL);
    csv_set_delim(&parsing->parser, (unsigned char)separator);
    csv_set_blk_size(&parsing->parser, 16384);
}

static void give_up_record(Parsing *parsing, const char *cause, Errors *errors) {
    const int error = csv_error(&parsing->parser);
    if (errors) {
        error_at(errors, parsing->reader->where, "column %" PRId32 " %s", parsing->cells + 1,
                 error == CSV_EPARSE ? cause : "does not fit in memory");
    }
    end_record(parsing, false);
}

const char *records_read(const char *text, char separator, RecordReader *reader, Errors *errors) {
    Parsing parsing = {.reader = reader};
    open_parser(&parsing, separator);
    for (reader->next_line = reader->where.line; *text && !reader->stop; reader->next_line++) {
        if (!parsing.in_record) {
            reader->where.line = reader->next_line;
            parsing.in_record = true;
        }
        const size_t length = records_line_length(text);
        if (csv_parse(&parsing.parser, text, length, take_cell, take_line_break, &parsing) !=
            length) {
            give_up_record(&parsing, "has a stray quote: put the cell in quotes, and write \"\"",
                           errors);
            csv_free(&parsing.parser);
            open_parser(&parsing, separator);
        }
        text += length;
    }
    if (!reader->stop && csv_fini(&parsing.parser, take_cell, take_line_break, &parsing) != 0) {
        give_up_record(&parsing, "has a quote that is never closed", errors);
    }
    csv_free(&parsing.parser);
    return text;
}
