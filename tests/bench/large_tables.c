#include "large_tables.h"

#include "base/text.h"
#include "formats/tables.h"

#include <stdlib.h>
#include <string.h>

// A digit before an id makes a new one. An animation's or a window's second cell is an id too.
static void write_copies(const char *row, bool refers, FILE *out) {
    const int first = (int)strcspn(row, ",") + 1;
    for (int copy = 1; copy < 10; copy++) {
        fprintf(out, "%d00%.*s", copy, first, row);
        if (refers) {
            fprintf(out, "%d00", copy);
        }
        fprintf(out, "%s\n", row + first);
    }
}

void write_large_tables(void) {
    system_make_folder("large-tables");
    for (TableId id = 0; id < TABLE_COUNT; id++) {
        Path shipped;
        snprintf(shipped.text, sizeof shipped.text, GEMREEL_ASSETS "/tables/%s.csv",
                 table_words.names[id]);
        FILE *out = fopen(path_join("large-tables", path_name(shipped.text)).text, "w");
        TextFile file;
        if (!out || !text_file_read(shipped.text, TABLE_BYTE_LIMIT, &file, &(Errors){0})) {
            abort();
        }
        fputs(file.text, out);
        char *rest = file.text;
        text_next_line(&rest);
        while (*rest) {
            write_copies(text_next_line(&rest), id == TABLE_ANIMATIONS || id == TABLE_WINDOWS, out);
        }
        text_file_free(&file);
        fclose(out);
    }
}

void write_many_levels(void) {
    static const char *const courses[] = {"levels/journey", "levels/puzzles"};
    for (int32_t course = 0; course < COUNT_OF(courses); course++) {
        Errors errors = {0};
        const Path folder = path_join("many-levels", courses[course]);
        PathList shipped = paths_in(path_join(GEMREEL_ASSETS, courses[course]).text, &errors);
        make_folders(folder.text, &errors);
        for (int i = 0; i < 1000; i++) {
            char name[32];
            snprintf(name, sizeof name, "x-%d.level", i);
            FILE *out = fopen(path_join(folder.text, name).text, "w");
            TextFile file;
            if (!out || !text_file_read(shipped.items[i % shipped.count], BUFSIZ, &file, &errors)) {
                abort();
            }
            const char *title = strstr(file.text, "\nname ") + strlen("\nname ");
            fprintf(out, "%.*s%d %s", (int)(title - file.text), file.text, i, title);
            text_file_free(&file);
            fclose(out);
        }
        paths_free(&shipped);
    }
}
