#include "formats/lint.h"

#include "base/random.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

typedef struct Lint {
    const Tables *tables;
    const ActionTables *rows;
    // A shipped row that a designer's table has no use for is no slip of the designer's.
    bool may_be_idle[TABLE_COUNT];
    Errors *warnings;
} Lint;

#define WARN(lint, id, row, ...)                                                              \
    error_at((lint)->warnings,                                                                \
             (FileLocation){tables_table((lint)->tables, id)->header.file, (row)->head.line}, \
             __VA_ARGS__)

static NumberText seconds(int32_t ms) {
    return text_from_decimal(ms, MILLI_DECIMALS);
}

static const char *nearer(const char *text, const char *best, const char *name) {
    const char *const names[] = {name, best};
    return text_nearest(text, &(Words){names, best ? 2 : 1});
}

// The known name that one of the designer's own seems to be a slip for. "Attack2" is none.
static const char *slip_for(const char *own, const Words *known) {
    const char *name = text_nearest(own, known);
    const char *rest = name ? text_after(own, name) : NULL;
    return rest && !rest[strspn(rest, "_0123456789")] ? NULL : name;
}

static void lint_headings(const Lint *lint, const Table *table) {
    for (int32_t i = 0; i < table->spec->column_count; i++) {
        if (!table->positions[i] && table->slips[i].text[0]) {
            error_at(lint->warnings, table->header, "the column %s is ignored%s",
                     table->slips[i].text, text_suggestion(table->spec->columns[i].name).text);
        }
    }
}

static void lint_moveset_row(const Lint *lint, const MovesetRow *row, const Lookup *keys) {
    const ActionTables *rows = lint->rows;
    const bool for_hero = row->key.key == ANY_NAME || text_after(row->key.text, "Player_");
    const char *input = for_hero ? slip_for(row->input.text, &hero_input_words) : NULL;
    if (input) {
        WARN(lint, TABLE_MOVESET, row, "no key presses the InputAction %s%s", row->input.text,
             text_suggestion(input).text);
    }
    const MovesetRow *winner = action_tables_rival(rows, row);
    if (winner != row) {
        WARN(lint, TABLE_MOVESET, row,
             "this row is never chosen: line %d has its conditions, and wins",
             (int)winner->head.line);
    }
    const char *weapon = for_hero ? slip_for(row->key.text, &hero_moveset_words) : NULL;
    if (weapon) {
        WARN(lint, TABLE_MOVESET, row, "the MovesetKey %s adds a weapon%s", row->key.text,
             text_suggestion(weapon).text);
        return;
    }
    if (row->key.key == ANY_NAME || lookup_find(keys, row->key.key) != NO_ROW ||
        lint->may_be_idle[TABLE_MOVESET]) {
        return;
    }
    const char *meant = text_nearest(row->key.text, &hero_moveset_words);
    for (int32_t i = 0; lint->warnings->count == lint->warnings->shown && i < rows->monster_count;
         i++) {
        meant = nearer(row->key.text, meant, rows->monsters[i].moveset.text);
    }
    WARN(lint, TABLE_MOVESET, row, "no weapon or monster has the MovesetKey %s%s", row->key.text,
         text_suggestion(meant).text);
}

static void lint_moveset(const Lint *lint, Lookup *keys) {
    const ActionTables *rows = lint->rows;
    for (int32_t i = 0; i < rows->weapon_count; i++) {
        lookup_put(keys, rows->weapon_movesets[i], i);
    }
    for (int32_t i = 0; i < rows->monster_count; i++) {
        lookup_put(keys, rows->monsters[i].moveset.key, i);
    }
    for (int32_t i = 0; i < rows->moveset_count; i++) {
        lint_moveset_row(lint, &rows->moveset[i], keys);
    }
}

static uint64_t pair_of(NameKey moveset, NameKey input) {
    return random_mix(moveset) + input;
}

static bool answers(const Lookup *pairs, NameKey moveset, NameKey input) {
    return lookup_find(pairs, pair_of(moveset, input)) != NO_ROW ||
           lookup_find(pairs, pair_of(ANY_NAME, input)) != NO_ROW ||
           lookup_find(pairs, pair_of(moveset, ANY_NAME)) != NO_ROW ||
           lookup_find(pairs, pair_of(ANY_NAME, ANY_NAME)) != NO_ROW;
}

// False if it is the monster's key that no row has.
static bool warn_of_input(const Lint *lint, const MonsterRow *monster, const char *input) {
    const char *key = NULL;
    const char *meant = NULL;
    for (int32_t i = 0;
         lint->warnings->count == lint->warnings->shown && i < lint->rows->moveset_count; i++) {
        const MovesetRow *row = &lint->rows->moveset[i];
        key = nearer(monster->moveset.text, key, row->key.text);
        meant =
            row->key.key == monster->moveset.key ? nearer(input, meant, row->input.text) : meant;
    }
    if (!key || !text_equal(key, monster->moveset.text)) {
        return WARN(lint, TABLE_MONSTERS, monster, "no moveset row has the MovesetKey %s%s",
                    monster->moveset.text, text_suggestion(key).text);
    }
    WARN(lint, TABLE_MONSTERS, monster, "no moveset row of %s has the InputAction %.60s%s", key,
         input, text_suggestion(meant).text);
    return true;
}

