#include "formats/replay_header.h"

#include "base/text.h"
#include "formats/replay_text.h"
#include "formats/saves.h"
#include "platform/files.h"

#include <inttypes.h>
#include <stdlib.h>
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

bool carried_add_row(CarriedTables *carried, char *rest, FileLocation where, Errors *errors) {
    int32_t id = 0;
    if (!read_word(text_next_word(&rest), "the table", &table_words, &id, where, errors)) {
        return false;
    }
    CarriedTable *table = &carried->tables[id];
    if (!table->text || table->loaded) {
        *table = (CarriedTable){.text = table->text, .room = table->room, .start = where};
    }
    const size_t length = strlen(rest);
    const size_t needed = table->length + length + sizeof "\n";
    if (needed > TABLE_BYTE_LIMIT) {
        return error_at(errors, where, "the table is too large: the limit is %d MiB",
                        TABLE_BYTE_LIMIT >> 20);
    }
    if (!table->text || needed > table->room) {
        char *grown = realloc(table->text, 2 * needed);
        if (!grown) {
            return error_errno(errors, where.file, "read it");
        }
        table->text = grown;
        table->room = 2 * needed;
    }
    memcpy(table->text + table->length, rest, length + 1);
    memcpy(table->text + table->length + length, "\n", sizeof "\n");
    table->length += length + 1;
    return true;
}

Tables *carried_load(CarriedTables *carried, TableSources sources, FileLocation where,
                     Errors *errors) {
    for (TableId id = 0; id < TABLE_COUNT; id++) {
        CarriedTable *table = &carried->tables[id];
        sources.carried[id] = (TableText){table->text, table->start};
        carried->reread_bytes += table->loaded ? table->length : 0;
        table->loaded = true;
    }
    if (carried->reread_bytes > REREAD_BYTE_LIMIT) {
        error_at(errors, where,
                 "too many reloads: the limit is %d MiB of unchanged tables read again",
                 REREAD_BYTE_LIMIT >> 20);
        return NULL;
    }
    return tables_load(&sources, errors);
}

const CarriedTable *carried_find_new(const CarriedTables *carried) {
    for (TableId id = 0; id < TABLE_COUNT; id++) {
        if (carried->tables[id].text && !carried->tables[id].loaded) {
            return &carried->tables[id];
        }
    }
    return NULL;
}

bool carried_all_loaded(const CarriedTables *carried, Errors *errors) {
    const CarriedTable *table = carried_find_new(carried);
    return !table || error_at(errors, table->start, "no 'reload' line follows this table");
}

void carried_free(CarriedTables *carried) {
    for (TableId id = 0; id < TABLE_COUNT; id++) {
        free(carried->tables[id].text);
    }
    *carried = (CarriedTables){0};
}

typedef enum HeaderKind {
    HEADER_RULES,
    HEADER_MODE,
    HEADER_SEED,
    HEADER_BOARD,
    HEADER_REFILL,
    HEADER_OWN,
    HEADER_WITH,
    HEADER_TABLES,
    // These may come many times.
    HEADER_SET,
    HEADER_ALWAYS,
    HEADER_PROGRESS,
    HEADER_LEVEL,
    HEADER_TABLE,
} HeaderKind;

static const char *const header_names[] = {"rules",    "mode",  "seed",   "board", "refill",
                                           "own",      "with",  "tables", "set",   "always",
                                           "progress", "level", "table"};

static bool read_refill(Opening *opening, char *letters, FileLocation where, Errors *errors) {
    for (const char *at = text_next_word(&letters); *at;
         at = at[1] ? at + 1 : text_next_word(&letters)) {
        const int32_t colour = lower_case(*at) - 'a';
        if (colour < 0 || colour >= COLOUR_COUNT) {
            return error_at(errors, where, "refill takes the letters a to g, not '%.20s'", at);
        }
        if (opening->refill_count == REFILL_CAPACITY) {
            return error_at(errors, where, "refill takes at most %d letters", REFILL_CAPACITY);
        }
        opening->refill[opening->refill_count++] = (uint8_t)colour;
    }
    return opening->refill_count > 0 || error_at(errors, where, "'refill' is missing its LETTERS");
}

static bool read_mode(SimDef *def, const char *text, FileLocation where, Errors *errors) {
    int32_t mode = 0;
    const bool read = read_word(text, "mode", &mode_words, &mode, where, errors);
    def->mode = (ModeId)mode;
    return read;
}

static bool read_board(Opening *opening, const char *text, FileLocation where, Errors *errors) {
    const char *cause = gem_grid_from_text(text, &opening->board);
    return !cause || error_at(errors, where, "bad board: %s", cause);
}

static bool read_optional_rules(SimDef *def, char *names, FileLocation where, Errors *errors) {
    do {
        int32_t rule = 0;
        if (!read_word(text_next_word(&names), "a rule", &optional_rule_words, &rule, where,
                       errors)) {
            return false;
        }
        def->optional_rules |= 1U << rule;
    } while (*names);
    return true;
}

