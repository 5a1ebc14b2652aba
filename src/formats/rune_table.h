// The columns of runes.csv. Its rows are RuneRows.
#ifndef FORMATS_RUNE_TABLE_H
#define FORMATS_RUNE_TABLE_H

#include "formats/table.h"

extern const TableSpec runes_spec;

#endif
