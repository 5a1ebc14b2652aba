#include "formats/lint.h"

#include "base/hash.h"
#include "base/text.h"
#include "formats/channels.h"
#include "formats/clip.h"
#include "formats/level_file.h"
#include "formats/settings_file.h"
#include "formats/standings.h"
#include "formats/table_files.h"

#include <string.h>

static void lint_sections(const Tables *tables, const char *name, const Clip *clip,
                          Errors *warnings) {
    const char *sections[CLIP_SECTION_LIMIT];
    for (int32_t i = 0; i < clip->section_count; i++) {
        sections[i] = clip->sections[i].name;
    }
    for (int32_t i = 0; i < tables->actions.animation_count; i++) {
        const AnimationRow *row = &tables->actions.animations[i];
        if (row->section[0] && strcmp(row->clip, name) == 0 && !clip_section(clip, row->section)) {
            const char *meant = text_nearest(row->section, &(Words){sections, clip->section_count});
            error_at(
                warnings,
                (FileLocation){tables_table(tables, TABLE_ANIMATIONS)->header.file, row->head.line},
                "the clip %.100s has no section '%.60s'%s", name, row->section,
                text_suggestion(meant).text);
        }
    }
}

// As a table names it.
static Path clip_name(Assets assets, const char *path) {
    const char *own = assets.mod ? text_after(path, path_join(assets.mod, "clips/").text) : NULL;
    Path name = path_join("", own ? own : path + strlen(path_join(assets.shipped, "clips/").text));
    *strrchr(name.text, '.') = '\0';
    return name;
}

static void lint_clips(Assets assets, const Tables *tables, Errors *errors, Errors *warnings) {
    PathList paths = assets_list(assets, "clips", ".clip", errors);
    for (int32_t i = 0; i < paths.count; i++) {
        const Path name = clip_name(assets, paths.items[i]);
        const Words *channels =
            strcmp(name.text, "popup") == 0 ? &popup_channel_words : &channel_words;
        Clip clip;
        if (!clip_read(paths.items[i], channels, &clip, errors)) {
            continue;
        }
        if (tables) {
            lint_sections(tables, name.text, &clip, warnings);
        }
        clip_free(&clip);
    }
    paths_free(&paths);
}

static void lint_levels(Assets assets, Errors *errors, Errors *warnings) {
    PathList paths = assets_list(assets, "levels", ".level", errors);
    Lookup names;
    const bool has_room = lookup_create(&names, paths.count);
    for (int32_t i = 0; has_room && i < paths.count; i++) {
        LevelReader reader = {0};
        if (!level_file_read(paths.items[i], &reader, errors)) {
            continue;
        }
        const FileLocation file = {paths.items[i], 0};
        level_warn(&reader, file.file, warnings);
        const bool is_puzzle = strstr(file.file, "levels/puzzles/") != NULL;
        if (!is_puzzle && !strstr(file.file, "levels/journey/")) {
            error_at(warnings, file, "unused: a level goes in levels/journey or levels/puzzles");
            continue;
        }
        const StageKey key =
            key_of_level(is_puzzle ? COURSE_PUZZLES : COURSE_JOURNEY, &reader.level);
        const int32_t other = lookup_find(&names, hash_text(key.text, false));
        if (other == NO_ROW) {
            lookup_put(&names, hash_text(key.text, false), i);
        } else {
            error_at(warnings, file, "left out: %.400s has the same %s", paths.items[other],
                     reader.level.name[0] ? "name" : "board, and no name either");
        }
    }
    lookup_destroy(&names);
    paths_free(&paths);
}

static bool exists(Assets assets, const char *name) {
    return system_file_info(asset_path(assets, name).text).kind != FILE_KIND_MISSING;
}

static void lint_cast(Assets assets, const Tables *tables, Errors *warnings) {
    const ActionTables *rows = &tables->actions;
    for (int32_t i = 0; i < rows->monster_count; i++) {
        const MonsterRow *monster = &rows->monsters[i];
        const FileLocation row = {tables_table(tables, TABLE_MONSTERS)->header.file,
                                  monster->head.line};
        const Path folder = path_join("art/cast", monster->art);
        if (monster->art[0] && !exists(assets, folder.text)) {
            error_at(warnings, row, "there is no folder %.200s, so it is drawn as its Look",
                     folder.text);
        }
        const Path arena =
            path_join(path_join("art/cast/arena", monster->arena).text, "ground.svg");
        if (monster->arena[0] && !exists(assets, arena.text)) {
            error_at(warnings, row, "there is no %.200s, so it is met in the courtyard",
                     arena.text);
        }
    }
    for (int32_t i = WEAPON_COUNT; assets.mod && i < rows->weapon_count; i++) {
        Path file;
        snprintf(file.text, sizeof file.text, "art/cast/weapons/%s.svg", rows->weapons[i]);
        if (!exists(assets, file.text)) {
            error_at(warnings, (FileLocation){assets.mod, 0},
                     "there is no %.200s, so that weapon is drawn as the sword", file.text);
        }
    }
}

void lint_all(const TableSources *sources, const Tables *tables, Errors *errors, Errors *warnings) {
    const Assets assets = sources->assets;
    tables_note_unused(sources, warnings);
    if (tables) {
        lint_tables(tables, assets, warnings);
        lint_cast(assets, tables, warnings);
    }
    if (assets.mod) {
        lint_names(assets, warnings);
    }
    lint_clips(assets, tables, errors, warnings);
    lint_levels(assets, errors, warnings);
}

typedef struct CardCheck {
    IniVisitor visitor;
    const Settings *settings;
    const char *path;
    Errors *errors;
} CardCheck;

static void check_cards(IniVisitor *visitor, const IniLine *line) {
    const CardCheck *check = (CardCheck *)visitor;
    if (line->kind != INI_LINE_KEY ||
        (line->id != SETTING_GAME_CARDS && line->id != SETTING_MEMBER_CARDS)) {
        return;
    }
    const char *folder = settings_text(check->settings, line->id);
    if (folder[0] && system_file_info(folder).kind != FILE_KIND_FOLDER) {
        error_at(check->errors, (FileLocation){check->path, line->number},
                 "carousel.%s names a missing folder: there is no %.400s",
                 setting_spec(line->id)->key, folder);
    }
}

void lint_settings(const Settings *settings, const char *path, Errors *errors) {
    TextFile file;
    if (system_file_info(path).kind == FILE_KIND_PLAIN &&
        text_file_read(path, SETTINGS_BYTE_LIMIT, &file, errors)) {
        settings_lines_walk(file.text, &(CardCheck){{check_cards}, settings, path, errors}.visitor);
        text_file_free(&file);
    }
}