static bool read_always(ReplayHeader *header, char *text, FileLocation where, Errors *errors) {
    const char *path = expectation_read("always", &text, where, errors);
    if (!path) {
        return false;
    }
    if (header->always_count == ALWAYS_CAPACITY) {
        return error_at(errors, where, "too many 'always' lines: the limit is %d", ALWAYS_CAPACITY);
    }
    Always *always = &header->always[header->always_count++];
    always->where = where;
    snprintf(always->path.text, sizeof always->path.text, "%s", path);
    return snprintf(always->wanted, sizeof always->wanted, "%s", text) < COUNT_OF(always->wanted) ||
           error_at(errors, where, "the value is too long: the limit is %d bytes",
                    COUNT_OF(always->wanted) - 1);
}

// A path from the root or a drive would hold only on the machine that it was written on.
static bool read_tables_folder(Path *folder, const char *text, FileLocation where, Errors *errors) {
    if (!text[0] || text[0] == '/' || text[0] == '\\' || text[1] == ':') {
        return error_at(errors, where, "'tables' takes a folder's path, relative to this file");
    }
    *folder = path_join(path_folder(where.file).text, text);
    return system_file_info(folder->text).kind == FILE_KIND_FOLDER ||
           error_at(errors, where, "there is no folder of tables at '%.400s'", folder->text);
}

// A level file's blank lines and comments may come along.
bool header_read_level_line(ReplayHeader *header, char *text, FileLocation where, Errors *errors) {
    return !text[0] || text[0] == '#' || level_read_line(&header->level, text, where, errors);
}

bool header_read_line(ReplayHeader *header, CarriedTables *carried, const TextLine *line,
                      char *text, FileLocation where, Errors *errors) {
    SimDef *def = &header->def;
    const Words words = {header_names, COUNT_OF(header_names)};
    const char *name = text_next_word(&text);
    int32_t kind = 0;
    if (!text_to_word(name, &words, &kind)) {
        return error_at(errors, where, "unknown line '%.60s': a line starts with @TICK, %s", name,
                        text_from_words(&words).text);
    }
    if (kind < HEADER_SET && header->seen >> kind & 1U) {
        return error_at(errors, where, "'%s' is given twice", header_names[kind]);
    }
    header->seen |= 1U << kind;
    switch ((HeaderKind)kind) {
    case HEADER_RULES:
        header->rules_line = (TextLine){NULL, line->offset, line->length, line->ending};
        return read_int32(text, (NumberRule){"rules", false, 0, INT32_MAX}, &header->rules, where,
                          errors);
    case HEADER_MODE: return read_mode(def, text, where, errors);
    case HEADER_SEED: return read_seed(text, &def->seed, where, errors);
    case HEADER_BOARD: return read_board(&def->opening, text, where, errors);
    case HEADER_REFILL: return read_refill(&def->opening, text, where, errors);
    case HEADER_OWN:
        def->own_all_runes = true;
        return text_equal(text, "all") || error_at(errors, where, "the line must be 'own all'");
    case HEADER_WITH: return read_optional_rules(def, text, where, errors);
    case HEADER_TABLES: return read_tables_folder(&header->tables, text, where, errors);
    case HEADER_SET:
        return command_read(&(Command){.kind = COMMAND_SET}, text, &def->settings, where, errors);
    case HEADER_ALWAYS: return read_always(header, text, where, errors);
    case HEADER_PROGRESS: return progress_read_line(&def->progress, text, where, errors);
    case HEADER_LEVEL: return header_read_level_line(header, text, where, errors);
    case HEADER_TABLE: break;
    }
    return carried_add_row(carried, text, where, errors);
}

static void write_opening(const Opening *opening, FILE *out) {
    if (opening->board.rows > 0) {
        char cells[GRID_TEXT_CAPACITY];
        gem_grid_to_text(&opening->board, cells);
        fprintf(out, "board %s\n", cells);
    }
    for (int32_t i = 0; i < opening->refill_count; i++) {
        fprintf(out, "%s%c%s", i == 0 ? "refill " : "", 'a' + opening->refill[i],
                i == opening->refill_count - 1 ? "\n" : "");
    }
}

static void write_optional_rules(uint32_t rules, FILE *out) {
    fputs(rules ? "with" : "", out);
    for (int32_t rule = 0; rule < OPTIONAL_RULE_COUNT; rule++) {
        if (rules >> rule & 1U) {
            fprintf(out, " %s", optional_rule_words.names[rule]);
        }
    }
    fputs(rules ? "\n" : "", out);
}

void header_write(const SimDef *def, SettingScope widest, FILE *out) {
    fprintf(out, "gemreel-replay %d\nrules %d\nmode %s\nseed %" PRIu64 "\n", REPLAY_FORMAT,
            RULES_VERSION, mode_words.names[def->mode], def->seed);
    write_optional_rules(def->optional_rules, out);
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        if (setting_spec(id)->scope <= widest) {
            const Command set = command_set(&def->settings, id);
            command_write(&set, &def->settings, out);
        }
    }
    write_opening(&def->opening, out);
    fputs(def->own_all_runes ? "own all\n" : "", out);
    if (def->level.start.rows > 0) {
        level_write(&def->level, "level ", out);
    }
    progress_write(&def->progress, "progress ", out);
    header_write_tables(def->tables, "", out);
}

void header_write_tables(const Tables *tables, const char *prefix, FILE *out) {
    for (TableId id = 0; id < TABLE_COUNT; id++) {
        char start[64];
        snprintf(start, sizeof start, "%stable %s ", prefix, table_words.names[id]);
        tables_write(tables, id, start, out);
    }
}
