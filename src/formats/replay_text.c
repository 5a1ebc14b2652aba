#include "formats/replay_text.h"

#include "base/text.h"
#include "formats/cards.h"
#include "formats/raw_input.h"
#include "formats/settings_text.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { FAR = 1000 * 1000 };

typedef enum RawShape { SHAPE_POINT, SHAPE_KEY, SHAPE_NOTHING, SHAPE_DATE, SHAPE_CARDS } RawShape;

typedef struct RawSpec {
    const char *name;
    RawShape shape;
    int32_t min;
    int32_t max;
} RawSpec;

static const RawSpec raw_specs[RAW_KIND_COUNT] = {
    [RAW_POINTER_DOWN] = {"pointer down", SHAPE_POINT, -FAR, FAR},
    [RAW_POINTER_MOVE] = {"pointer move", SHAPE_POINT, -FAR, FAR},
    [RAW_POINTER_UP] = {"pointer up", SHAPE_POINT, -FAR, FAR},
    [RAW_KEY_DOWN] = {"key down", SHAPE_KEY, 0, 0},
    [RAW_KEY_UP] = {"key up", SHAPE_KEY, 0, 0},
    [RAW_LET_GO] = {"let go", SHAPE_NOTHING, 0, 0},
    [RAW_FOCUS_LOST] = {"focus lost", SHAPE_NOTHING, 0, 0},
    [RAW_WINDOW] = {"window", SHAPE_POINT, WINDOW_SIDE_MIN, WINDOW_SIDE_MAX},
    [RAW_TODAY] = {"today", SHAPE_DATE, FIRST_DATE, LAST_DATE},
    [RAW_GAME_CARDS] = {"cards game", SHAPE_CARDS, 0, 0},
    [RAW_MEMBER_CARDS] = {"cards member", SHAPE_CARDS, 0, 0},
};

bool command_take_name(char **rest, CommandKind *kind) {
    for (*kind = 0; *kind < COMMAND_COUNT; (*kind)++) {
        if (command_spec(*kind)->name && text_take(rest, command_spec(*kind)->name)) {
            return true;
        }
    }
    return false;
}

bool raw_take_name(char **rest, RawKind *kind) {
    for (*kind = 0; *kind < RAW_KIND_COUNT; (*kind)++) {
        if (text_take(rest, raw_specs[*kind].name)) {
            return true;
        }
    }
    return false;
}

// "2,3", or "2, 3".
static bool read_cell(char *word, char **rest, Cell *cell, FileLocation where, Errors *errors) {
    char *comma = strchr(word, ',');
    if (!comma) {
        return error_at(errors, where, "a cell is ROW,COLUMN, not '%.60s'", word);
    }
    *comma = '\0';
    const char *column = comma[1] ? comma + 1 : text_next_word(rest);
    return read_int32(word, (NumberRule){"ROW", false, -FAR, FAR}, &cell->row, where, errors) &&
           read_int32(column, (NumberRule){"COLUMN", false, -FAR, FAR}, &cell->column, where,
                      errors);
}

// "board.rows 6", or as in the settings file, "board.rows = 6".
static bool read_setting(Command *command, const char *name, char *value, Settings *settings,
                         FileLocation where, Errors *errors) {
    SettingId id = 0;
    if (value[0] == '=' && value[1]) {
        value = text_trim(value + 1);
    }
    if (!setting_find(name, &id, where, errors) ||
        !setting_read(settings, id, value, where, errors)) {
        return false;
    }
    *command = command_set(settings, id);
    return true;
}

static bool read_name(Command *command, const char *word, FileLocation where, Errors *errors) {
    return snprintf(command->name, sizeof command->name, "%s", word) < COMMAND_NAME_CAPACITY ||
           error_at(errors, where, "a name is at most %d bytes", COMMAND_NAME_CAPACITY - 1);
}

bool command_read(Command *command, char *rest, Settings *settings, FileLocation where,
                  Errors *errors) {
    const CommandSpec *spec = command_spec(command->kind);
    int32_t *number = command->numbers;
    Cell *cell = command->cells;
    bool read = true;
    for (int32_t i = 0; read && i < COMMAND_ARGUMENT_LIMIT && spec->arguments[i].type; i++) {
        const ArgumentSpec *argument = &spec->arguments[i];
        char *word = text_next_word(&rest);
        if (!word[0]) {
            return argument->optional ||
                   error_at(errors, where, "'%s' is missing its %s", spec->name, argument->label);
        }
        const NumberRule rule = {argument->label, argument->type == ARGUMENT_DECIMAL, argument->min,
                                 argument->max};
        switch (argument->type) {
        case ARGUMENT_SETTING: return read_setting(command, word, rest, settings, where, errors);
        case ARGUMENT_NAME: read = read_name(command, word, where, errors); break;
        case ARGUMENT_CELL: read = read_cell(word, &rest, cell++, where, errors); break;
        case ARGUMENT_WORD:
            read = read_word(word, argument->label, argument->words, number++, where, errors);
            break;
        default: read = read_int32(word, rule, number++, where, errors); break;
        }
    }
    return read && expect_no_more(rest, where, errors);
}

