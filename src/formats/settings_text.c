#include "formats/settings_text.h"

#include "base/text.h"
#include "formats/raw_input.h"
#include "platform/files.h"
#include "sim/runes/shape.h"

#include <stdlib.h>
#include <string.h>

typedef struct Name {
    char text[64];
} Name;

// Word processors and phones put curly quotes in the place of straight ones.
static const char *const quotes[][2] = {
    {"\"", "\""}, {"'", "'"}, {"\xE2\x80\x9C", "\xE2\x80\x9D"}, {"\xE2\x80\x98", "\xE2\x80\x99"}};

static Name full_name(SettingId id) {
    Name name;
    snprintf(name.text, sizeof name.text, "%s.%s", setting_spec(id)->section,
             setting_spec(id)->key);
    return name;
}

// The key counts double, so that a right key in the wrong section points to its own.
static SettingId nearest(const char *section, const char *key) {
    SettingId best = 0;
    int32_t min = INT32_MAX;
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        const int32_t distance = 2 * text_distance(key, setting_spec(id)->key) +
                                 min_i32(3, text_distance(section, setting_spec(id)->section));
        if (distance < min) {
            min = distance;
            best = id;
        }
    }
    return best;
}

SettingId setting_named(const char *section, const char *key) {
    SettingId id = 0;
    while (id < SETTING_COUNT && !(text_equal(key, setting_spec(id)->key) &&
                                   text_equal(section, setting_spec(id)->section))) {
        id++;
    }
    return id;
}

bool setting_find(const char *name, SettingId *id, FileLocation where, Errors *errors) {
    const char *dot = strchr(name, '.');
    const char *key = dot ? dot + 1 : name;
    Name section;
    snprintf(section.text, sizeof section.text, "%.*s", dot ? (int)(dot - name) : 0, name);
    const SettingId found = setting_named(section.text, key);
    if (found == SETTING_COUNT) {
        const SettingId meant = nearest(section.text, key);
        const bool near = text_is_near(key, setting_spec(meant)->key);
        return error_at(errors, where, "unknown key '%.60s'%s", name,
                        text_suggestion(near ? full_name(meant).text : NULL).text);
    }
    *id = found;
    return true;
}

bool setting_section_find(const char *section, FileLocation where, Errors *errors) {
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        if (text_equal(section, setting_spec(id)->section)) {
            return true;
        }
    }
    const char *best = setting_spec(0)->section;
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        const char *other = setting_spec(id)->section;
        best = text_distance(section, other) < text_distance(section, best) ? other : best;
    }
    if (!text_is_near(section, best)) {
        return error_at(errors, where, "unknown section [%.60s]", section);
    }
    return error_at(errors, where, "unknown section [%.60s]; did you mean [%s]?", section, best);
}

static bool is_comment_mark(char letter) {
    return letter == ';' || letter == '#';
}

static bool ends_value(const char *rest) {
    rest += strspn(rest, " \t");
    return !*rest || is_comment_mark(*rest);
}

// The length of the quoted text that starts `text`, quotes included, or 0 if there is none.
static size_t quoted_length(const char *text, size_t *quote_size) {
    for (int32_t i = 0; i < COUNT_OF(quotes); i++) {
        *quote_size = strlen(quotes[i][0]);
        const char *close = strncmp(text, quotes[i][0], *quote_size) == 0 ? text : NULL;
        while (close && (close = strstr(close + *quote_size, quotes[i][1])) != NULL) {
            if (ends_value(close + *quote_size)) {
                return (size_t)(close - text) + *quote_size;
            }
        }
    }
    return 0;
}

size_t setting_value_length(SettingId id, const char *text) {
    const SettingType type = setting_spec(id)->type;
    size_t quote_size = 0;
    size_t length = quoted_length(text, &quote_size);
    if (length > 0) {
        return length;
    }
    if (type == SETTING_TYPE_KEY && text[0] && ends_value(text + 1)) {
        return 1; // the ; key or the # key, too
    }
    for (size_t at = 0; text[at]; at++) {
        // A folder's name may hold either mark, so there a comment needs a blank before it.
        const bool after_blank = at == 0 || at > length;
        if (is_comment_mark(text[at]) && (after_blank || type != SETTING_TYPE_FOLDER)) {
            break;
        }
        length = text[at] == ' ' || text[at] == '\t' ? length : at + 1;
    }
    return length;
}

static bool read_binding(SettingId id, const char *text, int32_t *value, FileLocation where,
                         Errors *errors) {
    const bool on_pad = setting_spec(id)->type == SETTING_TYPE_BUTTON;
    Key key = KEY_NONE;
    if (!key_from_name(text, &key) ||
        !(key == KEY_NONE || (on_pad ? key_is_on_pad(key) : key_is_on_keyboard(key)))) {
        return error_at(errors, where, "%s must be a %s such as %s, or none, not '%.60s'",
                        full_name(id).text, on_pad ? "gamepad button" : "keyboard key",
                        key_name((Key)setting_spec(id)->initial), text);
    }
    *value = (int32_t)key;
    return true;
}

