#include "formats/table_files.h"

#include "base/text.h"
#include "formats/workbook.h"

#include <stdlib.h>
#include <string.h>

enum { NO_SHEET = -1 };

typedef struct Search {
    TableFile found[TABLE_COUNT];
    Errors *errors;
    Errors *warnings;
} Search;

static bool is_text(const char *path) {
    return text_ends_with(path, ".csv") || text_ends_with(path, ".tsv");
}

bool is_spreadsheet(const char *path) {
    static const char *const endings[] = {".xlsx", ".xls", ".xlsm", ".xlsb", ".ods", ".numbers"};
    bool named = is_text(path);
    for (int32_t i = 0; i < COUNT_OF(endings); i++) {
        named = named || text_ends_with(path, endings[i]);
    }
    return named;
}

// TABLE_COUNT if there is none.
static TableId table_named(const char *name) {
    static const char *const others[] = {"Action", "ActionData", "ActionAnimationData",
                                         "ActionWindowData"};
    static const TableId meant[] = {TABLE_ACTIONS, TABLE_ACTIONS, TABLE_ANIMATIONS, TABLE_WINDOWS};
    int32_t index = TABLE_COUNT;
    if (text_to_word(name, &(Words){others, COUNT_OF(others)}, &index)) {
        return meant[index];
    }
    text_to_word(name, &table_words, &index);
    return (TableId)index;
}

// "monsters" for "folder/Gemreel - monsters.csv", as Google Sheets saves a sheet.
static Path stem_of(const char *path) {
    const char *name = path_name(path);
    for (const char *dash = NULL; (dash = strstr(name, " - ")) != NULL;) {
        name = dash + strlen(" - ");
    }
    Path stem = path_join("", name);
    *strrchr(stem.text, '.') = '\0';
    return stem;
}

static void supply(Search *search, TableId id, const char *path, const Workbook *book,
                   int32_t sheet) {
    TableFile file = {path_join("", path), sheet, path_join("", path)};
    if (book) {
        snprintf(file.name.text, sizeof file.name.text, "%.3000s[%s]", path,
                 workbook_sheet(book, sheet)->name);
    }
    if (search->found[id].path.text[0]) {
        error_at(search->errors, (FileLocation){file.name.text, 0},
                 "this and %.300s are both the %s table; keep one",
                 path_name(search->found[id].name.text), table_words.names[id]);
    } else {
        search->found[id] = file;
    }
}

static bool is_spare(const Sheet *sheet) {
    return !sheet->hidden && table_named(sheet->name) == TABLE_COUNT;
}

// In a workbook that is named after a table which none of its sheets is named after: the first
// sheet with that table's header or, so that its faults are told, the first of all.
static int32_t choose_sheet(Workbook *book, TableId id, Errors *errors) {
    const int32_t errors_before = errors->count;
    int32_t first = NO_SHEET;
    for (int32_t i = 0; workbook_sheet(book, i) && errors->count == errors_before; i++) {
        if (!is_spare(workbook_sheet(book, i))) {
            continue;
        }
        if (first == NO_SHEET && !workbook_sheet(book, i + 1)) {
            return i;
        }
        first = first == NO_SHEET ? i : first;
        char *text = workbook_read(book, i, TABLE_BYTE_LIMIT, errors);
        const bool has_header = text && table_has_header(tables_spec(id), text);
        free(text);
        if (has_header) {
            return i;
        }
    }
    return errors->count == errors_before ? first : NO_SHEET;
}

// False if it is sound and holds no table.
static bool search_workbook(Search *search, const char *path, TableId own) {
    Workbook *book = workbook_open(path, search->errors);
    bool used = !book;
    for (int32_t i = 0; book && workbook_sheet(book, i); i++) {
        const char *name = workbook_sheet(book, i)->name;
        const TableId id = table_named(name);
        const char *meant = text_nearest(name, &table_words);
        if (id != TABLE_COUNT) {
            supply(search, id, path, book, i);
            own = id == own ? TABLE_COUNT : own;
            used = true;
        } else if (meant && table_named(meant) != own) {
            error_at(search->warnings, (FileLocation){path, 0}, "the sheet '%s' is unused%s", name,
                     text_suggestion(meant).text);
        }
    }
    const int32_t sheet =
        book && own != TABLE_COUNT ? choose_sheet(book, own, search->errors) : NO_SHEET;
    if (sheet != NO_SHEET) {
        supply(search, own, path, book, sheet);
    }
    workbook_close(book);
    return used || sheet != NO_SHEET;
}

static void search_file(Search *search, const char *path) {
    const Path stem = stem_of(path);
    const TableId id = table_named(stem.text);
    const FileLocation where = {path, 0};
    const bool workbook = text_ends_with(path, ".xlsx");
    if (!workbook && !is_text(path)) {
        // It may be what a table's CSV is exported from.
        const bool lacking = id != TABLE_COUNT && !search->found[id].path.text[0];
        error_at(lacking ? search->errors : search->warnings, where,
                 "unused: a %s workbook cannot be read; save it as .xlsx", strrchr(path, '.'));
    } else if (!workbook && id != TABLE_COUNT) {
        supply(search, id, path, NULL, NO_SHEET);
    } else if (!workbook || !search_workbook(search, path, id)) {
        error_at(search->warnings, where, "unused: no table has this name%s%s",
                 workbook ? ", or that of a sheet in it" : "",
                 text_suggestion(text_nearest(stem.text, &table_words)).text);
    }
}

void table_files_find(const char *folder, TableFile files[TABLE_COUNT], Errors *errors,
                      Errors *warnings) {
    const int32_t errors_before = errors->count;
    Search search = {.errors = errors, .warnings = warnings};
    PathList paths = paths_in(folder, errors);
    for (int32_t pass = 0; pass < 2; pass++) { // those that can be read come first
        for (int32_t i = 0; i < paths.count; i++) {
            const char *path = paths.items[i];
            if (is_spreadsheet(path) && (is_text(path) || text_ends_with(path, ".xlsx")) == !pass) {
                search_file(&search, path);
            }
        }
    }
    bool supplies = false;
    for (TableId id = 0; id < TABLE_COUNT; id++) {
        supplies = supplies || search.found[id].path.text[0];
        if (!files[id].path.text[0]) {
            files[id] = search.found[id];
        }
    }
    if (paths.count > 0 && !supplies && errors->count == errors_before) {
        error_at(errors, (FileLocation){folder, 0},
                 "there is no table here: a file or a sheet must be named %s",
                 text_from_words(&table_words).text);
    }
    paths_free(&paths);
}

void table_file_read(Table *table, const TableSpec *spec, const TableFile *file, Errors *errors) {
    const FileLocation start = {file->name.text, 1};
    if (file->sheet == NO_SHEET) {
        TextFile text;
        if (text_file_read(file->path.text, TABLE_BYTE_LIMIT, &text, errors)) {
            table_read(table, spec, text.text, start, errors);
            text_file_free(&text);
        }
        return;
    }
    Workbook *book = workbook_open(file->path.text, errors);
    char *text = book ? workbook_read(book, file->sheet, TABLE_BYTE_LIMIT, errors) : NULL;
    workbook_close(book);
    if (text) {
        table_read_sheet(table, spec, text, start, errors);
    }
    free(text);
}
