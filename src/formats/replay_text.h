// The text of a replay's timed lines, after the tick: commands, raw input, fields and checkpoints.
#pragma once

#include "base/error.h"
#include "base/text.h"
#include "formats/raw_input.h"
#include "sim/command.h"
#include "sim/sim.h"
#include "sim/visitor.h"

#include <stdio.h>

// Each takes the words of a name off the front of `*rest`, if they are one.
bool command_take_name(char **rest, CommandKind *kind);
bool raw_take_name(char **rest, RawKind *kind);

// These read the arguments of a command or an event whose kind is set. A `set` also changes
// `settings`, which then holds the command's text.
bool command_read(Command *command, char *rest, Settings *settings, FileLocation where,
                  Errors *errors);
bool raw_read(RawInput *raw, char *rest, FileLocation where, Errors *errors);

// `settings` already hold what a `set` sets.
void command_write(const Command *command, const Settings *settings, FILE *out);
void raw_write(const RawInput *raw, FILE *out);

// The state's fields as `state`, `trace`, `expect` and checkpoints write them.

typedef struct FieldPath {
    char text[64];
} FieldPath;

FieldPath field_path(const Field *field);
bool field_is_at(const Field *field, const char *path);
// `room` holds the text of a number.
const char *field_text(const Field *field, NumberText *room);
// Whether two values mean the same: 88 is 88.0, and neither letter case nor a blank after a
// comma counts.
bool field_values_agree(const char *a, const char *b);

// What an `expect` or an `always` wants: a value, or an operator and a number.
typedef enum Finding { FINDING_HOLDS, FINDING_FAILS, FINDING_BAD_LINE } Finding;

// Cuts the path off `*rest`, which is then what is wanted. NULL, with an error, for a bad line.
const char *expectation_read(const char *name, char **rest, FileLocation where, Errors *errors);
// What is wanted, without its operator.
const char *expectation_value(const char *wanted);
// The line is bad if it would order what is not a number.
Finding expectation_judge(const char *wanted, const char *found);

// A checkpoint lists, as PATH=VALUE, the fields that have changed since the one before. It is what
// lets a hash that differs name the fields that differ.

enum { STATE_FIELD_CAPACITY = 256 };

// Starts zeroed, so that the first checkpoint lists every field.
typedef struct Checkpoints {
    uint64_t digests[STATE_FIELD_CAPACITY];
} Checkpoints;

// Writes the whole line, or nothing if only the tick has changed.
void checkpoint_write(Checkpoints *checkpoints, const Sim *sim, const char *ending, FILE *out);
// Cuts the next field off a checkpoint's text. False at the end.
bool checkpoint_take_field(char **rest, const char **path, const char **value);
// Whether a value from a checkpoint is this field's text.
bool checkpoint_agrees(const char *value, const char *text);
