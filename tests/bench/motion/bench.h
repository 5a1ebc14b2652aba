/* What the benchmark's two parts share. */
#pragma once

#include <gemreel/motion.h>

double cpu_ns(void);
size_t random_below(uint64_t *seed, size_t limit);
_Noreturn void fail(const char *who, const char *what);

void print_sequences(void);
