// The designer's bench: the hero, and a dummy that strikes only when asked.
#pragma once

#include "base/random.h"
#include "sim/command.h"

// The rest of what the timeline shows is in the hero's Fighter: run, buffered, press, cooldowns.
typedef struct Yard {
    char input[COMMAND_NAME_CAPACITY]; // of the last press
    Random random;                     // picks among the dummy's inputs
} Yard;

const Yard *yard_state(const Sim *sim);
