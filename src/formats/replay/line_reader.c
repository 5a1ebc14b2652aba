#include "formats/replay/line_reader.h"

#include "platform/files.h"

#include <string.h>

enum { CHUNK_BYTES = 16 * 1024, SNIFFED_BYTES = 16 };

static bool refuse_size(const LineReader *reader, Errors *errors) {
    return error_at(errors, (FileLocation){reader->where.file, 0}, "too large: the limit is 1 GiB");
}

// Keeps what has not been read, and adds to it.
static bool refill(LineReader *reader, Errors *errors) {
    memmove(reader->buffer, reader->buffer + reader->start, reader->end - reader->start);
    reader->offset += (int64_t)reader->start;
    reader->end -= reader->start;
    reader->start = 0;
    const size_t room = sizeof reader->buffer - 1 - reader->end;
    reader->end += fread(reader->buffer + reader->end, 1, room < CHUNK_BYTES ? room : CHUNK_BYTES,
                         reader->file);
    reader->buffer[reader->end] = '\0';
    if (ferror(reader->file)) {
        return error_errno(errors, reader->where.file, "read it");
    }
    return reader->offset <= FILE_BYTE_LIMIT || refuse_size(reader, errors);
}

bool line_reader_open(LineReader *reader, const char *path, Errors *errors) {
    reader->where = (FileLocation){path, 0};
    reader->offset = 0;
    reader->start = reader->end = 0;
    reader->file = fopen(path, "rb");
    if (!reader->file) {
        return error_errno(errors, path, "open it");
    }
    if (system_file_info(path).size > FILE_BYTE_LIMIT) {
        return refuse_size(reader, errors);
    }
    if (!refill(reader, errors)) {
        return false;
    }
    const size_t sniffed = reader->end < SNIFFED_BYTES ? reader->end : SNIFFED_BYTES;
    const int32_t start = text_start(reader->buffer, sniffed, path, errors);
    reader->start = (size_t)max_i32(start, 0);
    return start >= 0;
}

// A power cut can leave NULs where a file's last bytes should be. They end it, as a cut does.
static bool only_nuls_follow(LineReader *reader, size_t from) {
    for (size_t i = from; i < reader->end; i++) {
        if (reader->buffer[i]) {
            return false;
        }
    }
    return true;
}

LineStatus line_reader_next(LineReader *reader, TextLine *line, Errors *errors) {
    reader->where.line++;
    size_t length = strcspn(reader->buffer + reader->start, "\r\n");
    // One byte more than the line is needed, to tell "\r" from "\r\n".
    while (reader->start + length + 1 >= reader->end && length <= LINE_BYTE_LIMIT &&
           !feof(reader->file)) {
        if (!refill(reader, errors)) {
            return LINE_ERROR;
        }
        length = strcspn(reader->buffer, "\r\n");
    }
    char *text = reader->buffer + reader->start;
    if (length > LINE_BYTE_LIMIT) {
        error_at(errors, reader->where, "the line is too long: the limit is 64 KiB");
        return LINE_ERROR;
    }
    if (!text[length] && !only_nuls_follow(reader, reader->start + length)) {
        error_at(errors, reader->where, "this is not text; save it as UTF-8");
        return LINE_ERROR;
    }
    const char *ending = !text[length]              ? ""
                         : text[length] == '\n'     ? "\n"
                         : text[length + 1] == '\n' ? "\r\n"
                                                    : "\r";
    if (length == 0 && !ending[0]) {
        reader->where.line--;
        return LINE_NO_MORE;
    }
    *line = (TextLine){text, reader->offset + (int64_t)reader->start, (int64_t)length, ending};
    text[length] = '\0';
    reader->start += length + strlen(ending);
    return LINE_READ;
}

void line_reader_close(LineReader *reader) {
    if (reader->file) {
        fclose(reader->file);
        reader->file = NULL;
    }
}
