// The paths that `state`, `trace` and `expect` know: the sim's fields, and the board's layout.
#pragma once

#include "formats/replay.h"

typedef struct StateValue {
    char text[FIELD_TEXT_CAPACITY];
} StateValue;

// One "path value" line for each.
void state_write(const Sim *sim, FILE *out);
// False for an unknown path.
bool state_find(const Sim *sim, const char *path, StateValue *value);
// The same, with an error that names the nearest path.
bool state_read(const Sim *sim, const char *path, StateValue *value, FileLocation where,
                Errors *errors);
// A bad line gets its error.
Finding state_judge(const Sim *sim, const Entry *expect, StateValue *found, Errors *errors);
void state_note_failure(const Entry *expect, const StateValue *found, Errors *errors);

typedef struct FieldPlace {
    int32_t part;
    int32_t index;
} FieldPlace;

// How many paths match, in `state`'s order. A "*" stands for any text.
int32_t state_match(const Sim *sim, const char *pattern, FieldPlace places[STATE_FIELD_CAPACITY]);

// Follows one field from tick to tick. Starts zeroed but for its place.
typedef struct Probe {
    Visitor visitor;
    FieldPlace place;
    bool changed;
    int64_t number;
    uint64_t bits;
    uint8_t memo[VISIT_MEMO_CAPACITY];
    StateValue value;
} Probe;

// Whether `value` is new.
bool probe_read(Probe *probe, const Sim *sim);
