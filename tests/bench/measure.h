// Clocks, memory and percentiles for the benchmarks of the two programs.
#pragma once

#include <stdint.h>

double wall_ms(void);
// Of the calling thread, so that other work on the machine does not count.
double thread_ms(void);
double resident_mib(void);
// Sorts the samples. `share` is 0.5 for the median.
double percentile(double *samples, int32_t count, double share);
// Makes a scratch folder and works there.
void enter_scratch_folder(void);
void remove_scratch_folder(void);
