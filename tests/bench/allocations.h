// Counts the calling thread's allocations, those of libraries too, by standing in for glibc's.
#pragma once

#include <stdint.h>

int64_t allocations_so_far(void);
