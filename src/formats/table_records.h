// CSV text as records of cells, through libcsv, with the line numbers that libcsv does not keep.
#pragma once

#include "base/error.h"

// Embed this as the first member of a struct that holds what the reading gathers.
typedef struct RecordReader {
    // `position` counts from 1. The text may be changed, and lasts only as long as the call.
    void (*cell)(struct RecordReader *reader, int32_t position, char *text);
    // After a record's cells, or a blank line; `whole` is false if its quotes were broken.
    void (*end)(struct RecordReader *reader, bool whole);
    FileLocation where; // of the text's first line, and then of the record being read
    bool stop;          // set it to read no further
    int32_t next_line;
} RecordReader;

// With its line break: LF, CRLF or CR.
size_t records_line_length(const char *text);
// Reads until the text ends or the reader stops, and returns the rest, which starts on the line
// that `reader->next_line` then holds. Without `errors`, broken quotes pass in silence.
const char *records_read(const char *text, char separator, RecordReader *reader, Errors *errors);
