// Changes keys in a settings file as a careful person would: only the value, or one new line.
#include "base/text.h"
#include "formats/settings_file.h"
#include "formats/settings_lines.h"
#include "formats/settings_text.h"
#include "platform/files.h"

#include <stdlib.h>
#include <string.h>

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