static bool read_folder(Settings *settings, SettingId id, const char *text, FileLocation where,
                        Errors *errors) {
    const char *home = strncmp(text, "~/", 2) == 0 ? system_home_folder() : NULL;
    const Path path =
        home ? path_join(home, text + 2) : path_join(path_folder(where.file).text, text);
    if (text[0] && (!path.text[0] || strlen(path.text) >= SETTING_TEXT_CAPACITY)) {
        return error_at(errors, where, "%s is too long: the limit is %d bytes", full_name(id).text,
                        SETTING_TEXT_CAPACITY - 1);
    }
    settings_put(settings, id, 0, text[0] ? path.text : "");
    return true;
}

static bool read_grid(Settings *settings, SettingId id, const char *text, FileLocation where,
                      Errors *errors) {
    Shape shape;
    const char *rule = shape_read(text, &shape);
    if (rule) {
        return error_at(errors, where, "%s must %s, not '%.60s'", full_name(id).text, rule, text);
    }
    settings_put(settings, id, 0, shape_text(&shape).text);
    return true;
}

static bool read_bare(Settings *settings, SettingId id, const char *text, FileLocation where,
                      Errors *errors) {
    const SettingSpec *spec = setting_spec(id);
    const Name name = full_name(id);
    int32_t *value = &settings->values[id];
    switch (spec->type) {
    case SETTING_TYPE_INTEGER:
    case SETTING_TYPE_DECIMAL:
        return read_int32(
            text, (NumberRule){name.text, spec->type == SETTING_TYPE_DECIMAL, spec->min, spec->max},
            value, where, errors);
    case SETTING_TYPE_SWITCH: {
        bool on = false;
        const bool read = text_to_switch(text, &on);
        *value = read ? on : *value;
        return read ||
               error_at(errors, where, "%s must be on or off, not '%.60s'", name.text, text);
    }
    case SETTING_TYPE_WORD: return read_word(text, name.text, spec->words, value, where, errors);
    case SETTING_TYPE_KEY:
    case SETTING_TYPE_BUTTON: return read_binding(id, text, value, where, errors);
    case SETTING_TYPE_FOLDER: return read_folder(settings, id, text, where, errors);
    case SETTING_TYPE_GRID: return read_grid(settings, id, text, where, errors);
    }
    return false;
}

bool setting_read(Settings *settings, SettingId id, const char *text, FileLocation where,
                  Errors *errors) {
    size_t length = strlen(text);
    size_t quote_size = 0;
    if (length > 0 && quoted_length(text, &quote_size) == length) {
        text += quote_size;
        length -= 2 * quote_size;
    }
    char bare[SETTING_TEXT_CAPACITY];
    if (length >= sizeof bare) {
        return error_at(errors, where, "%s is too long: the limit is %d bytes", full_name(id).text,
                        SETTING_TEXT_CAPACITY - 1);
    }
    memcpy(bare, text, length);
    bare[length] = '\0';
    return read_bare(settings, id, text_trim(bare), where, errors);
}

bool settings_check(const Settings *settings, FileLocation where, Errors *errors) {
    return settings->values[SETTING_UP_X] != 0 || settings->values[SETTING_UP_Y] != 0 ||
           error_at(
               errors, where,
               "carousel.up_x and carousel.up_y are both zero, so the lanes have no direction");
}

static SettingText quoted_if_needed(const char *text) {
    const bool needed = !text[0] || strpbrk(text, ";#'\"");
    const char *quote = !needed ? "" : strchr(text, '"') ? "'" : "\"";
    SettingText result;
    snprintf(result.text, sizeof result.text, "%s%s%s", quote, text, quote);
    return result;
}

SettingText setting_to_text(const Settings *settings, SettingId id) {
    const SettingSpec *spec = setting_spec(id);
    const int32_t value = settings->values[id];
    switch (spec->type) {
    case SETTING_TYPE_INTEGER: return quoted_if_needed(text_from_decimal(value, 0).text);
    case SETTING_TYPE_DECIMAL:
        return quoted_if_needed(text_from_decimal(value, MILLI_DECIMALS).text);
    case SETTING_TYPE_SWITCH: return quoted_if_needed(value ? "on" : "off");
    case SETTING_TYPE_WORD: return quoted_if_needed(spec->words->names[value]);
    case SETTING_TYPE_KEY:
    case SETTING_TYPE_BUTTON: return quoted_if_needed(key_name((Key)value));
    case SETTING_TYPE_FOLDER:
    case SETTING_TYPE_GRID: break;
    }
    return quoted_if_needed(settings_text(settings, id));
}
