// Counts the calling thread's allocations, those of libraries too, by standing in for glibc's.
#ifndef TESTS_BENCH_ALLOCATIONS_H
#define TESTS_BENCH_ALLOCATIONS_H

#include <stdint.h>

int64_t allocations_so_far(void);

#endif
