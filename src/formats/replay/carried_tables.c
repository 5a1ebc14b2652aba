#include "formats/replay/carried_tables.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

bool carried_add_row(CarriedTables *carried, char *rest, FileLocation where, Errors *errors) {
    int32_t id = 0;
    if (!read_word(text_next_word(&rest), "the table", &table_words, &id, where, errors)) {
        return false;
    }
    CarriedTable *table = &carried->tables[id];
    if (!table->text || table->loaded) {
        *table = (CarriedTable){.text = table->text, .room = table->room, .start = where};
    }
    const size_t length = strlen(rest);
    const size_t needed = table->length + length + sizeof "\n";
    if (needed > TABLE_BYTE_LIMIT) {
        return error_at(errors, where, "the table is too large: the limit is %d MiB",
                        TABLE_BYTE_LIMIT >> 20);
    }
    if (!table->text || needed > table->room) {
        char *grown = realloc(table->text, 2 * needed);
        if (!grown) {
            return error_errno(errors, where.file, "read it");
        }
        table->text = grown;
        table->room = 2 * needed;
    }
    memcpy(table->text + table->length, rest, length + 1);
    memcpy(table->text + table->length + length, "\n", sizeof "\n");
    table->length += length + 1;
    return true;
}

Tables *carried_load(CarriedTables *carried, TableSources sources, FileLocation where,
                     Errors *errors) {
    for (TableId id = 0; id < TABLE_COUNT; id++) {
        CarriedTable *table = &carried->tables[id];
        sources.carried[id] = (TableText){table->text, table->start};
        carried->reread_bytes += table->loaded ? table->length : 0;
        table->loaded = true;
    }
    if (carried->reread_bytes > REREAD_BYTE_LIMIT) {
        error_at(errors, where,
                 "too many reloads: the limit is %d MiB of unchanged tables read again",
                 REREAD_BYTE_LIMIT >> 20);
        return NULL;
    }
    return tables_load(&sources, errors);
}

const CarriedTable *carried_find_new(const CarriedTables *carried) {
    for (TableId id = 0; id < TABLE_COUNT; id++) {
        if (carried->tables[id].text && !carried->tables[id].loaded) {
            return &carried->tables[id];
        }
    }
    return NULL;
}

bool carried_all_loaded(const CarriedTables *carried, Errors *errors) {
    const CarriedTable *table = carried_find_new(carried);
    return !table || error_at(errors, table->start, "no 'reload' line follows this table");
}

void carried_free(CarriedTables *carried) {
    for (TableId id = 0; id < TABLE_COUNT; id++) {
        free(carried->tables[id].text);
    }
    *carried = (CarriedTables){0};
}