static void lint_inputs(const Lint *lint, const MonsterRow *monster, int32_t phase,
                        const Lookup *pairs) {
    CellText inputs;
    snprintf(inputs.text, sizeof inputs.text, "%s", monster->inputs[phase]);
    for (char *gap = inputs.text; (gap = strpbrk(gap, ",;")) != NULL;) {
        *gap = ' ';
    }
    for (char *rest = text_trim(inputs.text); *rest;) {
        const char *input = text_next_word(&rest);
        if (!answers(pairs, monster->moveset.key, name_key(input)) &&
            !warn_of_input(lint, monster, input)) {
            return;
        }
    }
}

static void lint_monsters(const Lint *lint, Lookup *pairs) {
    const ActionTables *rows = lint->rows;
    for (int32_t i = 0; i < rows->moveset_count; i++) {
        lookup_put(pairs, pair_of(rows->moveset[i].key.key, rows->moveset[i].input.key), i);
    }
    for (int32_t i = 0; i < rows->monster_count; i++) {
        for (int32_t phase = 0; phase < PHASES_MAX; phase++) {
            lint_inputs(lint, &rows->monsters[i], phase, pairs);
        }
    }
}

static void lint_reach(const Lint *lint, Lookup *reached) {
    const ActionTables *rows = lint->rows;
    for (int32_t i = 0; i < rows->moveset_count; i++) {
        for (int32_t tid = rows->moveset[i].action;
             tid && lookup_find(reached, (uint64_t)tid) == NO_ROW;
             tid = action_tables_action(rows, tid)->next) {
            lookup_put(reached, (uint64_t)tid, i);
        }
    }
    for (int32_t i = 0; i < rows->action_count && !lint->may_be_idle[TABLE_ACTIONS]; i++) {
        const ActionRow *action = &rows->actions[i];
        if (lookup_find(reached, (uint64_t)action->head.id) == NO_ROW) {
            WARN(lint, TABLE_ACTIONS, action, "no moveset row or chain leads to action %d",
                 (int)action->head.id);
        }
    }
}

static void lint_animations(const Lint *lint, Lookup *animated) {
    const ActionTables *rows = lint->rows;
    for (int32_t i = 0; i < rows->animation_count; i++) {
        const AnimationRow *row = &rows->animations[i];
        const AnimationRow *winner = action_tables_animation_rival(rows, row);
        lookup_put(animated, (uint64_t)row->action, i);
        if (winner != row) {
            WARN(lint, TABLE_ANIMATIONS, row,
                 "this row is never chosen: line %d has its conditions, and wins",
                 (int)winner->head.line);
        }
    }
    for (int32_t i = 0; i < rows->action_count; i++) {
        const ActionRow *action = &rows->actions[i];
        if (lookup_find(animated, (uint64_t)action->head.id) == NO_ROW) {
            WARN(lint, TABLE_ACTIONS, action, "action %d has no animation, so it never starts",
                 (int)action->head.id);
        }
    }
}

static void lint_window(const Lint *lint, const WindowRow *window) {
    const AnimationRow *animation = action_tables_animation(lint->rows, window->animation);
    const bool held = action_tables_action(lint->rows, animation->action)->type == ACTION_GUARD;
    const char *meant = slip_for(window->type.text, &window_words);
    if (meant) {
        WARN(lint, TABLE_WINDOWS, window, "the WindowType %s does nothing%s", window->type.text,
             text_suggestion(meant).text);
    }
    if (window->end > animation->length && !held) {
        const bool opens = window->start < animation->length;
        WARN(lint, TABLE_WINDOWS, window,
             "this %s window %s at %s, but its animation's Length is %s", window->type.text,
             opens ? "ends" : "starts", seconds(opens ? window->end : window->start).text,
             seconds(animation->length).text);
    } else if (window->start == window->end) {
        WARN(lint, TABLE_WINDOWS, window, "this %s window never opens: it ends as it starts",
             window->type.text);
    }
}

static bool is_shipped(const Tables *tables, TableId id, Assets assets) {
    return text_after(tables_table(tables, id)->header.file,
                      path_join(assets.shipped, "tables/").text);
}

void lint_tables(const Tables *tables, Assets assets, Errors *warnings) {
    static void (*const checks[])(const Lint *, Lookup *) = {lint_moveset, lint_monsters,
                                                             lint_reach, lint_animations};
    const ActionTables *rows = &tables->actions;
    Lint lint = {tables, rows, .warnings = warnings};
    lint.may_be_idle[TABLE_MOVESET] =
        is_shipped(tables, TABLE_MOVESET, assets) && !is_shipped(tables, TABLE_MONSTERS, assets);
    lint.may_be_idle[TABLE_ACTIONS] =
        is_shipped(tables, TABLE_ACTIONS, assets) && !is_shipped(tables, TABLE_MOVESET, assets);
    int32_t row_count = hero_moveset_words.count;
    for (TableId id = 0; id < TABLE_COUNT; id++) {
        lint_headings(&lint, tables_table(tables, id));
        row_count += tables_table(tables, id)->count;
    }
    for (int32_t i = 0; i < COUNT_OF(checks); i++) {
        Lookup scratch;
        if (lookup_create(&scratch, row_count)) {
            checks[i](&lint, &scratch);
        }
        lookup_destroy(&scratch);
    }
    for (int32_t i = 0; i < rows->window_count; i++) {
        lint_window(&lint, &rows->windows[i]);
    }
}
