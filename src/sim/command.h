// Commands are data. Whatever changes the state is one, and one table (command.c) drives their
// parsing, printing and dispatch.
#ifndef SIM_COMMAND_H
#define SIM_COMMAND_H

#include "base/basics.h"
#include "sim/settings.h"

typedef struct Sim Sim;
typedef struct Tables Tables;

typedef enum CommandKind {
    COMMAND_OPEN,   // numbers[0]: a Screen
    COMMAND_DAILY,  // numbers[0]: the date as YYYYMMDD
    COMMAND_AGAIN,  // a new round of the mode last played
    COMMAND_FINISH, // end this round and show its result
    COMMAND_SETTLE, // play out at once all that follows from the moves made
    COMMAND_PAUSE,
    COMMAND_RESUME,
    COMMAND_SWAP, // cells[0], cells[1]
    COMMAND_UNDO,
    COMMAND_RUNE_HOVER,  // numbers[0]: id, cells[0], numbers[1]: turns
    COMMAND_RUNE_PLACE,  // the same
    COMMAND_RUNE_REMOVE, // numbers[0]: id
    COMMAND_RUNE_CLEAR,
    COMMAND_RUNE_UNDO,
    COMMAND_MOVE,    // numbers[0], numbers[1]: x and y in thousandths
    COMMAND_GAIT,    // numbers[0]: a Gait
    COMMAND_PRESS,   // name
    COMMAND_RELEASE, // name
    COMMAND_STANCE,  // numbers[0]: a Stance
    COMMAND_WEAPON,  // numbers[0]: a Weapon
    COMMAND_HIT,     // numbers[0]: damage in thousandths
    COMMAND_STRIKE,  // the yard's dummy winds up and strikes
    COMMAND_SET,     // setting, and numbers[0] or text
    COMMAND_TABLES,  // tables
    COMMAND_COUNT
} CommandKind;

enum { FIRST_DATE = 19700101, LAST_DATE = 99991231 };
enum { COMMAND_NAME_CAPACITY = 64, COMMAND_ARGUMENT_LIMIT = 3, COMMAND_LIST_CAPACITY = 96 };

typedef struct Command {
    CommandKind kind;
    int32_t numbers[2];
    Cell cells[2];
    char name[COMMAND_NAME_CAPACITY];
    SettingId setting;
    const char *text;     // lasts until the command is applied
    const Tables *tables; // lasts until the next such command has been applied
} Command;

// What input or the bot wants done now, in order.
typedef struct CommandList {
    Command items[COMMAND_LIST_CAPACITY];
    int32_t count;
} CommandList;

// Arguments fill `numbers` and `cells` in the order in which they are written.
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
    int32_t least;
    int32_t most;
    const Words *words;
    bool optional; // 0 when left out
} ArgumentSpec;

typedef struct CommandSpec {
    const char *name; // NULL where a command is not written as one line
    void (*apply)(Sim *sim, const Command *command);
    uint32_t screens; // a bit for each Screen that allows it, and COMMAND_WHILE_PAUSED
    ArgumentSpec arguments[COMMAND_ARGUMENT_LIMIT];
} CommandSpec;

enum { COMMAND_WHILE_PAUSED = 1 << 16 };

const CommandSpec *command_spec(CommandKind kind);
void command_list_add(CommandList *list, Command command);
// Whether it leaves the round that is being played for another screen.
static inline bool command_opens(const Command *command) {
    return command->kind == COMMAND_OPEN || command->kind == COMMAND_DAILY ||
           command->kind == COMMAND_AGAIN;
}
// The command that gives a setting the value that it has in `wanted`.
Command command_set(const Settings *wanted, SettingId id);
// A press or a release of one of the hero's inputs.
Command command_named(CommandKind kind, const char *name);

#endif