void command_write(const Command *command, const Settings *settings, FILE *out) {
    const CommandSpec *spec = command_spec(command->kind);
    const int32_t *number = command->numbers;
    const Cell *cell = command->cells;
    fputs(spec->name, out);
    for (int32_t i = 0; i < COMMAND_ARGUMENT_LIMIT; i++) {
        const ArgumentSpec *argument = &spec->arguments[i];
        switch (argument->type) {
        case ARGUMENT_NONE: break;
        case ARGUMENT_INTEGER: fprintf(out, " %" PRId32, *number++); break;
        case ARGUMENT_DECIMAL:
            fprintf(out, " %s", text_from_decimal(*number++, MILLI_DECIMALS).text);
            break;
        case ARGUMENT_WORD: fprintf(out, " %s", argument->words->names[*number++]); break;
        case ARGUMENT_NAME: fprintf(out, " %s", command->name); break;
        case ARGUMENT_CELL:
            fprintf(out, " %" PRId32 ",%" PRId32, cell->row, cell->column);
            cell++;
            break;
        case ARGUMENT_SETTING:
            fprintf(out, " %s.%s %s", setting_spec(command->setting)->section,
                    setting_spec(command->setting)->key,
                    setting_to_text(settings, command->setting).text);
            break;
        }
    }
    fputc('\n', out);
}

// A script may work out the middle of a cell and write the half pixel.
static bool read_coordinate(char **rest, const char *name, const RawSpec *spec, int32_t *value,
                            FileLocation where, Errors *errors) {
    const NumberRule rule = {name, true, (int64_t)spec->min * MILLI, (int64_t)spec->max * MILLI};
    const bool read = read_int32(text_next_word(rest), rule, value, where, errors);
    *value /= MILLI;
    return read;
}

bool raw_read(RawInput *raw, char *rest, FileLocation where, Errors *errors) {
    const RawSpec *spec = &raw_specs[raw->kind];
    switch (spec->shape) {
    case SHAPE_POINT:
        return read_coordinate(&rest, "X", spec, &raw->x, where, errors) &&
               read_coordinate(&rest, "Y", spec, &raw->y, where, errors) &&
               expect_no_more(rest, where, errors);
    case SHAPE_KEY:
        return key_from_name(rest, &raw->key) ||
               error_at(errors, where, "unknown key '%.60s'", rest);
    case SHAPE_DATE:
        return read_int32(rest, (NumberRule){"YYYYMMDD", false, spec->min, spec->max}, &raw->x,
                          where, errors);
    case SHAPE_CARDS:
        raw->text = rest;
        return cards_from_text(rest, &(Cards){0}) ||
               error_at(errors, where,
                        "cards are up to %d comma-separated names of modes, or '-' for none",
                        PICTURE_LIMIT);
    case SHAPE_NOTHING: break;
    }
    return expect_no_more(rest, where, errors);
}

void raw_write(const RawInput *raw, FILE *out) {
    const RawSpec *spec = &raw_specs[raw->kind];
    fputs(spec->name, out);
    switch (spec->shape) {
    case SHAPE_POINT: fprintf(out, " %" PRId32 " %" PRId32, raw->x, raw->y); break;
    case SHAPE_KEY: fprintf(out, " %s", key_name(raw->key)); break;
    case SHAPE_DATE: fprintf(out, " %" PRId32, raw->x); break;
    case SHAPE_CARDS: fprintf(out, " %s", raw->text); break;
    case SHAPE_NOTHING: break;
    }
    fputc('\n', out);
}

FieldPath field_path(const Field *field) {
    FieldPath path;
    snprintf(path.text, sizeof path.text, "%s%s%s", field->group ? field->group : "",
             field->group ? "." : "", field->name);
    return path;
}

bool field_is_at(const Field *field, const char *path) {
    if (field->group) {
        path = text_after(path, field->group);
        if (!path || *path++ != '.') {
            return false;
        }
    }
    return text_equal(path, field->name);
}

const char *field_text(const Field *field, NumberText *room) {
    switch (field->kind) {
    case FIELD_TEXT: return field->text;
    case FIELD_DECIMAL: *room = text_from_decimal(field->number, field->decimals); break;
    case FIELD_FIXED: *room = text_from_fixed(field->number, field->decimals); break;
    case FIELD_BITS: snprintf(room->text, sizeof room->text, "%016" PRIx64, field->bits); break;
    }
    return room->text;
}

