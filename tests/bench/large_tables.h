// Writes the shipped tables ten times over, under new ids, to the folder "large-tables".
#pragma once

void write_large_tables(void);
// The mod "many-levels", with 1,000 levels and 1,000 puzzles.
void write_many_levels(void);
