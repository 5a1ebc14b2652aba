// A workbook is a zip of XML parts: a list of sheets, the strings that they share, the cells'
// styles, and a part for each sheet. minizip reads it, since libzip loads a library of ciphers,
// which doubles the time that gemreel-sim takes to start.
#include "formats/workbook.h"

#include "base/text.h"
#include "platform/files.h"

#include <errno.h>
#include <expat.h>
#include <stdlib.h>
#include <string.h>
#include <unzip.h>

enum { ROW_LIMIT = 1048576, COLUMN_LIMIT = 16384, DEPTH_LIMIT = 64, FORMAT_LIMIT = 1024 };

typedef struct Buffer {
    char *bytes; // with a NUL after them
    size_t size;
    size_t room;
} Buffer;

typedef struct PartName {
    char text[256];
} PartName;

// How a style shows a number, where that changes what it means.
typedef enum Shown { SHOWN_PLAIN, SHOWN_PERCENT, SHOWN_DATE } Shown;

struct Workbook {
    const char *path;
    unzFile zip;
    int32_t count;
    Sheet sheets[WORKBOOK_SHEET_LIMIT];
    PartName links[WORKBOOK_SHEET_LIMIT]; // each sheet's id among the relationships
    PartName parts[WORKBOOK_SHEET_LIMIT];
    PartName strings_part; // these two are cleared once they are read
    PartName styles_part;
    Buffer strings; // one after another, each with its NUL
    Buffer starts;  // a size_t for each string
    Buffer styles;  // a byte for each, a Shown
};

typedef struct SheetCell {
    int64_t row; // from 1
    int64_t column;
    char type[16];
    int64_t style;
    bool has_formula;
    bool has_value;
} SheetCell;

typedef struct Parse {
    void (*open)(struct Parse *parse, const char *tag, const char **attributes);
    void (*close)(struct Parse *parse, const char *tag); // may be NULL
    Workbook *book;
    XML_Parser parser;
    const char *fault; // why it stopped
    int32_t depth;
    bool gathers;     // text into `value`
    bool in_phonetic; // a reading aid, which is no part of the text
    Buffer value;

    bool in_cell_styles;
    Shown formats[FORMAT_LIMIT];

    SheetCell cell;
    SheetCell written; // the place that `csv` has come to
    Buffer csv;
    size_t limit;
} Parse;

static void fail(Parse *parse, const char *fault) {
    parse->fault = parse->fault ? parse->fault : fault;
    XML_StopParser(parse->parser, XML_FALSE);
}

static void append(Parse *parse, Buffer *buffer, const void *bytes, size_t size) {
    if (buffer->size + size >= buffer->room) {
        char *grown = realloc(buffer->bytes, 2 * (buffer->size + size + 1));
        if (!grown) {
            fail(parse, "it does not fit in memory");
            return;
        }
        *buffer = (Buffer){grown, buffer->size, 2 * (buffer->size + size + 1)};
    }
    memcpy(buffer->bytes + buffer->size, bytes, size);
    buffer->size += size;
    buffer->bytes[buffer->size] = '\0';
}

static const char *value_of(const Parse *parse) {
    return parse->value.size ? parse->value.bytes : "";
}

static bool is(const char *a, const char *b) {
    return a[0] == b[0] && strcmp(a, b) == 0;
}

// Some writers put a prefix before every name, as in "x:row".
static const char *local_name(const char *name) {
    const char *colon = strchr(name, ':');
    return colon ? colon + 1 : name;
}

// Empty if there is none.
static const char *attribute(const char **attributes, const char *name) {
    for (; attributes[0]; attributes += 2) {
        if (is(local_name(attributes[0]), name)) {
            return attributes[1];
        }
    }
    return "";
}

static int64_t index_in(const char *text, int64_t otherwise) {
    int64_t value = 0;
    return text[0] && text_to_integer(text, &value) && value >= 0 ? value : otherwise;
}

static void on_open(void *data, const char *name, const char **attributes) {
    Parse *parse = data;
    const char *tag = local_name(name);
    if (++parse->depth > DEPTH_LIMIT) {
        fail(parse, "its XML is nested too deeply");
    }
    parse->in_phonetic |= is(tag, "rPh");
    parse->gathers = is(tag, "v") || (is(tag, "t") && !parse->in_phonetic);
    parse->open(parse, tag, attributes);
}

static void on_close(void *data, const char *name) {
    Parse *parse = data;
    const char *tag = local_name(name);
    parse->depth--;
    parse->in_phonetic &= !is(tag, "rPh");
    parse->gathers = false;
    if (parse->close && !parse->fault) {
        parse->close(parse, tag);
    }
}

