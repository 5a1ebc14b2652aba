// A text file a line at a time, in fixed memory, whatever its line ends.
#ifndef FORMATS_REPLAY_LINE_READER_H
#define FORMATS_REPLAY_LINE_READER_H

#include "base/error.h"

#include <stdio.h>

enum { LINE_BYTE_LIMIT = 64 * 1024 };
#define FILE_BYTE_LIMIT (INT64_C(1) << 30)

typedef enum LineStatus { LINE_READ, LINE_NO_MORE, LINE_ERROR } LineStatus;

typedef struct TextLine {
    char *text;     // lasts until the next line is read, and may be cut up
    int64_t offset; // of its first byte in the file
    int64_t length;
    const char *ending; // "\n", "\r\n", "\r", or "" where the file stops short of one
} TextLine;

typedef struct LineReader {
    FILE *file;
    FileLocation where; // of the line last read
    int64_t offset;     // of the buffer in the file
    size_t start;
    size_t end;
    char buffer[LINE_BYTE_LIMIT + 3];
} LineReader;

// `path` must outlast the reader.
bool line_reader_open(LineReader *reader, const char *path, Errors *errors);
LineStatus line_reader_next(LineReader *reader, TextLine *line, Errors *errors);
void line_reader_close(LineReader *reader);

#endif
