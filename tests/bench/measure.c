#include "measure.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static char scratch[] = "/tmp/gemreel-bench-XXXXXX";

static double clock_ms(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

double wall_ms(void) {
    return clock_ms(CLOCK_MONOTONIC);
}

double thread_ms(void) {
    return clock_ms(CLOCK_THREAD_CPUTIME_ID);
}

double resident_mib(void) {
    char line[128] = "";
    FILE *file = fopen("/proc/self/statm", "r");
    if (!file || !fgets(line, sizeof line, file)) {
        abort();
    }
    fclose(file);
    char *resident = NULL;
    strtol(line, &resident, 10);
    return strtod(resident, NULL) * (double)sysconf(_SC_PAGESIZE) / (1024 * 1024);
}

static int compare(const void *a, const void *b) {
    const double first = *(const double *)a;
    const double second = *(const double *)b;
    return (first > second) - (first < second);
}

double percentile(double *samples, int32_t count, double share) {
    qsort(samples, (size_t)count, sizeof *samples, compare);
    return samples[(int32_t)(share * (count - 1))];
}

void enter_scratch_folder(void) {
    if (!mkdtemp(scratch) || chdir(scratch) != 0) {
        perror(scratch);
        exit(EXIT_FAILURE);
    }
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

void remove_scratch_folder(void) {
    nftw(scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}