static void on_text(void *data, const char *text, int size) {
    Parse *parse = data;
    if (parse->gathers) {
        append(parse, &parse->value, text, (size_t)size);
    }
}

// No workbook has one, and its entities could make a small file endless.
static void on_doctype(void *data, const char *name, const char *system, const char *public,
                       int has_subset) {
    (void)name, (void)system, (void)public, (void)has_subset;
    fail(data, "its XML has a DOCTYPE");
}

static void feed(Parse *parse, unzFile zip, uint32_t size) {
    XML_SetUserData(parse->parser, parse);
    XML_SetElementHandler(parse->parser, on_open, on_close);
    XML_SetCharacterDataHandler(parse->parser, on_text);
    XML_SetStartDoctypeDeclHandler(parse->parser, on_doctype);
    // In one piece, since expat reads an unfinished tag anew with each.
    void *xml = XML_GetBuffer(parse->parser, (int)size + 1);
    if (!xml) {
        fail(parse, "it does not fit in memory");
    } else if (unzOpenCurrentFile(zip) != UNZ_OK ||
               unzReadCurrentFile(zip, xml, size) != (int)size ||
               unzCloseCurrentFile(zip) != UNZ_OK) { // which compares the checksum
        fail(parse, "its zip is damaged");
    } else if (XML_ParseBuffer(parse->parser, (int)size, XML_TRUE) != XML_STATUS_OK) {
        fail(parse, "its XML is damaged");
    }
}

static bool parse_part(Parse *parse, const char *part, Errors *errors) {
    enum { ANY_CASE = 2 };
    unzFile zip = parse->book->zip;
    const FileLocation where = {parse->book->path, 0};
    unz_file_info64 info;
    if (unzLocateFile(zip, part, ANY_CASE) != UNZ_OK ||
        unzGetCurrentFileInfo64(zip, &info, NULL, 0, NULL, 0, NULL, 0) != UNZ_OK) {
        return error_at(errors, where, "this is no whole .xlsx workbook: it lacks %.100s",
                        part[0] ? part : "a sheet");
    }
    if (info.uncompressed_size > WORKBOOK_BYTE_LIMIT) {
        return error_at(errors, where, "too large: %.100s unpacks past the limit of %d MiB", part,
                        WORKBOOK_BYTE_LIMIT >> 20);
    }
    parse->parser = XML_ParserCreate(NULL);
    if (parse->parser) {
        feed(parse, zip, (uint32_t)info.uncompressed_size);
    } else {
        parse->fault = "it does not fit in memory";
    }
    XML_ParserFree(parse->parser);
    free(parse->value.bytes);
    return !parse->fault || error_at(errors, where, "cannot read %.100s: %s", part, parse->fault);
}

static void open_in_list(Parse *parse, const char *tag, const char **attributes) {
    Workbook *book = parse->book;
    if (is(tag, "sheet") && book->count == WORKBOOK_SHEET_LIMIT) {
        fail(parse, "it has more than 256 sheets");
    } else if (is(tag, "sheet")) {
        Sheet *sheet = &book->sheets[book->count];
        snprintf(sheet->name, sizeof sheet->name, "%s", attribute(attributes, "name"));
        sheet->hidden = strstr(attribute(attributes, "state"), "idden") != NULL; // or veryHidden
        snprintf(book->links[book->count++].text, sizeof(PartName), "%s",
                 attribute(attributes, "id"));
    }
}

static void open_in_links(Parse *parse, const char *tag, const char **attributes) {
    Workbook *book = parse->book;
    if (!is(tag, "Relationship")) {
        return;
    }
    const char *target = attribute(attributes, "Target");
    PartName part;
    snprintf(part.text, sizeof part.text, "%s%s", target[0] == '/' ? "" : "xl/",
             target + (target[0] == '/'));
    if (text_ends_with(attribute(attributes, "Type"), "/sharedStrings")) {
        book->strings_part = part;
    } else if (text_ends_with(attribute(attributes, "Type"), "/styles")) {
        book->styles_part = part;
    }
    const char *id = attribute(attributes, "Id");
    for (int32_t i = 0; i < book->count; i++) {
        if (is(book->links[i].text, id)) {
            book->parts[i] = part;
        }
    }
}

static void open_in_strings(Parse *parse, const char *tag, const char **attributes) {
    (void)attributes;
    if (is(tag, "si")) {
        parse->value.size = 0;
    }
}

static void close_in_strings(Parse *parse, const char *tag) {
    Workbook *book = parse->book;
    if (is(tag, "si")) {
        append(parse, &book->starts, &book->strings.size, sizeof(size_t));
        append(parse, &book->strings, value_of(parse), parse->value.size + 1);
    }
}