// A comma here only separates a list, and an "e" is a gem or a hexadecimal digit.
static bool to_number(const char *text, int64_t *value) {
    enum { FINER_THAN_ANY_FIELD = 7 };
    return !strpbrk(text, ",eE") && text_to_decimal(text, FINER_THAN_ANY_FIELD, value);
}

bool field_values_agree(const char *a, const char *b) {
    int64_t first = 0;
    int64_t second = 0;
    if (to_number(a, &first) && to_number(b, &second)) {
        return first == second;
    }
    for (; *a && lower_case(*a) == lower_case(*b); a++, b++) {
        a += *a == ',' ? strspn(a + 1, " ") : 0;
        b += *b == ',' ? strspn(b + 1, " ") : 0;
    }
    return !*a && !*b;
}

typedef struct Operator {
    const char *sign;
    bool below, equal, above; // what it allows
} Operator;

static const char signs[] = "<>=!";

static const Operator *take_operator(const char **text) {
    static const Operator operators[] = {{"<=", true, true, false}, {">=", false, true, true},
                                         {"!=", true, false, true}, {"==", false, true, false},
                                         {"=", false, true, false}, {"<", true, false, false},
                                         {">", false, false, true}};
    for (int32_t i = 0; i < COUNT_OF(operators); i++) {
        const char *rest = text_after(*text, operators[i].sign);
        if (rest && strspn(rest, signs) == 0) {
            *text = rest + strspn(rest, " \t");
            return &operators[i];
        }
    }
    return NULL;
}

const char *expectation_read(const char *name, char **rest, FileLocation where, Errors *errors) {
    const char *path = text_next_word(rest);
    const char *value = *rest;
    const Operator *op = take_operator(&value);
    if (!value[0]) {
        error_at(errors, where, "'%s' takes a PATH and a VALUE", name);
        return NULL;
    }
    if (strspn(value, signs) > 0) {
        error_at(errors, where, "a comparison is =, !=, <, <=, > or >=, not '%.60s'", *rest);
        return NULL;
    }
    if (op && op->below != op->above && !to_number(value, &(int64_t){0})) {
        error_at(errors, where, "'%s' takes a number, not '%.60s'", op->sign, value);
        return NULL;
    }
    return path;
}

const char *expectation_value(const char *wanted) {
    take_operator(&wanted);
    return wanted;
}

Finding expectation_judge(const char *wanted, const char *found) {
    const Operator *op = take_operator(&wanted);
    if (!op) {
        return field_values_agree(wanted, found) ? FINDING_HOLDS : FINDING_FAILS;
    }
    int64_t limit = 0;
    int64_t value = 0;
    const bool wants_number = to_number(wanted, &limit);
    const bool is_number = to_number(found, &value);
    if (wants_number && is_number) {
        const bool holds = value < limit ? op->below : value > limit ? op->above : op->equal;
        return holds ? FINDING_HOLDS : FINDING_FAILS;
    }
    if (op->below != op->above) {
        return FINDING_BAD_LINE;
    }
    return field_values_agree(wanted, found) == op->equal ? FINDING_HOLDS : FINDING_FAILS;
}

typedef struct Writer {
    Visitor visitor;
    Checkpoints *checkpoints;
    int32_t index;
    Tick tick;
    bool begun;
    FILE *out;
} Writer;

// Blanks separate the fields.
static int as_written(char letter) {
    return letter == ' ' ? '_' : letter;
}

static void write_if_changed(Visitor *visitor, const Field *field) {
    Writer *writer = (Writer *)visitor;
    assert(writer->index < STATE_FIELD_CAPACITY);
    const uint64_t digest = digest_add_field(0, field);
    uint64_t *known = &writer->checkpoints->digests[writer->index++];
    if (visitor->unused || digest == *known || field_is_at(field, "tick")) {
        return;
    }
    *known = digest;
    if (!writer->begun) {
        fprintf(writer->out, "@%" PRId32 " checkpoint", writer->tick);
        writer->begun = true;
    }
    NumberText number;
    fprintf(writer->out, " %s=", field_path(field).text);
    for (const char *at = field_text(field, &number); *at; at++) {
        fputc(as_written(*at), writer->out);
    }
}

void checkpoint_write(Checkpoints *checkpoints, const Sim *sim, const char *ending, FILE *out) {
    Writer writer = {{.see = write_if_changed}, checkpoints, .tick = sim->tick, .out = out};
    sim_visit(sim, &writer.visitor);
    fputs(writer.begun ? ending : "", out);
}

bool checkpoint_take_field(char **rest, const char **path, const char **value) {
    char *word = text_next_word(rest);
    char *equals = strchr(word, '=');
    if (!equals) {
        return false;
    }
    *equals = '\0';
    *path = word;
    *value = equals + 1;
    return true;
}

bool checkpoint_agrees(const char *value, const char *text) {
    for (; *value && *value == as_written(*text); value++) {
        text++;
    }
    return !*value && !*text;
}
