#include "formats/settings_file.h"

#include "base/text.h"
#include "formats/settings_text.h"
#include "platform/files.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The first of `stops`, or NULL if the end of the line or a " ;" comment comes before it.
static char *find_before_comment(char *text, const char *stops) {
    for (char *at = text; *at; at++) {
        if (strchr(stops, *at)) {
            return at;
        }
        if (isspace((unsigned char)at[0]) && at[1] == ';') {
            break;
        }
    }
    return NULL;
}

typedef struct IniName {
    char text[64];
} IniName;

static const char *copy_name(IniName *name, const char *start, const char *end) {
    while (end > start && isspace((unsigned char)end[-1])) {
        end--;
    }
    snprintf(name->text, sizeof name->text, "%.*s", (int)(end - start), start);
    return text_trim(name->text);
}

static void parse_section(IniLine *line, char *text, IniName *section) {
    char *close = find_before_comment(text, "]");
    if (close) {
        const char after = text_trim(close + 1)[0];
        line->section = copy_name(section, text + 1, close);
        line->kind = !after || after == ';' || after == '#' ? INI_LINE_SECTION : INI_LINE_BROKEN;
    }
}

static void parse_key(IniLine *line, char *text, IniLineKind kind, IniName *key) {
    char *equals = find_before_comment(text, "=:");
    if (!equals) {
        return;
    }
    line->kind = kind;
    line->key = copy_name(key, text, equals);
    line->id = setting_named(line->section, line->key);
    if (line->id != SETTING_COUNT) {
        char *value = text_trim(equals + 1);
        value[setting_value_length(line->id, value)] = '\0';
        line->value = value;
        line->value_start = line->start + (size_t)(value - line->text);
    }
}

bool settings_lines_walk(const char *whole, IniVisitor *visitor) {
    const size_t size = strlen(whole) + 1;
    char *copy = malloc(size);
    if (!copy) {
        return false;
    }
    memcpy(copy, whole, size);
    IniName section;
    IniName key;
    IniLine line = {.section = ""};
    for (char *next = copy; *next;) {
        char *start = text_next_line(&next);
        const char *end = start + strlen(start);
        char *text = text_trim(start);
        line = (IniLine){INI_LINE_BROKEN,
                         line.number + 1,
                         text,
                         line.section,
                         .id = SETTING_COUNT,
                         .start = (size_t)(text - copy),
                         .end = (size_t)(end - copy)};
        char *bare = text_trim(text + strspn(text, ";#"));
        const bool comment = bare != text;
        if (!comment && text[0] == '[') {
            parse_section(&line, text, &section);
        } else if (!comment) {
            parse_key(&line, text, INI_LINE_KEY, &key);
        } else if (!strchr("[;#", bare[0]) && strchr(bare, '=')) {
            parse_key(&line, bare, INI_LINE_COMMENTED_KEY, &key);
        }
        if (line.kind != INI_LINE_BROKEN || (text[0] && !comment)) {
            visitor->see(visitor, &line);
        }
    }
    free(copy);
    return true;
}

typedef struct Reading {
    IniVisitor visitor;
    const char *path;
    Errors *errors;
    int32_t enough; // errors, after which this is plainly some other kind of file
    Settings settings;
    int32_t lines[SETTING_COUNT]; // where each was given
    bool lost;                    // under a bad heading, which is the one error worth showing
} Reading;

static void read_key(Reading *reading, const IniLine *line, FileLocation where) {
    SettingId id = line->id;
    if (!line->section[0]) {
        error_at(reading->errors, where, "'%s' comes before any section, such as [carousel]",
                 line->key);
    } else if (id == SETTING_COUNT) {
        char name[128];
        snprintf(name, sizeof name, "%s.%s", line->section, line->key);
        setting_find(name, &id, where, reading->errors);
    } else if (reading->lines[id]) {
        error_at(reading->errors, where, "%s.%s is given twice; the first is on line %" PRId32,
                 setting_spec(id)->section, setting_spec(id)->key, reading->lines[id]);
    } else {
        reading->lines[id] = where.line;
        setting_read(&reading->settings, id, line->value, where, reading->errors);
    }
}

static void read_line(IniVisitor *visitor, const IniLine *line) {
    Reading *reading = (Reading *)visitor;
    const FileLocation where = {reading->path, line->number};
    if (reading->errors->count == reading->enough) {
        error_at(reading->errors, where, "too many errors: the rest of the file is not checked");
    }
    if (reading->errors->count > reading->enough) {
        return;
    }
    if (line->kind == INI_LINE_SECTION) {
        reading->lost = !setting_section_find(line->section, where, reading->errors);
    } else if (line->kind == INI_LINE_BROKEN) {
        reading->lost |= line->text[0] == '[';
        error_at(reading->errors, where, "expected [section] or key = value, not '%.60s'",
                 line->text);
    } else if (line->kind == INI_LINE_KEY && !reading->lost) {
        read_key(reading, line, where);
    }
}

