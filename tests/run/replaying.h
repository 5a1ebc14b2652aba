// Runs and replays on the frozen tables and the default settings.
#pragma once

#include "app/run/playback.h"

typedef struct Replayed {
    bool sound;
    bool cut;
    Tick last_tick;
    uint64_t hash;
    int32_t hashes;
    int32_t wrong_hashes;
    Errors errors;
} Replayed;

Replayed replay_file(const char *path);
Replayed replay_text(const char *text);

Tables *frozen_tables(const char *replacements);
// It is recorded to commands.replay and input.replay.
Runner *recorded_run(SimDef *def);
