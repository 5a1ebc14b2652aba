// The columns of the action tables and of the monsters, and the checks that span rows and files.
#ifndef FORMATS_TABLE_SPECS_H
#define FORMATS_TABLE_SPECS_H

#include "formats/table.h"
#include "formats/tables.h"

extern const TableSpec moveset_spec;
extern const TableSpec actions_spec;
extern const TableSpec animations_spec;
extern const TableSpec windows_spec;
extern const TableSpec monsters_spec;

// `clips` is their folder, or NULL to take them on trust.
void table_specs_check(const Table tables[TABLE_COUNT], const char *clips, Errors *errors);

#endif