bool settings_lines_read(const char *text, const char *path, Settings *settings, Errors *errors) {
    const int32_t earlier = errors->count;
    Reading reading = {
        .visitor = {read_line}, .path = path, .errors = errors, .enough = earlier + 100};
    settings_reset(&reading.settings);
    if (!settings_lines_walk(text, &reading.visitor)) {
        return error_errno(errors, path, "read it");
    }
    const int32_t up_line = max_i32(reading.lines[SETTING_UP_X], reading.lines[SETTING_UP_Y]);
    settings_check(&reading.settings, (FileLocation){path, up_line}, errors);
    if (errors->count > earlier) {
        return false;
    }
    *settings = reading.settings;
    return true;
}

bool settings_file_read(const char *path, Settings *settings, Errors *errors) {
    TextFile file;
    const bool read = text_stream_read(path, SETTINGS_BYTE_LIMIT, &file, errors) &&
                      settings_lines_read(file.text, path, settings, errors);
    text_file_free(&file);
    return read;
}

// The table's order, with each text setting where a reader would look for it.
static void list_in_order(SettingId order[SETTING_COUNT]) {
    int32_t count = 0;
    for (SettingId id = (SettingId)TEXT_SETTING_COUNT; id < SETTING_COUNT; id++) {
        order[count++] = id;
        if (id == SETTING_CARD_CROP) {
            order[count++] = SETTING_GAME_CARDS;
            order[count++] = SETTING_MEMBER_CARDS;
        } else if (id == SETTING_LEAN) {
            order[count++] = SETTING_RUNE_GRID;
        }
    }
}

void settings_write_list(const Settings *settings, FILE *out) {
    SettingId order[SETTING_COUNT];
    list_in_order(order);
    for (int32_t i = 0; i < SETTING_COUNT; i++) {
        const SettingSpec *spec = setting_spec(order[i]);
        fprintf(out, "%s.%s", spec->section, spec->key);
        utf8_print_line(" ", setting_to_text(settings, order[i]).text, out);
    }
}

static void write_help(const SettingSpec *spec, FILE *out) {
    const int32_t decimals = spec->type == SETTING_TYPE_DECIMAL ? MILLI_DECIMALS : 0;
    fprintf(out, "; %s", spec->help);
    if (spec->type == SETTING_TYPE_DECIMAL || spec->type == SETTING_TYPE_INTEGER) {
        fprintf(out, " (%s to %s)", text_from_decimal(spec->min, decimals).text,
                text_from_decimal(spec->max, decimals).text);
    } else if (spec->type == SETTING_TYPE_SWITCH) {
        fputs(" (on or off)", out);
    } else if (spec->type == SETTING_TYPE_WORD) {
        fprintf(out, " (%s)", text_from_words(spec->words).text);
    }
    fputc('\n', out);
}

void settings_write_template(FILE *out) {
    fputs("; Gemreel's settings. Save this file while the game runs, and it changes at once.\n"
          "; A key that is missing or commented out has its default. Take the ; away to set it.\n",
          out);
    Settings defaults;
    settings_reset(&defaults);
    SettingId order[SETTING_COUNT];
    list_in_order(order);
    const char *section = "";
    for (int32_t i = 0; i < SETTING_COUNT; i++) {
        const SettingSpec *spec = setting_spec(order[i]);
        if (strcmp(section, spec->section) != 0) {
            section = spec->section;
            fprintf(out, "\n[%s]\n", section);
        }
        const char *text = settings_text(&defaults, order[i]);
        const bool empty = text && !text[0];
        write_help(spec, out);
        fprintf(out, "%s%s =%s%s\n", strcmp(section, "carousel") == 0 ? "" : ";", spec->key,
                empty ? "" : " ", empty ? "" : setting_to_text(&defaults, order[i]).text);
    }
}

bool settings_file_create(const char *path, Errors *errors) {
    if (system_file_info(path).kind != FILE_KIND_MISSING) {
        return true;
    }
    Draft draft;
    if (!draft_begin(&draft, path, errors)) {
        return false;
    }
    settings_write_template(draft.file);
    return draft_commit(&draft, errors);
}

// Changes keys in a settings file as a careful person would: only the value, or one new line.

// Where a key can go, from the worst place to the best.
typedef enum Site {
    SITE_NEW_SECTION,
    SITE_SECTION_END,
    SITE_BELOW_COMMENT, // a commented-out value of the user's own, which stays
    SITE_TEMPLATE_LINE,
    SITE_OWN_LINE,
} Site;

