#include "formats/settings_file.h"

#include "base/text.h"
#include "formats/settings_lines.h"
#include "formats/settings_text.h"
#include "platform/files.h"

#include <string.h>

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
        if (id == SETTING_REPEAT_COUNT) {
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
