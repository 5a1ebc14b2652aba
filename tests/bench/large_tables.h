// Writes the shipped tables ten times over, under new ids, to the folder "large-tables".
#pragma once

void write_large_tables(void);
