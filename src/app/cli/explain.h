// What `check` says, on standard error, to explain a failure.
#ifndef APP_CLI_EXPLAIN_H
#define APP_CLI_EXPLAIN_H

#include "app/cli/commands.h"

// Two boards or rune grids side by side, with the cells that differ in brackets. Prints nothing for
// values that are not grids.
void explain_grids(const char *wanted, const char *found);
// `last_good` is below 0 if no hash before this one was right.
void explain_hash(const Job *job, const ReplayHeader *header, const Sim *sim, const Entry *entry,
                  Tick last_good);
// The command that opens the viewer at that tick, ready to paste into a shell.
void explain_how_to_watch(const Options *options, const char *path, Tick tick);

#endif
