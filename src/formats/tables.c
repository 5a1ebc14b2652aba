#include "formats/tables.h"

#include "formats/rune_table.h"
#include "formats/table_specs.h"

#include <stdlib.h>

typedef struct LoadedTables {
    Tables tables;
    Table read[TABLE_COUNT]; // own the rows
} LoadedTables;

static const char *const table_names[TABLE_COUNT] = {"moveset", "actions",  "animations",
                                                     "windows", "monsters", "runes"};
const Words table_words = {table_names, TABLE_COUNT};

static const TableSpec *const specs[TABLE_COUNT] = {
    [TABLE_MOVESET] = &moveset_spec,       [TABLE_ACTIONS] = &actions_spec,
    [TABLE_ANIMATIONS] = &animations_spec, [TABLE_WINDOWS] = &windows_spec,
    [TABLE_MONSTERS] = &monsters_spec,     [TABLE_RUNES] = &runes_spec,
};

static Path path_in(const char *folder, TableId id) {
    char name[32];
    snprintf(name, sizeof name, "%s.csv", table_names[id]);
    return path_join(folder, name);
}

Path tables_replacement_path(const TableSources *sources, TableId id) {
    return path_in(sources->replacements, id);
}

Path tables_path(const TableSources *sources, TableId id) {
    if (sources->replacements) {
        const Path replacement = tables_replacement_path(sources, id);
        if (system_file_info(replacement.text).kind != FILE_KIND_MISSING) {
            return replacement;
        }
    }
    return path_in(path_join(sources->assets, "tables").text, id);
}

// The table borrows `path` for its errors.
static void read_table(Table *table, const TableSources *sources, TableId id, Path *path,
                       Errors *errors) {
    const TableText *carried = &sources->carried[id];
    if (carried->text) {
        table_read(table, specs[id], carried->text, carried->start, errors);
        return;
    }
    *path = tables_path(sources, id);
    TextFile file;
    if (text_file_read(path->text, TABLE_BYTE_LIMIT, &file, errors)) {
        table_read(table, specs[id], file.text, (FileLocation){path->text, 1}, errors);
        text_file_free(&file);
    }
}

static bool read_tables(Table *read, const TableSources *sources, Errors *errors) {
    const int32_t errors_before = errors->count;
    Path paths[TABLE_COUNT];
    for (TableId id = 0; id < TABLE_COUNT; id++) {
        read_table(&read[id], sources, id, &paths[id], errors);
    }
    // A recording must replay even where its clips are not installed.
    const Path clips = path_join(sources->assets, "clips");
    table_specs_check(read, sources->carried[TABLE_ANIMATIONS].text ? NULL : clips.text, errors);
    for (TableId id = 0; id < TABLE_COUNT; id++) {
        read[id].header.file = NULL;
    }
    return errors->count == errors_before;
}

static bool link_tables(Tables *tables, const Table *read, Errors *errors) {
    tables->actions = (ActionTables){
        .moveset = read[TABLE_MOVESET].rows,
        .moveset_count = read[TABLE_MOVESET].count,
        .actions = read[TABLE_ACTIONS].rows,
        .action_count = read[TABLE_ACTIONS].count,
        .animations = read[TABLE_ANIMATIONS].rows,
        .animation_count = read[TABLE_ANIMATIONS].count,
        .windows = read[TABLE_WINDOWS].rows,
        .window_count = read[TABLE_WINDOWS].count,
        .monsters = read[TABLE_MONSTERS].rows,
        .monster_count = read[TABLE_MONSTERS].count,
    };
    tables->runes = (RuneTable){read[TABLE_RUNES].rows, read[TABLE_RUNES].count};
    return action_tables_index(&tables->actions) || error_errno(errors, "tables", "index them");
}

Tables *tables_load(const TableSources *sources, Errors *errors) {
    if (sources->replacements && system_file_info(sources->replacements).kind != FILE_KIND_FOLDER) {
        error_at(errors, (FileLocation){sources->replacements, 0},
                 "this is not a folder of tables");
        return NULL;
    }
    LoadedTables *loaded = calloc(1, sizeof *loaded);
    if (!loaded) {
        error_errno(errors, "tables", "load them");
        return NULL;
    }
    if (!read_tables(loaded->read, sources, errors) ||
        !link_tables(&loaded->tables, loaded->read, errors)) {
        tables_free(&loaded->tables);
        return NULL;
    }
    return &loaded->tables;
}

void tables_free(Tables *tables) {
    if (!tables) {
        return;
    }
    LoadedTables *loaded = (LoadedTables *)tables;
    action_tables_free_index(&tables->actions);
    for (TableId id = 0; id < TABLE_COUNT; id++) {
        table_free(&loaded->read[id]);
    }
    free(loaded);
}

void tables_write(const Tables *tables, TableId id, const char *prefix, FILE *out) {
    table_write(&((const LoadedTables *)tables)->read[id], prefix, TEXT_AS_IS, out);
}

void tables_print(const Tables *tables, TableId id, FILE *out) {
    table_write(&((const LoadedTables *)tables)->read[id], "", TEXT_ESCAPED, out);
}
