#include "formats/tables.h"

#include "base/text.h"
#include "formats/table_files.h"
#include "sim/actions/action_tables.h"
#include "sim/progress.h"
#include "sim/runes/rune_table.h"

#include <stdlib.h>
#include <string.h>

// A Parry takes only the first two.
typedef enum PayloadKey {
    PAYLOAD_CHARGE,
    PAYLOAD_STAGGER,
    PAYLOAD_DAMAGE,
    PAYLOAD_REACH,
    PAYLOAD_WIDTH,
    PAYLOAD_PAST_DODGE, // from here on, they are printed only where they are not 0
    PAYLOAD_PAST_GUARD,
    PAYLOAD_NO_PARRY,
    PAYLOAD_CHASE,
    PAYLOAD_FIRST_TRICK,
    PAYLOAD_LAST_TRICK = PAYLOAD_FIRST_TRICK + TRICK_FIRE,
    PAYLOAD_KEY_COUNT
} PayloadKey;

static const char *const key_names[PAYLOAD_KEY_COUNT] = {
    "charge",   "stagger", "damage", "reach",  "width",  "past_dodge", "past_guard",
    "no_parry", "chase",   "steal",  "chains", "crates", "ice",        "fire"};
static const int32_t key_limits[PAYLOAD_KEY_COUNT] = {1000, 60, 10000, 1000, 1000, 100, 100,
                                                      1,    20, 16,    16,   16,   16,  16};

static const Payload plain_hit = {.damage = 10000, .reach = 1800, .width = 1000, .charge = 3000};
static const Payload plain_parry = {.charge = 3000, .stagger = 1200};

static int32_t *value_of(Payload *payload, int32_t key) {
    int32_t *const values[] = {&payload->charge,     &payload->stagger,  &payload->damage,
                               &payload->reach,      &payload->width,    &payload->past_dodge,
                               &payload->past_guard, &payload->no_parry, &payload->chase,
                               &payload->trick_cells};
    return values[min_i32(key, PAYLOAD_FIRST_TRICK)];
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
    } else if (key >= PAYLOAD_FIRST_TRICK && *given >> PAYLOAD_FIRST_TRICK) {
        table_error(check->table, check->row, column, check->errors, "gives a second trick, %s",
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
        if (key >= PAYLOAD_FIRST_TRICK) {
            window->payload.trick = (Trick)(key - PAYLOAD_FIRST_TRICK);
        }
    }
}

