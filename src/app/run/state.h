// The paths that `state`, `trace` and `expect` know: the sim's fields, and the board's layout.
#ifndef APP_RUN_STATE_H
#define APP_RUN_STATE_H

#include "formats/state_text.h"
#include "sim/sim.h"

#include <stdio.h>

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

#endif
