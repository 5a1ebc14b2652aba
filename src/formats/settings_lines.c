#include "formats/settings_lines.h"

#include "base/text.h"
#include "formats/settings_text.h"

#include <ini.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// inih reads at most 199 bytes of a line, takes an indented line as more of the one before, does
// not know CR-only files and reports only the first bad line. So it is fed one trimmed line at a
// time, and each value is taken from the whole line.
typedef struct Walk {
    IniVisitor *visitor;
    char *copy; // of the text, cut up as it is read
    char *next;
    char *pair; // the part of this line that inih was given
    IniLine line;
    bool unanswered; // inih has not yet called back for this line
    bool heading;    // this line is a section's, which inih reports only with a key
} Walk;

static char *cut_line(Walk *walk) {
    char *start = text_next_line(&walk->next);
    const char *end = start + strlen(start);
    char *text = text_trim(start);
    walk->line = (IniLine){.number = walk->line.number + 1,
                           .text = text,
                           .id = SETTING_COUNT,
                           .start = (size_t)(text - walk->copy),
                           .end = (size_t)(end - walk->copy)};
    return text;
}

// What inih should see of the line that was just cut.
static char *classify(Walk *walk, char *text) {
    char *bare = text_trim(text + strspn(text, ";#"));
    if (bare != text) {
        walk->line.kind = INI_LINE_COMMENTED_KEY;
        return bare[0] != '[' && strchr(bare, '=') ? bare : bare + strlen(bare);
    }
    char *close = text[0] == '[' ? strchr(text, ']') : NULL;
    const char *after = close ? text_trim(close + 1) : "";
    walk->heading = close && (!*after || *after == ';' || *after == '#');
    walk->line.kind = walk->heading ? INI_LINE_SECTION : INI_LINE_KEY;
    walk->unanswered = text[0] != '\0';
    return text;
}

static char *feed_line(char *buffer, int size, void *stream) {
    Walk *walk = stream;
    if (walk->heading) {
        walk->heading = false;
        snprintf(buffer, (size_t)size, "any = key");
        return buffer;
    }
    if (walk->unanswered) {
        walk->unanswered = false;
        walk->line.kind = INI_LINE_BROKEN;
        walk->visitor->see(walk->visitor, &walk->line);
    }
    if (!*walk->next) {
        return NULL;
    }
    walk->pair = classify(walk, cut_line(walk));
    snprintf(buffer, (size_t)size, "%.*s", size - 3, walk->pair);
    return buffer;
}

static int take_pair(void *user, const char *section, const char *key, const char *cut_value) {
    (void)cut_value;
    Walk *walk = user;
    char section_name[64];
    char key_name[64];
    snprintf(section_name, sizeof section_name, "%s", section);
    snprintf(key_name, sizeof key_name, "%s", key);
    IniLine line = walk->line;
    line.section = text_trim(section_name);
    line.key = text_trim(key_name);
    if (line.kind != INI_LINE_SECTION) {
        line.id = setting_named(line.section, line.key);
    }
    if (line.id != SETTING_COUNT) {
        char *value = text_trim(walk->pair + strcspn(walk->pair, "=:") + 1);
        value[setting_value_length(line.id, value)] = '\0';
        line.value = value;
        line.value_start = (size_t)(value - walk->copy);
    }
    walk->unanswered = false;
    walk->visitor->see(walk->visitor, &line);
    return 1;
}

bool settings_lines_walk(const char *text, IniVisitor *visitor) {
    const size_t size = strlen(text) + 1;
    char *copy = malloc(size);
    if (!copy) {
        return false;
    }
    memcpy(copy, text, size);
    Walk walk = {.visitor = visitor, .copy = copy, .next = copy};
    const bool walked = ini_parse_stream(feed_line, &walk, take_pair, &walk) >= 0;
    free(copy);
    return walked;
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
    if (reading->errors->count >= reading->enough) {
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
