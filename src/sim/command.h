// Commands are data. Whatever changes the state is one, and one list drives their parsing and
// printing. The open mode says which it takes.
#pragma once

#include "base/basics.h"
#include "match/level.h"
#include "sim/settings.h"

typedef struct Sim Sim;
typedef struct Tables Tables;

// X(ID, name in a replay, when it is taken, arguments...). Arguments fill a Command's `numbers` and
// `cells` in the order in which they are written. Letting go of a key counts even while paused.
// clang-format off
#define COMMANDS(X) \
    X(OPEN, "open", ANY_TIME, WORD("MODE", mode_words)) \
    X(DAILY, "daily", ANY_TIME, INTEGER("YYYYMMDD", FIRST_DATE, LAST_DATE)) \
    X(AGAIN, "again", ANY_TIME, NOTHING) \
    X(LIST, "list", ANY_TIME, STANDING) \
    X(LAIR, "lair", ANY_TIME, STANDING) \
    X(UNLIST, "unlist", ANY_TIME, NOTHING) \
    X(STAGE, "stage", ANY_TIME, INTEGER("NUMBER", 1, COURSE_CAPACITY)) \
    X(NEXT, "next", ANY_TIME, NOTHING) \
    X(FINISH, "finish", EVEN_PAUSED, NOTHING) \
    X(SETTLE, "settle", EVEN_PAUSED, NOTHING) \
    X(PAUSE, "pause", IN_PLAY, NOTHING) \
    X(RESUME, "resume", EVEN_PAUSED, NOTHING) \
    X(SWAP, "swap", IN_PLAY, CELL, CELL) \
    X(UNDO, "undo", ANY_TIME, NOTHING) \
    X(RUNE_HOVER, "rune hover", IN_PLAY, RUNE, CELL, TURNS) \
    X(RUNE_PLACE, "rune place", IN_PLAY, RUNE, CELL, TURNS) \
    X(RUNE_REMOVE, "rune remove", IN_PLAY, RUNE) \
    X(RUNE_CLEAR, "rune clear", IN_PLAY, NOTHING) \
    X(RUNE_UNDO, "rune undo", IN_PLAY, NOTHING) \
    X(RUNE_CHOOSE, "rune choose", ANY_TIME, RUNE) \
    X(MOVE, "move", EVEN_PAUSED, DECIMAL("X", -100, 100), DECIMAL("Y", -100, 100)) \
    X(GAIT, "gait", EVEN_PAUSED, WORD("GAIT", gait_words)) \
    X(PRESS, "press", IN_PLAY, PLAIN(NAME, "INPUT")) \
    X(RELEASE, "release", EVEN_PAUSED, PLAIN(NAME, "INPUT")) \
    X(STANCE, "stance", IN_PLAY, WORD("STANCE", stance_words)) \
    X(WEAPON, "weapon", IN_PLAY, PLAIN(NAME, "WEAPON")) \
    X(HIT, "hit", IN_PLAY, DECIMAL("DAMAGE", 0, 1000000)) \
    X(STRIKE, "strike", IN_PLAY, NOTHING) \
    X(FOE, "foe", IN_PLAY, INTEGER("TID", 1, INT32_MAX)) \
    X(SET, "set", ANY_TIME, PLAIN(SETTING, "SECTION.KEY VALUE")) \
    X(LEVEL, NULL, ANY_TIME, NOTHING) \
    X(TABLES, NULL, ANY_TIME, NOTHING)
// clang-format on

#define COMMAND_ID(ID, ...) COMMAND_##ID,
typedef enum CommandKind { COMMANDS(COMMAND_ID) COMMAND_COUNT } CommandKind;
#undef COMMAND_ID

enum { FIRST_DATE = 19700101, LAST_DATE = 99991231 };
enum { COMMAND_NAME_CAPACITY = 64, COMMAND_ARGUMENT_LIMIT = 5, COMMAND_LIST_CAPACITY = 96 };

typedef struct Command {
    CommandKind kind;
    int32_t numbers[COMMAND_ARGUMENT_LIMIT]; // a decimal is in thousandths, and a word is its index
    Cell cells[2];
    char name[COMMAND_NAME_CAPACITY];
    SettingId setting;
    const char *text;     // lasts until the command is applied
    const Tables *tables; // lasts until the next such command has been applied
    const Level *level;   // lasts until the command is applied
} Command;

// What input or the bot wants done now, in order.
typedef struct CommandList {
    Command items[COMMAND_LIST_CAPACITY];
    int32_t count;
} CommandList;

typedef void CommandHandler(Sim *sim, const Command *command);

typedef enum CommandTime {
    COMMAND_IN_PLAY,
    COMMAND_EVEN_PAUSED,
    COMMAND_ANY_TIME, // on the result too
} CommandTime;

typedef enum ArgumentType {
    ARGUMENT_NONE,
    ARGUMENT_INTEGER,
    ARGUMENT_DECIMAL,
    ARGUMENT_WORD,
    ARGUMENT_CELL,
    ARGUMENT_NAME,
    ARGUMENT_SETTING, // the key, then the rest of the line
} ArgumentType;

typedef struct ArgumentSpec {
    ArgumentType type;
    const char *label;
    int32_t min;
    int32_t max;
    const Words *words;
    bool optional; // 0 when left out
} ArgumentSpec;

typedef struct CommandSpec {
    const char *name; // NULL where a command is not written as one line
    CommandTime when;
    ArgumentSpec arguments[COMMAND_ARGUMENT_LIMIT];
} CommandSpec;

const CommandSpec *command_spec(CommandKind kind);
// To take up the weapon of that number.
Command command_weapon(const Sim *sim, int32_t weapon);
void command_list_add(CommandList *list, Command command);
// Whether it leaves the round that is being played for another screen.
static inline bool command_opens(const Command *command) {
    return command->kind == COMMAND_OPEN || command->kind == COMMAND_DAILY ||
           command->kind == COMMAND_AGAIN || command->kind == COMMAND_LEVEL ||
           command->kind == COMMAND_STAGE || command->kind == COMMAND_NEXT;
}
Command command_open(int32_t mode);
// The command that gives a setting the value that it has in `wanted`.
Command command_set(const Settings *wanted, SettingId id);
// A press or a release of one of the hero's inputs.
Command command_named(CommandKind kind, const char *name);