// For a WindowRow whose kind is known: fills in its payload from the text in `column`.
static void payload_read(const RowCheck *check, int32_t column) {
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

// The keys that the window takes, in order, with the value in force.
static void payload_spell(const RowHead *row, CellText *cell) {
    const WindowRow *window = (const WindowRow *)row;
    const Words keys = keys_of(window->kind);
    snprintf(cell->text, sizeof cell->text, "%s", keys.count ? "" : window->payload_text);
    Payload payload = window->payload;
    for (int32_t i = 0; i < keys.count; i++) {
        const int32_t usual = min_i32(keys.count, PAYLOAD_PAST_DODGE);
        const int32_t key = i < usual ? (i + PAYLOAD_DAMAGE) % usual : i; // damage first
        const bool other_trick =
            key >= PAYLOAD_FIRST_TRICK && key != PAYLOAD_FIRST_TRICK + (int32_t)payload.trick;
        if (i >= usual && (other_trick || *value_of(&payload, key) == 0)) {
            continue;
        }
        const size_t used = strlen(cell->text);
        snprintf(cell->text + used, sizeof cell->text - used, "%s%s=%s", i ? " " : "",
                 key_names[key], text_from_decimal(*value_of(&payload, key), MILLI_DECIMALS).text);
    }
}

enum { ART_NAME_LIMIT = 63, LONGEST = 3600 * MILLI, LARGEST = 1000000 * MILLI };

// The columns that checks refer to.
enum { MOVESET_KEY = 1, MOVESET_INPUT, MOVESET_WEAPON = 5, MOVESET_ACTION = 7, MOVESET_GEMS = 9 };
enum { ACTIONS_NEXT = 12 };
enum { ANIMATIONS_ACTION = 1, ANIMATIONS_WEAPON = 4, ANIMATIONS_CLIP };
enum { WINDOWS_ANIMATION = 1, WINDOWS_TYPE, WINDOWS_START, WINDOWS_END, WINDOWS_PAYLOAD };
enum { MONSTERS_REST_MIN = 7, MONSTERS_REST_MAX, MONSTERS_ARENA = 12 };

static const char clip_ending[] = ".clip";

// clang-format off
#define COLUMN(title, kind, field, ...) \
    {.name = (title), .type = COLUMN_##kind, .offset = offsetof(ROW, field), __VA_ARGS__}
#define TID COLUMN("Tid", ID, head.id, .need = NEED_CELL)
#define EXTRA(title, kind, field) COLUMN(title, kind, field, .need = NEED_NOTHING, .extra = true)
#define PLAIN(title, kind, field) COLUMN(title, kind, field, .need = NEED_COLUMN)

#define ROW MovesetRow
static const ColumnSpec moveset_columns[] = {
    TID,
    COLUMN("MovesetKey", NAME, key, .words = &hero_moveset_words),
    [MOVESET_INPUT] = COLUMN("InputAction", NAME, input, .words = &hero_input_words),
    COLUMN("CombatStance", FILTER, stance, .words = &stance_words),
    COLUMN("GuardState", FILTER, guard, .words = &guard_words),
    [MOVESET_WEAPON] = COLUMN("WeaponType", NAME, weapon_name, .words = &weapon_words),
    COLUMN("DirectionRule", FILTER, direction, .words = &direction_words),
    [MOVESET_ACTION] = COLUMN("ActionTid", REFERENCE, action, .need = NEED_CELL),
    COLUMN("Priority", INTEGER, priority, .min = INT32_MIN, .max = INT32_MAX),
    [MOVESET_GEMS] = EXTRA("Gems", TEXT, gems),
};
#undef ROW

#define ROW ActionRow
static const ColumnSpec actions_columns[] = {
    TID,
    PLAIN("Name", TEXT, name),
    PLAIN("Category", TEXT, category),
    COLUMN("ActionType", WORD, type, .need = NEED_CELL, .words = &action_type_words),
    COLUMN("StaminaCost", DECIMAL, cost, .max = LARGEST, .large = true),
    COLUMN("StaminaCostType", WORD, cost_type, .words = &cost_type_words),
    COLUMN("MinRequiredStamina", DECIMAL, min_stamina, .max = LARGEST, .large = true),
    COLUMN("Cooldown", DECIMAL, cooldown, .max = LONGEST),
    COLUMN("InputBufferTime", DECIMAL, buffer_time, .max = LONGEST),
    PLAIN("bLocksMovement", FLAG, locks_movement),
    PLAIN("bUsesRootMotion", FLAG, uses_root_motion),
    PLAIN("bCanBeInterrupted", FLAG, can_be_interrupted),
    [ACTIONS_NEXT] = COLUMN("NextActionTid", REFERENCE, next, .need = NEED_NOTHING),
};
#undef ROW

#define ROW AnimationRow
static const ColumnSpec animations_columns[] = {
    TID,
    [ANIMATIONS_ACTION] = COLUMN("ActionTid", REFERENCE, action, .need = NEED_CELL),
    COLUMN("Direction", FILTER, direction, .words = &direction_words),
    COLUMN("CombatStance", FILTER, stance, .words = &stance_words),
    [ANIMATIONS_WEAPON] = COLUMN("WeaponType", NAME, weapon_name, .words = &weapon_words),
    [ANIMATIONS_CLIP] = PLAIN("MontagePath", TEXT, clip),
    PLAIN("StartSection", TEXT, section),
    COLUMN("PlayRate", DECIMAL, play_rate, .min = 1, .max = 1000 * MILLI, .initial = MILLI),
    COLUMN("BlendIn", DECIMAL, blend_in, .max = LONGEST),
    COLUMN("BlendOut", DECIMAL, blend_out, .max = LONGEST),
    PLAIN("bUseRootMotion", FLAG, uses_root_motion),
    COLUMN("Length", DECIMAL, length, .need = NEED_CELL, .max = LONGEST),
    COLUMN("RootDistance", DECIMAL, root_distance, .min = -1000 * MILLI, .max = 1000 * MILLI),
};
#undef ROW

#define ROW WindowRow
static const ColumnSpec windows_columns[] = {
    TID,
    [WINDOWS_ANIMATION] = COLUMN("ActionAnimationTid", REFERENCE, animation, .need = NEED_CELL),
    [WINDOWS_TYPE] = COLUMN("WindowType", NAME, type, .need = NEED_CELL, .words = &window_words),
    [WINDOWS_START] = COLUMN("StartTime", DECIMAL, start, .need = NEED_CELL, .max = LONGEST),
    [WINDOWS_END] = COLUMN("EndTime", DECIMAL, end, .need = NEED_CELL, .max = LONGEST),
    [WINDOWS_PAYLOAD] = COLUMN("Payload", TEXT, payload_text, .spell = payload_spell),
};
#undef ROW

#define ROW MonsterRow
static const ColumnSpec monsters_columns[] = {
    TID,
    COLUMN("Name", TEXT, name, .need = NEED_CELL),
    COLUMN("Look", WORD, look, .need = NEED_CELL, .words = &look_words),
    COLUMN("MovesetKey", NAME, moveset, .need = NEED_CELL),
    COLUMN("Health", DECIMAL, health, .need = NEED_CELL, .min = MILLI, .max = 100000 * MILLI,
           .large = true),
    COLUMN("Speed", DECIMAL, speed, .max = 20 * MILLI),
    COLUMN("Power", INTEGER, power, .max = 1000, .initial = 100, .percent = true),
    [MONSTERS_REST_MIN] = COLUMN("RestMin", DECIMAL, rest_min, .max = LONGEST),
    [MONSTERS_REST_MAX] = COLUMN("RestMax", DECIMAL, rest_max, .max = LONGEST),
    COLUMN("Inputs", TEXT, inputs[0], .need = NEED_CELL),
    EXTRA("Phase2", TEXT, inputs[1]),
    EXTRA("Phase3", TEXT, inputs[2]),
    [MONSTERS_ARENA] = EXTRA("Arena", TEXT, arena),
    EXTRA("ArtFolder", TEXT, art),
};
#undef ROW
// clang-format on

// As in "d heal 2; special strike 4". A colour that is not named strikes for 1.
static void read_gains(const RowCheck *check) {
    static const char *const sources[SOURCE_COUNT] = {"a", "b", "c",       "d",      "e",
                                                      "f", "g", "cascade", "special"};
    enum { GAIN_MAX = 100 };
    MovesetRow *row = (MovesetRow *)check->row;
    for (int32_t source = 0; source < SOURCE_CASCADE; source++) {
        row->gains[source] = (Gain){BOON_STRIKE, MILLI};
    }
    CellText cell;
    memcpy(cell.text, row->gems, strlen(row->gems) + 1);
    split_words(cell.text);
    for (char *rest = text_trim(cell.text); *rest;) {
        int32_t source = 0;
        int32_t boon = 0;
        int64_t amount = 0;
        if (!text_to_word(text_next_word(&rest), &(Words){sources, SOURCE_COUNT}, &source) ||
            !text_to_word(text_next_word(&rest), &boon_words, &boon) ||
            !text_to_decimal(text_next_word(&rest), MILLI_DECIMALS, &amount) || amount < 0 ||
            amount > (int64_t)GAIN_MAX * MILLI) {
            table_error(check->table, check->row, MOVESET_GEMS, check->errors,
                        "must list a to g, cascade or special, each with %s and a number from 0 to "
                        "%d, not '%.60s'",
                        text_from_words(&boon_words).text, GAIN_MAX, row->gems);
            return;
        }
        row->gains[source] = (Gain){(Boon)boon, (int32_t)amount};
    }
}

static void check_moveset_row(const RowCheck *check) {
    read_gains(check);
    const char *input = ((const MovesetRow *)check->row)->input.text;
    if (strchr(input, ' ')) {
        table_error(check->table, check->row, MOVESET_INPUT, check->errors,
                    "must be one word, not '%s'", input);
    }
}

static void check_animation_row(const RowCheck *check) {
    char *clip = check->cells[ANIMATIONS_CLIP];
    if (!clip) {
        return;
    }
    if (clip[0] == '/' || strstr(clip, "..") || strpbrk(clip, "\\:")) {
        table_error(check->table, check->row, ANIMATIONS_CLIP, check->errors,
                    "must be a path inside the clips folder, not '%.60s'", clip);
        clip[0] = '\0';
    }
    while (strlen(clip) > strlen(clip_ending) && text_ends_with(clip, clip_ending)) {
        *strrchr(clip, '.') = '\0';
    }
}

static void check_order(const RowCheck *check, int32_t first, int32_t low, int32_t high) {
    if (cell_is_valid(check, first) && cell_is_valid(check, first + 1) && high < low) {
        table_error(check->table, check->row, first + 1, check->errors,
                    "is %s, before its %s of %s", text_from_decimal(high, MILLI_DECIMALS).text,
                    check->table->spec->columns[first].name,
                    text_from_decimal(low, MILLI_DECIMALS).text);
    }
}

static void check_window_row(const RowCheck *check) {
    WindowRow *window = (WindowRow *)check->row;
    int32_t kind = WINDOW_OWN;
    text_to_word(window->type.text, &window_words, &kind);
    window->kind = (WindowKind)kind;
    check_order(check, WINDOWS_START, window->start, window->end);
    payload_read(check, WINDOWS_PAYLOAD);
}

static void check_monster_row(const RowCheck *check) {
    const MonsterRow *monster = (const MonsterRow *)check->row;
    if (strlen(monster->art) > ART_NAME_LIMIT || strpbrk(monster->art, "./\\:")) {
        table_error(check->table, check->row, check->table->spec->column_count - 1, check->errors,
                    "must be the name of a folder in art/cast, of up to %d bytes, not '%.60s'",
                    ART_NAME_LIMIT, monster->art);
    }
    check_order(check, MONSTERS_REST_MIN, monster->rest_min, monster->rest_max);
    if (strpbrk(monster->arena, "./\\:") || strlen(monster->arena) > ARENA_NAME_LIMIT) {
        table_error(check->table, check->row, MONSTERS_ARENA, check->errors,
                    "must be a plain name of up to %d bytes, not '%.60s'", ARENA_NAME_LIMIT,
                    monster->arena);
    }
}

#define SPEC(columns, Row, check) \
    { columns, COUNT_OF(columns), sizeof(Row), check }
static const TableSpec moveset_spec = SPEC(moveset_columns, MovesetRow, check_moveset_row);
static const TableSpec actions_spec = SPEC(actions_columns, ActionRow, NULL);
static const TableSpec animations_spec =
    SPEC(animations_columns, AnimationRow, check_animation_row);
static const TableSpec windows_spec = SPEC(windows_columns, WindowRow, check_window_row);
static const TableSpec monsters_spec = SPEC(monsters_columns, MonsterRow, check_monster_row);

static void check_clips(const Table *table, Assets assets, Errors *errors) {
    const AnimationRow *animations = table->rows;
    const char *found = ""; // rows that share a clip tend to be neighbours
    for (int32_t i = 0; i < table->count; i++) {
        const char *clip = animations[i].clip;
        if (!clip[0] || strcmp(clip, found) == 0) {
            continue;
        }
        char name[TABLE_TEXT_LIMIT + sizeof "clips/" + sizeof clip_ending];
        snprintf(name, sizeof name, "clips/%s%s", clip, clip_ending);
        const Path path = asset_path(assets, name);
        if (system_file_info(path.text).kind == FILE_KIND_PLAIN) {
            found = clip;
        } else {
            table_error(table, &animations[i].head, ANIMATIONS_CLIP, errors,
                        "names a missing clip: there is no %.400s",
                        assets.mod ? path_join(assets.mod, name).text : path.text);
        }
    }
}

static void check_weapon(const ActionTables *known, const Table *table, int32_t column,
                         const RowHead *row, RowName name, Errors *errors) {
    if (name.key != ANY_NAME && action_tables_weapon(known, name.text) == ANY_WORD) {
        table_error(table, row, column, errors, "must be Any, %s, not '%s'",
                    text_from_words(&(Words){known->weapons, known->weapon_count}).text, name.text);
    }
}

static void check_weapons(const Table *moveset, const Table *animations, Errors *errors) {
    ActionTables known = {.moveset = moveset->rows, .moveset_count = moveset->count};
    const MovesetRow *spare = action_tables_list_weapons(&known);
    if (spare) {
        table_error(moveset, &spare->head, MOVESET_KEY, errors,
                    "adds too many weapons: the limit is %d", WEAPON_CAPACITY);
    }
    for (int32_t i = 0; i < moveset->count; i++) {
        const MovesetRow *row = &known.moveset[i];
        check_weapon(&known, moveset, MOVESET_WEAPON, &row->head, row->weapon_name, errors);
    }
    for (int32_t i = 0; i < animations->count; i++) {
        const AnimationRow *row = (const AnimationRow *)animations->rows + i;
        check_weapon(&known, animations, ANIMATIONS_WEAPON, &row->head, row->weapon_name, errors);
    }
}

static void check_cast(const Table *table, Errors *errors) {
    const MonsterRow *monsters = table->rows;
    int32_t dummies = 0;
    for (int32_t i = 0; i < table->count; i++) {
        dummies += monsters[i].look == LOOK_DUMMY;
    }
    if (table->positions[0] && (dummies == 0 || dummies == table->count)) {
        error_at(
            errors, table->header,
            "there must be a row whose Look is dummy, for the yard, and another for the ladder");
    }
}

// `clips` has them, or is NULL to take them on trust.
static void table_specs_check(const Table tables[TABLE_COUNT], const Assets *clips,
                              Errors *errors) {
    const Table *actions = &tables[TABLE_ACTIONS];
    const Table *animations = &tables[TABLE_ANIMATIONS];
    table_check_references(&tables[TABLE_MOVESET], MOVESET_ACTION, actions, errors);
    table_check_references(actions, ACTIONS_NEXT, actions, errors);
    table_check_references(animations, ANIMATIONS_ACTION, actions, errors);
    table_check_references(&tables[TABLE_WINDOWS], WINDOWS_ANIMATION, animations, errors);
    if (clips) {
        check_clips(animations, *clips, errors);
    }
    check_weapons(&tables[TABLE_MOVESET], animations, errors);
    check_cast(&tables[TABLE_MONSTERS], errors);
}

enum { RUNES_ID, RUNES_NAME, RUNES_SHAPE, RUNES_EFFECT, RUNES_AMOUNT, RUNES_PER_TOUCH };

// A grid full of runes of this amount still adds up within 32 bits.
enum { AMOUNT_MAX = 10000 * MILLI };

static void check_row(const RowCheck *check) {
    if (check->table->count == RUNE_LIMIT) {
        error_at(check->errors, (FileLocation){check->table->header.file, check->row->line},
                 "too many runes: the limit is %d", RUNE_LIMIT);
    }
    if (!cell_is_valid(check, RUNES_SHAPE)) {
        return;
    }
    RuneRow *rune = (RuneRow *)check->row;
    Shape drawn;
    const char *rule = shape_read(rune->drawing, &drawn);
    if (rule) {
        table_error(check->table, check->row, RUNES_SHAPE, check->errors, "must %s, not '%.60s'",
                    rule, rune->drawing);
    } else {
        rune->shape = shape_trimmed(&drawn);
    }
}

static void spell_shape(const RowHead *row, CellText *cell) {
    snprintf(cell->text, sizeof cell->text, "%s", shape_text(&((const RuneRow *)row)->shape).text);
}

static const ColumnSpec columns[] = {
    [RUNES_ID] = {"Id", COLUMN_ID, offsetof(RuneRow, head.id), .need = NEED_CELL},
    [RUNES_NAME] = {"Name", COLUMN_TEXT, offsetof(RuneRow, name), .need = NEED_COLUMN},
    [RUNES_SHAPE] = {"Shape", COLUMN_TEXT, offsetof(RuneRow, drawing), .need = NEED_CELL,
                     .spell = spell_shape},
    [RUNES_EFFECT] = {"Effect", COLUMN_WORD, offsetof(RuneRow, effect), .need = NEED_CELL,
                      .words = &rune_effect_words},
    [RUNES_AMOUNT] = {"Amount", COLUMN_DECIMAL, offsetof(RuneRow, amount), .need = NEED_CELL,
                      .max = AMOUNT_MAX, .large = true, .percent = true},
    [RUNES_PER_TOUCH] = {"PerTouch", COLUMN_DECIMAL, offsetof(RuneRow, per_touch),
                         .need = NEED_NOTHING, .max = AMOUNT_MAX, .large = true, .percent = true,
                         .extra = true},
};

static const TableSpec runes_spec = SPEC(columns, RuneRow, check_row);

typedef struct LoadedTables {
    Tables tables;
    Table read[TABLE_COUNT]; // own the rows
    TableFile files[TABLE_COUNT];
} LoadedTables;

static const char *const table_names[TABLE_COUNT] = {"moveset", "actions",  "animations",
                                                     "windows", "monsters", "runes"};
const Words table_words = {table_names, TABLE_COUNT};

static const TableSpec *const specs[TABLE_COUNT] = {
    [TABLE_MOVESET] = &moveset_spec,       [TABLE_ACTIONS] = &actions_spec,
    [TABLE_ANIMATIONS] = &animations_spec, [TABLE_WINDOWS] = &windows_spec,
    [TABLE_MONSTERS] = &monsters_spec,     [TABLE_RUNES] = &runes_spec,
};

const TableSpec *tables_spec(TableId id) {
    return specs[id];
}

TableFolders tables_folders(const TableSources *sources) {
    const char *const roots[] = {sources->replacements, sources->of_replay, sources->assets.mod,
                                 sources->assets.shipped};
    TableFolders folders;
    folders.count = 0;
    for (int32_t i = 0; i < COUNT_OF(roots); i++) {
        if (roots[i]) {
            folders.paths[folders.count++] =
                i < 2 ? path_join("", roots[i]) : path_join(roots[i], "tables");
        }
    }
    return folders;
}

static void find_files(const TableSources *sources, TableFile *files, Errors *errors,
                       Errors *warnings) {
    const TableFolders folders = tables_folders(sources);
    for (int32_t i = 0; i < folders.count; i++) {
        if (system_file_info(folders.paths[i].text).kind != FILE_KIND_MISSING) {
            table_files_find(folders.paths[i].text, files, errors, warnings);
        }
    }
}

void tables_note_unused(const TableSources *sources, Errors *warnings) {
    if (sources->replacements || sources->assets.mod) {
        find_files(sources, (TableFile[TABLE_COUNT]){0}, &(Errors){0}, warnings);
    }
}

static void read_table(Table *table, const TableSources *sources, TableId id, TableFile *file,
                       Errors *errors) {
    const TableText *carried = &sources->carried[id];
    if (carried->text) {
        file->name = path_join("", carried->start.file);
        table_read(table, specs[id], carried->text,
                   (FileLocation){file->name.text, carried->start.line}, errors);
    } else if (file->path.text[0]) {
        table_file_read(table, specs[id], file, errors);
    } else {
        error_at(errors, (FileLocation){sources->assets.shipped, 0}, "tables/%s.csv is missing",
                 table_names[id]);
    }
}

static bool read_tables(LoadedTables *loaded, const TableSources *sources, Errors *errors) {
    const int32_t errors_before = errors->count;
    find_files(sources, loaded->files, errors, &(Errors){0});
    for (TableId id = 0; id < TABLE_COUNT; id++) {
        read_table(&loaded->read[id], sources, id, &loaded->files[id], errors);
    }
    // A recording must replay even where its clips are not installed.
    table_specs_check(loaded->read,
                      sources->carried[TABLE_ANIMATIONS].text ? NULL : &sources->assets, errors);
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
    if (!read_tables(loaded, sources, errors) ||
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

const Table *tables_table(const Tables *tables, TableId id) {
    return &((const LoadedTables *)tables)->read[id];
}

void tables_write(const Tables *tables, TableId id, const char *prefix, FILE *out) {
    table_write(tables_table(tables, id), prefix, TEXT_AS_IS, out);
}

void tables_print(const Tables *tables, TableId id, FILE *out) {
    table_write(tables_table(tables, id), "", TEXT_ESCAPED, out);
}