// `code` is as "0.0%" or "d-mmm". What is in quotes or brackets, or escaped, is only decoration.
static Shown shown_by(const char *code) {
    for (; *code; code++) {
        const char *end = *code == '"'            ? strchr(code + 1, '"')
                          : *code == '['          ? strchr(code, ']')
                          : strchr("\\_*", *code) ? code + (code[1] != '\0')
                                                  : NULL;
        if (end) {
            code = end;
        } else if (strchr("%dmyhs", lower_case(*code))) {
            return *code == '%' ? SHOWN_PERCENT : SHOWN_DATE;
        }
    }
    return SHOWN_PLAIN;
}

static Shown shown_by_standard(int64_t id) {
    const bool date = (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) ||
                      (id >= 50 && id <= 58);
    return date ? SHOWN_DATE : id == 9 || id == 10 ? SHOWN_PERCENT : SHOWN_PLAIN;
}

static void open_in_styles(Parse *parse, const char *tag, const char **attributes) {
    const int64_t given = index_in(attribute(attributes, "numFmtId"), 0);
    const int64_t id = given < FORMAT_LIMIT ? given : 0;
    if (parse->depth == 2) {
        parse->in_cell_styles = is(tag, "cellXfs");
    } else if (is(tag, "numFmt") && id > 0) {
        parse->formats[id] = shown_by(attribute(attributes, "formatCode"));
    } else if (is(tag, "xf") && parse->in_cell_styles) {
        const Shown shown = parse->formats[id] ? parse->formats[id] : shown_by_standard(id);
        append(parse, &parse->book->styles, &(char){(char)shown}, 1);
    }
}

static void open_in_sheet(Parse *parse, const char *tag, const char **attributes) {
    SheetCell *cell = &parse->cell;
    if (is(tag, "row")) {
        *cell = (SheetCell){.row = index_in(attribute(attributes, "r"), cell->row + 1)};
    } else if (is(tag, "c")) {
        int64_t column = 0;
        for (const char *at = attribute(attributes, "r");
             *at >= 'A' && *at <= 'Z' && column <= COLUMN_LIMIT; at++) {
            column = column * 26 + (*at - 'A' + 1);
        }
        *cell = (SheetCell){cell->row, column ? column : cell->column + 1,
                            .style = index_in(attribute(attributes, "s"), 0)};
        strncpy(cell->type, attribute(attributes, "t"), sizeof cell->type - 1);
        parse->value.size = 0;
    }
    cell->has_formula |= is(tag, "f");
    cell->has_value |= is(tag, "v") || is(tag, "is");
    if (cell->row > ROW_LIMIT || cell->column > COLUMN_LIMIT) {
        fail(parse, "a cell is off the sheet");
    }
}

static void write_plain(Parse *parse, const char *text) {
    append(parse, &parse->csv, text, strlen(text));
}

// Inside quotes, with a tab for a line break. "_x000D_" is how a workbook writes a control code.
static void write_text(Parse *parse, const char *text) {
    while (*text) {
        const size_t plain = strcspn(text, "\"\r\n_");
        append(parse, &parse->csv, text, plain);
        text += plain;
        if (text_after(text, "_x00") && strspn(text + 4, "0123456789ABCDEF") == 2 &&
            text[6] == '_' && (text[4] <= '1' || text_after(text, "_x005F"))) {
            write_plain(parse, text[4] == '5' ? "_" : "\t");
            text += strlen("_x000D_");
        } else if (*text) {
            write_plain(parse, *text == '"' ? "\"\"" : *text == '_' ? "_" : "\t");
            text++;
        }
    }
}

static void write_fault(Parse *parse, const char *cause) {
    append(parse, &parse->csv, &(char){SHEET_FAULT}, 1);
    write_plain(parse, cause);
}

// As the sheet would show it: 0.3 for 0.30000000000000004, and 120% for 1.2.
static void write_number(Parse *parse, const char *text) {
    enum { DECIMALS = 8 };
    const Buffer *styles = &parse->book->styles;
    const size_t style = (size_t)parse->cell.style;
    const Shown shown = style < styles->size ? (Shown)styles->bytes[style] : SHOWN_PLAIN;
    int64_t value = 0;
    if (shown == SHOWN_DATE || is(parse->cell.type, "d")) {
        write_fault(parse, "holds a date or a time; format it as a number, and type it again");
    } else if (text_to_decimal(text, DECIMALS, &value)) {
        write_plain(parse, text_from_decimal(value, DECIMALS - (shown ? 2 : 0)).text);
        write_plain(parse, shown ? "%" : "");
    } else {
        write_text(parse, text);
    }
}

