#include "formats/table_payload.h"

#include "base/text.h"
#include "sim/actions/action_tables.h"

#include <string.h>

// A Parry takes only the first two.
typedef enum PayloadKey {
    PAYLOAD_CHARGE,
    PAYLOAD_STAGGER,
    PAYLOAD_DAMAGE,
    PAYLOAD_REACH,
    PAYLOAD_WIDTH,
    PAYLOAD_KEY_COUNT
} PayloadKey;

static const char *const key_names[PAYLOAD_KEY_COUNT] = {"charge", "stagger", "damage", "reach",
                                                         "width"};
static const int32_t key_limits[PAYLOAD_KEY_COUNT] = {1000, 60, 10000, 1000, 1000};

static const Payload plain_hit = {.damage = 10000, .reach = 1800, .width = 1000, .charge = 3000};
static const Payload plain_parry = {.charge = 3000, .stagger = 1200};

static int32_t *value_of(Payload *payload, int32_t key) {
    int32_t *const values[PAYLOAD_KEY_COUNT] = {&payload->charge, &payload->stagger,
                                                &payload->damage, &payload->reach, &payload->width};
    return values[key];
}

static Words keys_of(WindowKind kind) {
    const int32_t count = kind == WINDOW_HIT     ? PAYLOAD_KEY_COUNT
                          : kind == WINDOW_PARRY ? PAYLOAD_DAMAGE
                                                 : 0;
    return (Words){key_names, count};
}

// Leaves keys and values with blanks between them. A comma before a digit is a decimal comma.
static void split_words(char *text) {
    for (; *text; text++) {
        if (strchr("=:;|", *text) || (*text == ',' && !(text[1] >= '0' && text[1] <= '9'))) {
            *text = ' ';
        }
    }
}

static void read_pair(const RowCheck *check, int32_t column, const char *name, const char *text,
                      uint32_t *given) {
    WindowRow *window = (WindowRow *)check->row;
    const Words keys = keys_of(window->kind);
    int32_t key = 0;
    int64_t value = 0;
    if (!text_to_word(name, &keys, &key)) {
        table_error(check->table, check->row, column, check->errors,
                    "of a %s window takes %s, not '%.60s'", window->type.text,
                    text_from_words(&keys).text, name);
    } else if (*given >> key & 1U) {
        table_error(check->table, check->row, column, check->errors, "gives %s twice",
                    key_names[key]);
    } else if (!text_to_decimal(text, MILLI_DECIMALS, &value) || value < 0 ||
               value > (int64_t)key_limits[key] * MILLI) {
        table_error(check->table, check->row, column, check->errors,
                    "must give %s a number from 0 to %d, not '%.60s'", key_names[key],
                    (int)key_limits[key], text);
    } else if (key != PAYLOAD_DAMAGE ||
               table_check_mark(check, column, text, (int64_t)key_limits[key] * MILLI)) {
        *value_of(&window->payload, key) = (int32_t)value;
        *given |= 1U << key;
    }
}

void payload_read(const RowCheck *check, int32_t column) {
    WindowRow *window = (WindowRow *)check->row;
    if (keys_of(window->kind).count == 0) {
        return;
    }
    window->payload = window->kind == WINDOW_HIT ? plain_hit : plain_parry;
    CellText cell;
    memcpy(cell.text, window->payload_text, strlen(window->payload_text) + 1);
    split_words(cell.text);
    uint32_t given = 0;
    for (char *rest = text_trim(cell.text); *rest;) {
        const char *name = text_next_word(&rest);
        read_pair(check, column, name, text_next_word(&rest), &given);
    }
}

void payload_spell(const RowHead *row, CellText *cell) {
    const WindowRow *window = (const WindowRow *)row;
    const Words keys = keys_of(window->kind);
    snprintf(cell->text, sizeof cell->text, "%s", keys.count ? "" : window->payload_text);
    Payload payload = window->payload;
    for (int32_t i = 0; i < keys.count; i++) {
        const int32_t key = (i + PAYLOAD_DAMAGE) % keys.count; // damage first, where there is any
        const size_t used = strlen(cell->text);
        snprintf(cell->text + used, sizeof cell->text - used, "%s%s=%s", i ? " " : "",
                 key_names[key], text_from_decimal(*value_of(&payload, key), MILLI_DECIMALS).text);
    }
}
