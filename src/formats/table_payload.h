// The Payload of a Hit or a Parry window: "damage=12 reach=1.6". Any other window's is free text.
#ifndef FORMATS_TABLE_PAYLOAD_H
#define FORMATS_TABLE_PAYLOAD_H

#include "formats/table.h"

// For a WindowRow whose kind is known: fills in its payload from the text in `column`.
void payload_read(const RowCheck *check, int32_t column);
// Every key that the window takes, in order, with the value in force.
void payload_spell(const RowHead *row, CellText *cell);

#endif
