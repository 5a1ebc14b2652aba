// The lines of a replay before the first timed one: all that the state at tick 0 follows from.
#ifndef FORMATS_REPLAY_REPLAY_HEADER_H
#define FORMATS_REPLAY_REPLAY_HEADER_H

#include "formats/replay/carried_tables.h"
#include "formats/replay/line_reader.h"
#include "sim/sim.h"

enum { REPLAY_FORMAT = 1 };

typedef struct ReplayHeader {
    SimDef def;
    int32_t rules;       // the version that its hashes were made under; 0 if it names none
    TextLine rules_line; // where it says so, without the text
    uint32_t seen;       // a bit for each kind of line that may come only once
} ReplayHeader;

bool header_read_signature(char *text, FileLocation where, Errors *errors);
// `text` is what is left of `line` without its blanks and comment.
bool header_read_line(ReplayHeader *header, CarriedTables *carried, const TextLine *line,
                      char *text, FileLocation where, Errors *errors);
// Leaves out the settings of scopes past `widest`.
void header_write(const SimDef *def, SettingScope widest, FILE *out);
// Every table, each line after `prefix`.
void header_write_tables(const Tables *tables, const char *prefix, FILE *out);

#endif
