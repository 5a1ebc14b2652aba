#include "sim/command.h"

#include "sim/actions/hero.h"
#include "sim/modes/flow.h"
#include "sim/sim.h"

#include <assert.h>
#include <stdio.h>

#define ON(screen) (1U << SCREEN_##screen)

enum {
    ON_BOARD = ON(BLITZ) | ON(ZEN) | ON(DUEL),
    ON_ARENA = ON(DUEL) | ON(YARD),
    ON_RUNES = ON(RUNES) | ON(YARD) | ON(TITLE),
    IN_PLAY = ON_BOARD | ON(YARD),
    EVEN_PAUSED = COMMAND_WHILE_PAUSED,
    ALWAYS = ((1U << SCREEN_COUNT) - 1) | EVEN_PAUSED,
};

// clang-format off
#define INTEGER(label, least, most) {ARGUMENT_INTEGER, label, least, most, NULL, false}
#define DECIMAL(label, least, most) \
    {ARGUMENT_DECIMAL, label, (least) * MILLI, (most) * MILLI, NULL, false}
#define WORD(label, words) {ARGUMENT_WORD, label, 0, 0, &(words), false}
#define PLAIN(type, label) {ARGUMENT_##type, label, 0, 0, NULL, false}
#define NOTHING {PLAIN(NONE, NULL)}
#define RUNE INTEGER("ID", 0, INT32_MAX)
#define TURNS {ARGUMENT_INTEGER, "TURNS", -INT32_MAX, INT32_MAX, NULL, true}

static const CommandSpec specs[COMMAND_COUNT] = {
    [COMMAND_OPEN] = {"open", flow_open, ALWAYS, {WORD("MODE", mode_words)}},
    [COMMAND_DAILY] = {"daily", flow_daily, ALWAYS, {INTEGER("YYYYMMDD", FIRST_DATE, LAST_DATE)}},
    [COMMAND_AGAIN] = {"again", flow_again, IN_PLAY | ON(RESULT) | EVEN_PAUSED, NOTHING},
    [COMMAND_FINISH] = {"finish", flow_finish, ON(ZEN) | EVEN_PAUSED, NOTHING},
    [COMMAND_SETTLE] = {"settle", flow_settle, ON_BOARD | EVEN_PAUSED, NOTHING},
    [COMMAND_PAUSE] = {"pause", flow_pause, IN_PLAY, NOTHING},
    [COMMAND_RESUME] = {"resume", flow_resume, IN_PLAY | EVEN_PAUSED, NOTHING},

    [COMMAND_SWAP] = {"swap", round_swap, ON_BOARD, {PLAIN(CELL, "CELL"), PLAIN(CELL, "CELL")}},
    [COMMAND_UNDO] = {"undo", zen_undo, ON(ZEN), NOTHING},

    [COMMAND_RUNE_HOVER] = {"rune hover", runes_hover, ON_RUNES, {RUNE, PLAIN(CELL, "CELL"), TURNS}},
    [COMMAND_RUNE_PLACE] = {"rune place", runes_place, ON_RUNES, {RUNE, PLAIN(CELL, "CELL"), TURNS}},
    [COMMAND_RUNE_REMOVE] = {"rune remove", runes_remove, ON_RUNES, {RUNE}},
    [COMMAND_RUNE_CLEAR] = {"rune clear", runes_clear, ON_RUNES, NOTHING},
    [COMMAND_RUNE_UNDO] = {"rune undo", runes_undo, ON_RUNES, NOTHING},

    // Letting go of a key counts even while paused.
    [COMMAND_MOVE] = {"move", hero_move, ON_ARENA | EVEN_PAUSED,
                      {DECIMAL("X", -100, 100), DECIMAL("Y", -100, 100)}},
    [COMMAND_GAIT] = {"gait", hero_gait, ON_ARENA | EVEN_PAUSED, {WORD("GAIT", gait_words)}},
    [COMMAND_PRESS] = {"press", hero_press, ON_ARENA, {PLAIN(NAME, "INPUT")}},
    [COMMAND_RELEASE] = {"release", hero_release, ON_ARENA | EVEN_PAUSED, {PLAIN(NAME, "INPUT")}},
    [COMMAND_STANCE] = {"stance", hero_stance, ON_ARENA, {WORD("STANCE", stance_words)}},
    [COMMAND_WEAPON] = {"weapon", hero_weapon, ON_ARENA, {WORD("WEAPON", weapon_words)}},
    [COMMAND_HIT] = {"hit", yard_hit, ON(YARD), {DECIMAL("DAMAGE", 0, 1000000)}},
    [COMMAND_STRIKE] = {"strike", yard_strike, ON(YARD), NOTHING},

    [COMMAND_SET] = {"set", flow_set, ALWAYS, {PLAIN(SETTING, "SECTION.KEY VALUE")}},
    [COMMAND_TABLES] = {NULL, flow_tables, ALWAYS, NOTHING},
};
// clang-format on

const CommandSpec *command_spec(CommandKind kind) {
    return &specs[kind];
}

void command_list_add(CommandList *list, Command command) {
    assert(list->count < COMMAND_LIST_CAPACITY);
    list->items[list->count++] = command;
}

Command command_set(const Settings *wanted, SettingId id) {
    return (Command){
        .kind = COMMAND_SET,
        .setting = id,
        .numbers = {wanted->values[id]},
        .text = settings_text(wanted, id),
    };
}

Command command_named(CommandKind kind, const char *name) {
    Command command = {.kind = kind};
    snprintf(command.name, sizeof command.name, "%s", name);
    return command;
}