typedef struct Search {
    IniVisitor visitor;
    SettingId id;
    SettingText initial;
    Site site;
    size_t start; // the part of the text to replace
    size_t end;
} Search;

static void offer(Search *search, Site site, size_t start, size_t end) {
    if (site > search->site || (site == search->site && site == SITE_SECTION_END)) {
        search->site = site;
        search->start = start;
        search->end = end;
    }
}

static void consider(IniVisitor *visitor, const IniLine *line) {
    Search *search = (Search *)visitor;
    if (line->kind == INI_LINE_BROKEN ||
        !text_equal(line->section, setting_spec(search->id)->section)) {
        return;
    }
    if (line->id != search->id) {
        offer(search, SITE_SECTION_END, line->end, line->end);
    } else if (line->kind == INI_LINE_KEY) {
        offer(search, SITE_OWN_LINE, line->value_start, line->value_start + strlen(line->value));
    } else if (strcmp(line->value, search->initial.text) == 0) {
        offer(search, SITE_TEMPLATE_LINE, line->start, line->value_start + strlen(line->value));
    } else {
        offer(search, SITE_BELOW_COMMENT, line->end, line->end);
    }
}

static const char *line_break_of(const char *text) {
    const char *first = text + strcspn(text, "\r\n");
    return first[0] != '\r' ? "\n" : first[1] == '\n' ? "\r\n" : "\r";
}

static void compose(const char *text, const Search *search, const char *value, char *out,
                    size_t room) {
    const SettingSpec *spec = setting_spec(search->id);
    const char *eol = line_break_of(text);
    if (search->site == SITE_OWN_LINE) {
        // Where there was no value, a comment may follow with no blank before it.
        const bool crowded = search->start == search->end && !strchr("\r\n", text[search->end]);
        snprintf(out, room, "%s%s", value, crowded ? " " : "");
    } else if (search->site == SITE_NEW_SECTION) {
        const bool unended = text[0] && !strchr("\r\n", text[search->start - 1]);
        snprintf(out, room, "%s%s[%s]%s%s = %s%s", unended ? eol : "", text[0] ? eol : "",
                 spec->section, eol, spec->key, value, eol);
    } else {
        snprintf(out, room, "%s%s = %s", search->site == SITE_TEMPLATE_LINE ? "" : eol, spec->key,
                 value);
    }
}

// A copy of `text` that gives the setting this value. NULL if memory ran out.
static char *with_value(const char *text, SettingId id, const char *value) {
    Settings defaults;
    settings_reset(&defaults);
    const size_t size = strlen(text);
    Search search = {{consider}, id, setting_to_text(&defaults, id), SITE_NEW_SECTION, size, size};
    char middle[sizeof(SettingText) + 128];
    const size_t room = size + sizeof middle;
    char *edited = settings_lines_walk(text, &search.visitor) ? malloc(room) : NULL;
    if (edited) {
        compose(text, &search, value, middle, sizeof middle);
        snprintf(edited, room, "%.*s%s%s", (int)search.start, text, middle, text + search.end);
    }
    return edited;
}

static bool gains_no_error(const char *text, const char *edited, const char *path, Errors *errors) {
    Settings scratch;
    Errors before = {0};
    Errors after = {0};
    settings_lines_read(text, path, &scratch, &before);
    settings_lines_read(edited, path, &scratch, &after);
    return (after.count <= before.count && strlen(edited) < SETTINGS_BYTE_LIMIT - 3) ||
           error_at(errors, (FileLocation){path, 0},
                    "not saved: these changes do not go with what the file now holds");
}

static bool write_edited(const TextFile *file, const char *edited, const char *path,
                         Errors *errors) {
    Draft draft;
    if (!gains_no_error(file->text, edited, path, errors) || !draft_begin(&draft, path, errors)) {
        return false;
    }
    fwrite(file->bytes, 1, (size_t)(file->text - file->bytes), draft.file);
    fputs(edited, draft.file);
    return draft_commit(&draft, errors);
}

bool settings_file_save(const char *path, const Settings *before, const Settings *wanted,
                        Errors *errors) {
    TextFile file;
    if (!settings_file_create(path, errors) ||
        !text_file_read(path, SETTINGS_BYTE_LIMIT, &file, errors)) {
        return false;
    }
    char *edited = NULL;
    bool saved = true;
    for (SettingId id = 0; id < SETTING_COUNT && saved; id++) {
        if (!settings_agree(before, wanted, id)) {
            char *next =
                with_value(edited ? edited : file.text, id, setting_to_text(wanted, id).text);
            saved = next || error_errno(errors, path, "write it");
            free(edited);
            edited = next;
        }
    }
    if (edited && strcmp(edited, file.text) != 0) {
        saved = write_edited(&file, edited, path, errors);
    }
    free(edited);
    text_file_free(&file);
    return saved;
}
