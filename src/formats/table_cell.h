// One cell of a table, from text to its place in a row and back.
#ifndef FORMATS_TABLE_CELL_H
#define FORMATS_TABLE_CELL_H

#include "formats/table.h"

// Changes `text`, and the row may point into it afterwards. `label` starts any error.
bool cell_read(const ColumnSpec *column, const char *label, char *text, RowHead *row,
               FileLocation where, Errors *errors);
// What an empty cell stands for.
void cell_reset(const ColumnSpec *column, RowHead *row);
void cell_write(const ColumnSpec *column, const RowHead *row, TextForm form, FILE *out);

int32_t cell_number(const ColumnSpec *column, const RowHead *row);
RowName *cell_name(const ColumnSpec *column, RowHead *row);

#endif