static void write_shared(Parse *parse, const char *text) {
    const Workbook *book = parse->book;
    const uint64_t index = (uint64_t)index_in(text, -1);
    size_t start = 0;
    if (index < book->starts.size / sizeof start) {
        memcpy(&start, book->starts.bytes + index * sizeof start, sizeof start);
        write_text(parse, book->strings.bytes + start);
    } else {
        fail(parse, "a cell's text is missing");
    }
}

static void write_value(Parse *parse, const char *text) {
    const char *type = parse->cell.type;
    if (!text[0]) {
        write_fault(parse, "has a formula with no stored value; open the workbook in a "
                           "spreadsheet, and save it");
    } else if (is(type, "s")) {
        write_shared(parse, text);
    } else if (is(type, "b")) {
        write_plain(parse, is(text, "0") || is(text, "false") ? "false" : "true");
    } else if (is(type, "e")) {
        write_fault(parse, "holds the error ");
        write_text(parse, text);
    } else if (is(type, "str") || is(type, "inlineStr")) {
        write_text(parse, text);
    } else {
        write_number(parse, text);
    }
}

static void close_in_sheet(Parse *parse, const char *tag) {
    const SheetCell *cell = &parse->cell;
    SheetCell *written = &parse->written;
    const bool gives_no_text = is(cell->type, "str") && cell->has_value;
    if (!is(tag, "c") || (parse->value.size == 0 && (!cell->has_formula || gives_no_text))) {
        return;
    }
    if (cell->row < written->row ||
        (cell->row == written->row && cell->column <= written->column)) {
        fail(parse, "its cells are out of order");
        return;
    }
    for (; written->row < cell->row; written->row++) {
        write_plain(parse, "\n");
        written->column = 0;
    }
    for (; written->column < cell->column; written->column++) {
        write_plain(parse, written->column ? "," : "");
    }
    write_plain(parse, "\"");
    write_value(parse, value_of(parse));
    write_plain(parse, "\"");
    if (parse->csv.size > parse->limit) {
        fail(parse, "its cells come to more than a table may hold");
    }
}

static bool read_once(Parse *parse, PartName *part, Errors *errors) {
    const PartName name = *part;
    part->text[0] = '\0';
    return !name.text[0] || parse_part(parse, name.text, errors);
}

char *workbook_read(Workbook *book, int32_t index, size_t limit, Errors *errors) {
    Parse parse = {open_in_sheet, close_in_sheet, book, .written.row = 1, .limit = limit};
    if (read_once(&(Parse){open_in_strings, close_in_strings, .book = book}, &book->strings_part,
                  errors) &&
        read_once(&(Parse){open_in_styles, .book = book}, &book->styles_part, errors) &&
        parse_part(&parse, book->parts[index].text, errors)) {
        return parse.csv.bytes ? parse.csv.bytes : calloc(1, 1);
    }
    free(parse.csv.bytes);
    return NULL;
}

const Sheet *workbook_sheet(const Workbook *book, int32_t index) {
    return index < book->count ? &book->sheets[index] : NULL;
}

static bool open_zip(Workbook *book, Errors *errors) {
    const FileLocation where = {book->path, 0};
    if (system_file_info(book->path).kind != FILE_KIND_PLAIN) {
        return error_at(errors, where, "cannot read it: it is not a plain file");
    }
    errno = 0;
    book->zip = unzOpen64(book->path);
    if (!book->zip && errno == EACCES) {
        return error_errno(errors, book->path, "open it");
    }
    return book->zip || error_at(errors, where,
                                 "this is no .xlsx workbook, or it is cut short or has a "
                                 "password; save it again as .xlsx");
}

Workbook *workbook_open(const char *path, Errors *errors) {
    Workbook *book = calloc(1, sizeof *book);
    if (!book) {
        error_errno(errors, path, "read it");
        return NULL;
    }
    book->path = path;
    if (open_zip(book, errors) &&
        parse_part(&(Parse){open_in_list, .book = book}, "xl/workbook.xml", errors) &&
        parse_part(&(Parse){open_in_links, .book = book}, "xl/_rels/workbook.xml.rels", errors)) {
        return book;
    }
    workbook_close(book);
    return NULL;
}

void workbook_close(Workbook *book) {
    if (!book) {
        return;
    }
    if (book->zip) {
        unzClose(book->zip);
    }
    free(book->strings.bytes);
    free(book->starts.bytes);
    free(book->styles.bytes);
    free(book);
}
