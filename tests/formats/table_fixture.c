#include "table_fixture.h"

#include "support/support.h"

Tables *fixture_try(TableTexts texts, Errors *errors) {
    TableSources sources = {.assets.shipped = GEMREEL_ASSETS,
                            .replacements = GEMREEL_SOURCE "/tests/frozen/tables"};
    Path names[TABLE_COUNT];
    for (TableId id = 0; id < TABLE_COUNT; id++) {
        snprintf(names[id].text, sizeof(Path), "%s.csv", table_words.names[id]);
        sources.carried[id] = (TableText){texts.of[id], {names[id].text, 1}};
    }
    return tables_load(&sources, errors);
}

Tables *fixture_load(TableTexts texts) {
    Errors errors = {0};
    Tables *tables = fixture_try(texts, &errors);
    assert_string_equal(errors.text, "");
    assert_non_null(tables);
    return tables;
}

char *fixture_text(const Tables *tables, TableId id) {
    FILE *out = fopen("canonical.csv", "wb");
    assert_non_null(out);
    tables_write(tables, id, "", out);
    fclose(out);
    return read_text("canonical.csv");
}
