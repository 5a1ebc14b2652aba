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
