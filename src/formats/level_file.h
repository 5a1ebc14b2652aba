// Levels as text. A `.level` file and a replay's `level` lines both go through this.
#pragma once

#include "base/error.h"
#include "match/level.h"

#include <stdio.h>

enum { LEVEL_FORMAT = 1, LEVEL_BYTE_LIMIT = 256 * 1024 };

// Starts zeroed.
typedef struct LevelReader {
    Level level;
    uint32_t seen; // a bit for each kind of line
    int32_t row_lines[BOARD_SIDE_MAX];
    int32_t goal_lines[GOAL_CAPACITY];
} LevelReader;

// Any line after the first, without its comment. Cuts `text` up.
bool level_read_line(LevelReader *reader, char *text, FileLocation where, Errors *errors);
// Checks the level as a whole. `where` takes the blame for what is missing.
bool level_read_end(LevelReader *reader, FileLocation where, Errors *errors);
// False, with every error found, unless `reader->level` is sound.
bool level_file_read(const char *path, LevelReader *reader, Errors *errors);
// A board at rest as `level.cells` has it, into the pieces, the terrain and the size of `match`.
bool level_read_cells(char *text, Match *match, FileLocation where, Errors *errors);
// Names each goal that a sound level's board cannot supply.
void level_warn(const LevelReader *reader, const char *path, Errors *warnings);

// All lines but the first, each after `prefix`.
void level_write(const Level *level, const char *prefix, FILE *out);
