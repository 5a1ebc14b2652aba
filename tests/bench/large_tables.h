// Writes the shipped tables ten times over, under new ids, to the folder "large-tables".
#ifndef TESTS_BENCH_LARGE_TABLES_H
#define TESTS_BENCH_LARGE_TABLES_H

void write_large_tables(void);

#endif
