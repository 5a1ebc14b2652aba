// CSV text as records of cells, through libcsv, with the line numbers that libcsv does not keep.
#ifndef FORMATS_TABLE_RECORDS_H
#define FORMATS_TABLE_RECORDS_H

#include "formats/fault.h"

// Embed this as the first member of a struct that holds what the reading gathers.
typedef struct RecordReader {
    // `position` counts from 1. The text may be changed, and lasts only as long as the call.
    void (*cell)(struct RecordReader *reader, int32_t position, char *text);
    // After a record's cells; `whole` is false if its quotes were broken. May be NULL.
    void (*end)(struct RecordReader *reader, bool whole);
    Place place; // of the text's first line, and then of the record being read
    bool stop;   // set it to read no further
} RecordReader;

// With its line break: LF, CRLF or CR.
size_t records_line_length(const char *text);
// `size` ends at the end of a line. Without `faults`, broken quotes pass in silence.
void records_read(const char *text, size_t size, char separator, RecordReader *reader,
                  Faults *faults);

#endif
