// Finds what is legal and almost surely a slip, and faults in files that are only read when used.
#pragma once

#include "formats/tables.h"
#include "sim/settings.h"

// Names that are near a known one, rows that nothing can reach, and windows that cannot open.
void lint_tables(const Tables *tables, Assets assets, Errors *warnings);
// The files of a mod that are misnamed or misplaced.
void lint_names(Assets assets, Errors *warnings);
// Those, and the clips, the levels and the files that are unused. `tables` is NULL if they are bad.
void lint_all(const TableSources *sources, const Tables *tables, Errors *errors, Errors *warnings);
void lint_settings(const Settings *settings, const char *path, Errors *errors);
