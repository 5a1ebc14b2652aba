#include "sim/command.h"

#include "sim/modes/course.h"
#include "sim/row.h"

#include <assert.h>
#include <stdio.h>

// clang-format off
#define INTEGER(label, min, max) {ARGUMENT_INTEGER, label, min, max, NULL, false}
#define DECIMAL(label, min, max) \
    {ARGUMENT_DECIMAL, label, (min) * MILLI, (max) * MILLI, NULL, false}
#define WORD(label, words) {ARGUMENT_WORD, label, 0, 0, &(words), false}
#define PLAIN(type, label) {ARGUMENT_##type, label, 0, 0, NULL, false}
#define NOTHING PLAIN(NONE, NULL)
#define CELL {ARGUMENT_CELL, "CELL", 0, 0, NULL, false}
#define RUNE INTEGER("ID", 0, INT32_MAX)
#define TURNS {ARGUMENT_INTEGER, "TURNS", -INT32_MAX, INT32_MAX, NULL, true}
#define STANDING INTEGER("REGION", 1, REGION_COUNT), INTEGER("STARS", 0, STARS_MAX), \
    INTEGER("BEST", 0, INT32_MAX), INTEGER("LOSSES", 0, INT32_MAX), INTEGER("SKIPPED", 0, 1)
#define SPEC(ID, name, when, ...) {name, COMMAND_##when, {__VA_ARGS__}},
// clang-format on

static const CommandSpec specs[COMMAND_COUNT] = {COMMANDS(SPEC)};

const CommandSpec *command_spec(CommandKind kind) {
    return &specs[kind];
}

void command_list_add(CommandList *list, Command command) {
    assert(list->count < COMMAND_LIST_CAPACITY);
    list->items[list->count++] = command;
}

Command command_open(int32_t mode) {
    return (Command){.kind = COMMAND_OPEN, .numbers = {mode}};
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
