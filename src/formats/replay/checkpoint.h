// A checkpoint lists, as PATH=VALUE, the fields that have changed since the one before. It is what
// lets a hash that differs name the fields that differ.
#ifndef FORMATS_REPLAY_CHECKPOINT_H
#define FORMATS_REPLAY_CHECKPOINT_H

#include "formats/state_text.h"
#include "sim/sim.h"

#include <stdio.h>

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

#endif
