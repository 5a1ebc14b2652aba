#include "formats/table_specs.h"

#include "base/text.h"
#include "formats/table_payload.h"

#include <string.h>

enum { LONGEST = 3600 * MILLI, LARGEST = 1000000 * MILLI };

// The columns that checks refer to.
enum { MOVESET_INPUT = 2, MOVESET_ACTION = 7 };
enum { ACTIONS_NEXT = 12 };
enum { ANIMATIONS_ACTION = 1, ANIMATIONS_CLIP = 5 };
enum { WINDOWS_ANIMATION = 1, WINDOWS_TYPE, WINDOWS_START, WINDOWS_END, WINDOWS_PAYLOAD };
enum { MONSTERS_REST_MIN = 7, MONSTERS_REST_MAX };

static const char clip_ending[] = ".clip";

// clang-format off
#define COLUMN(title, kind, field, ...) \
    {.name = (title), .type = COLUMN_##kind, .offset = offsetof(ROW, field), __VA_ARGS__}
#define TID COLUMN("Tid", ID, head.id, .need = NEED_CELL)
#define PLAIN(title, kind, field) COLUMN(title, kind, field, .need = NEED_COLUMN)

#define ROW MovesetRow
static const ColumnSpec moveset_columns[] = {
    TID,
    COLUMN("MovesetKey", NAME, key, .words = &hero_moveset_words),
    [MOVESET_INPUT] = COLUMN("InputAction", NAME, input, .words = &hero_input_words),
    COLUMN("CombatStance", FILTER, stance, .words = &stance_words),
    COLUMN("GuardState", FILTER, guard, .words = &guard_words),
    COLUMN("WeaponType", FILTER, weapon, .words = &weapon_words),
    COLUMN("DirectionRule", FILTER, direction, .words = &direction_words),
    [MOVESET_ACTION] = COLUMN("ActionTid", REFERENCE, action, .need = NEED_CELL),
    COLUMN("Priority", INTEGER, priority, .min = INT32_MIN, .max = INT32_MAX),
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
    COLUMN("WeaponType", FILTER, weapon, .words = &weapon_words),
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
    COLUMN("Power", INTEGER, power, .max = 1000, .initial = 100),
    [MONSTERS_REST_MIN] = COLUMN("RestMin", DECIMAL, rest_min, .max = LONGEST),
    [MONSTERS_REST_MAX] = COLUMN("RestMax", DECIMAL, rest_max, .max = LONGEST),
    COLUMN("Inputs", TEXT, inputs, .need = NEED_CELL),
};
#undef ROW
// clang-format on

static void check_moveset_row(const RowCheck *check) {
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
    const size_t ending = strlen(clip_ending);
    for (size_t length = strlen(clip);
         length > ending && text_equal(clip + length - ending, clip_ending); length -= ending) {
        clip[length - ending] = '\0';
    }
}

static void check_order(const RowCheck *check, int32_t first, int32_t low, int32_t high) {
    if (row_is_sound(check, first) && row_is_sound(check, first + 1) && high < low) {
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
    check_order(check, MONSTERS_REST_MIN, monster->rest_min, monster->rest_max);
}

#define SPEC(columns, Row, check) \
    { columns, COUNT_OF(columns), sizeof(Row), check }
const TableSpec moveset_spec = SPEC(moveset_columns, MovesetRow, check_moveset_row);
const TableSpec actions_spec = SPEC(actions_columns, ActionRow, NULL);
const TableSpec animations_spec = SPEC(animations_columns, AnimationRow, check_animation_row);
const TableSpec windows_spec = SPEC(windows_columns, WindowRow, check_window_row);
const TableSpec monsters_spec = SPEC(monsters_columns, MonsterRow, check_monster_row);

static void check_clips(const Table *table, const char *folder, Errors *errors) {
    const AnimationRow *animations = table->rows;
    const char *found = ""; // rows that share a clip tend to be neighbours
    for (int32_t i = 0; i < table->count; i++) {
        const char *clip = animations[i].clip;
        if (!clip[0] || strcmp(clip, found) == 0) {
            continue;
        }
        char name[TABLE_TEXT_LIMIT + sizeof clip_ending];
        snprintf(name, sizeof name, "%s%s", clip, clip_ending);
        const Path path = path_join(folder, name);
        if (system_file_info(path.text).kind == FILE_KIND_PLAIN) {
            found = clip;
        } else {
            table_error(table, &animations[i].head, ANIMATIONS_CLIP, errors,
                        "names a missing clip: there is no %.400s", path.text);
        }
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

void table_specs_check(const Table tables[TABLE_COUNT], const char *clips, Errors *errors) {
    const Table *actions = &tables[TABLE_ACTIONS];
    const Table *animations = &tables[TABLE_ANIMATIONS];
    table_check_references(&tables[TABLE_MOVESET], MOVESET_ACTION, actions, errors);
    table_check_references(actions, ACTIONS_NEXT, actions, errors);
    table_check_references(animations, ANIMATIONS_ACTION, actions, errors);
    table_check_references(&tables[TABLE_WINDOWS], WINDOWS_ANIMATION, animations, errors);
    if (clips) {
        check_clips(animations, clips, errors);
    }
    check_cast(&tables[TABLE_MONSTERS], errors);
}
