// No clock, with levels and undo.
#pragma once

#include <stdint.h>

enum { ZEN_UNDO_DEPTH = 256 };

typedef struct ZenLevel {
    int32_t number; // from 1
    int64_t earned; // points since it began
    int64_t needed; // points from its beginning to the next
} ZenLevel;

ZenLevel zen_level(int64_t score);
