// Commands and raw input as a replay writes them, without the tick.
#ifndef FORMATS_REPLAY_COMMAND_TEXT_H
#define FORMATS_REPLAY_COMMAND_TEXT_H

#include "base/error.h"
#include "formats/raw_input.h"
#include "sim/command.h"

#include <stdio.h>

// Each takes the words of a name off the front of `*rest`, if they are one.
bool command_take_name(char **rest, CommandKind *kind);
bool raw_take_name(char **rest, RawKind *kind);

// These read the arguments of a command or an event whose kind is set. A `set` also changes
// `settings`, which then holds the command's text.
bool command_read(Command *command, char *rest, Settings *settings, FileLocation where,
                  Errors *errors);
bool raw_read(RawInput *raw, char *rest, FileLocation where, Errors *errors);
// For whatever is left on a line that should have ended.
bool expect_no_more(const char *rest, FileLocation where, Errors *errors);

// `settings` already hold what a `set` sets.
void command_write(const Command *command, const Settings *settings, FILE *out);
void raw_write(const RawInput *raw, FILE *out);

#endif
