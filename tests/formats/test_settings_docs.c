// Keeps docs/config.md in step with the table of settings.
#include "base/text.h"
#include "formats/settings_text.h"
#include "support/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char page_path[] = GEMREEL_SOURCE "/docs/config.md";

static void each_setting_is_listed_with_its_default_and_range(void **state) {
    (void)state;
    char *page = read_text(page_path);
    Settings defaults;
    settings_reset(&defaults);
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        const SettingSpec *spec = setting_spec(id);
        const int32_t decimals = spec->type == SETTING_TYPE_DECIMAL ? 3 : 0;
        char values[sizeof(WordList) + 8] = "";
        if (spec->type == SETTING_TYPE_INTEGER || spec->type == SETTING_TYPE_DECIMAL) {
            snprintf(values, sizeof values, " %s to %s |",
                     text_from_decimal(spec->min, decimals).text,
                     text_from_decimal(spec->max, decimals).text);
        } else if (spec->words) {
            snprintf(values, sizeof values, " %s |", text_from_words(spec->words).text);
        }
        char row[2 * sizeof(SettingText)];
        snprintf(row, sizeof row, "| `%s.%s` | `%s` |%s", spec->section, spec->key,
                 setting_to_text(&defaults, id).text, values);
        if (!strstr(page, row)) {
            fail_msg("docs/config.md needs a row with: %s", row);
        }
    }
    free(page);
}

static void each_key_listed_is_a_setting(void **state) {
    (void)state;
    char *page = read_text(page_path);
    int32_t listed = 0;
    for (const char *cell = strstr(page, "| `"); cell; cell = strstr(cell + 1, "| `")) {
        char section[32];
        char key[32];
        if (sscanf(cell, "| `%31[a-z].%31[a-z_]", section, key) == 2) {
            assert_int_not_equal(setting_named(section, key), SETTING_COUNT);
            listed++;
        }
    }
    assert_int_equal(listed, SETTING_COUNT);
    free(page);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_setting_is_listed_with_its_default_and_range),
        cmocka_unit_test(each_key_listed_is_a_setting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
