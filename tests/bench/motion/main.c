/* Usage: bench-motion [TWEENS...]
 * Gives the same tweens to each contestant in turn, and prints the best CPU time of several rounds.
 */
#define _POSIX_C_SOURCE 200809L
#include "bench.h"
#include "contestant.h"

#include <malloc.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static const Contestant *const CONTESTANTS[] = {
    &LIBRARY,
    &PLAIN_LOOP,
#ifdef HAS_TWEENY
    &TWEENY,
#endif
};

enum {
    CONTESTANT_COUNT = sizeof CONTESTANTS / sizeof CONTESTANTS[0],
    TWEENS_MAX = 8000000,
    FLOATS_IN_A_SPRITE = 4, /* each target is one field of its own small object */
    FRAME_MS = 16,
    LONGEST_SHORT_MS = 2000,
    SHORTEST_LONG_MS = 16000,
    LONGEST_MS = 60000,
};

typedef struct Trial {
    const Contestant *contestant;
    void *pool;
    const Job *jobs;
    size_t count;
} Trial;

typedef struct Work {
    const char *name;
    double (*measure)(const Trial *trial);
    bool mixed;
    int32_t delay_ms, shortest_ms, longest_ms;
} Work;

double cpu_ns(void) {
    struct timespec time;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

static void start(const Trial *trial) {
    trial->contestant->start(trial->pool, trial->jobs, trial->count);
}

static double time_steps(const Trial *trial, int32_t steps, int32_t elapsed_ms) {
    const double began = cpu_ns();
    for (int32_t i = 0; i < steps; i++) {
        trial->contestant->step(trial->pool, elapsed_ms);
    }
    return (cpu_ns() - began) / steps;
}

/* How often to repeat something, to handle about `total` tweens in all. */
static int32_t repeats(const Trial *trial, int32_t total) {
    return (int32_t)fmin(fmax(total / (double)trial->count, 2), 5000);
}

static double measure_step(const Trial *trial) {
    const int32_t steps = repeats(trial, 500000);
    start(trial);
    return time_steps(trial, steps, (SHORTEST_LONG_MS - 1) / steps) / (double)trial->count;
}

static double time_lives(const Trial *trial, int32_t lives, int32_t elapsed_ms) {
    const double began = cpu_ns();
    for (int32_t i = 0; i < lives; i++) {
        start(trial);
        for (int32_t time = 0; time <= LONGEST_SHORT_MS; time += elapsed_ms) {
            trial->contestant->step(trial->pool, elapsed_ms);
        }
    }
    return (cpu_ns() - began) / lives / (double)trial->count;
}

/* The first life is not timed: it pays for the memory's first touch. */
static double measure_start_and_finish(const Trial *trial) {
    time_lives(trial, 1, LONGEST_MS);
    return time_lives(trial, repeats(trial, 50000), LONGEST_MS);
}

static double measure_whole_life(const Trial *trial) {
    return time_lives(trial, (repeats(trial, 5000) + 1) / 2, FRAME_MS);
}

static double measure_waiting(const Trial *trial) {
    start(trial);
    const double rough = time_steps(trial, 2, 1);
    return time_steps(trial, (int32_t)fmin(fmax(1e7 / rough, 2), 20000), 1);
}

static double heap_bytes(void) {
    const struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd);
}

static double measure_memory(const Trial *trial) {
    const double before = heap_bytes();
    Trial fresh = *trial;
    fresh.pool = trial->contestant->create(trial->count);
    start(&fresh);
    const double bytes = heap_bytes() - before;
    trial->contestant->destroy(fresh.pool);
    start(trial);
    return bytes / (double)trial->count;
}

/* Room that was never written to is not counted. */
static double resident_bytes(void) {
    FILE *file = fopen("/proc/self/smaps_rollup", "r");
    double kib = (double)NAN;
    for (char line[256]; file != NULL && fgets(line, sizeof line, file) != NULL;) {
        if (strncmp(line, "Anonymous:", 10) == 0) {
            kib = strtod(line + 10, NULL);
        }
    }
    if (file != NULL) {
        fclose(file);
    }
    return kib * 1024;
}

/* Through the tweens' whole lives, since finishing them takes memory too. */
static double measure_resident(const Trial *trial) {
    malloc_trim(0);
    const double before = resident_bytes();
    Trial fresh = *trial;
    fresh.pool = trial->contestant->create(trial->count);
    start(&fresh);
    trial->contestant->step(fresh.pool, LONGEST_MS);
    const double bytes = resident_bytes() - before;
    trial->contestant->destroy(fresh.pool);
    start(trial);
    return bytes / (double)trial->count;
}

static const Work WORKS[] = {
    {"ns a tween a step, out_back", measure_step, false, 0, SHORTEST_LONG_MS, LONGEST_MS},
    {"ns a tween a step, 31 easings", measure_step, true, 0, SHORTEST_LONG_MS, LONGEST_MS},
    {"ns to start and finish one", measure_start_and_finish, false, 0, 100, LONGEST_SHORT_MS},
    {"the same, 31 easings", measure_start_and_finish, true, 0, 100, LONGEST_SHORT_MS},
    {"ns a whole life, 31 easings", measure_whole_life, true, 0, 100, LONGEST_SHORT_MS},
    {"ns a step while all wait", measure_waiting, false, LONGEST_MS / 2, 100, LONGEST_SHORT_MS},
    {"resident bytes a tween", measure_resident, false, 0, 100, LONGEST_SHORT_MS},
    {"reserved bytes a tween", measure_memory, false, 0, 100, LONGEST_SHORT_MS},
};

size_t random_below(uint64_t *seed, size_t limit) {
    *seed = *seed * 6364136223846793005u + 1442695040888963407u;
    return (size_t)(*seed >> 33) % limit;
}

static void deal_jobs(const Work *work, Job *jobs, float *sprites, size_t count) {
    uint64_t seed = 1;
    for (size_t i = 0; i < count; i++) {
        const size_t spread = (size_t)(work->longest_ms - work->shortest_ms);
        jobs[i] = (Job){.to = 1, .delay_ms = work->delay_ms, .easing = GR_EASE_OUT_BACK};
        jobs[i].duration_ms = work->shortest_ms + (int32_t)random_below(&seed, spread);
        if (work->mixed) {
            jobs[i].easing = (gr_easing)random_below(&seed, GR_EASE_COUNT);
        }
        const size_t other = random_below(&seed, i + 1);
        jobs[i].target = jobs[other].target;
        jobs[other].target = &sprites[i * FLOATS_IN_A_SPRITE];
    }
}

void fail(const char *who, const char *what) {
    fprintf(stderr, "bench-motion: %s: %s\n", who, what);
    exit(EXIT_FAILURE);
}

/* Also checks that the contestant did the work: every target must arrive. */
static double run(const Work *work, const Contestant *contestant, const Job *jobs, size_t count) {
    const Trial trial = {contestant, contestant->create(count), jobs, count};
    if (trial.pool == NULL) {
        fail(contestant->name, "out of memory");
    }
    const double result = work->measure(&trial);
    contestant->step(trial.pool, LONGEST_MS);
    contestant->destroy(trial.pool);
    for (size_t i = 0; i < count; i++) {
        if (!(fabsf(*jobs[i].target - jobs[i].to) < 0.01f)) {
            fail(contestant->name, "a tween did not arrive");
        }
        *jobs[i].target = jobs[i].from;
    }
    return result;
}

static void print_row(const Work *work, const Job *jobs, size_t count) {
    double best[CONTESTANT_COUNT];
    for (int round = 0; round < (count > 100000 ? 3 : 15); round++) {
        for (int i = 0; i < CONTESTANT_COUNT; i++) {
            const double result = run(work, CONTESTANTS[i], jobs, count);
            best[i] = round == 0 ? result : fmin(best[i], result);
        }
    }
    printf("%-30s %10.2f", work->name, best[0]);
    for (int i = 1; i < CONTESTANT_COUNT; i++) {
        printf(" %12.2f %10.1fx", best[i], best[i] / best[0]);
    }
    printf("\n");
}

static void print_table(size_t count) {
    Job *jobs = calloc(count, sizeof *jobs);
    float *sprites = calloc(count * FLOATS_IN_A_SPRITE, sizeof *sprites);
    if (jobs == NULL || sprites == NULL) {
        fail("jobs", "out of memory");
    }
    printf("%-9zu %-20s %10s", count, "tweens", CONTESTANTS[0]->name);
    for (int i = 1; i < CONTESTANT_COUNT; i++) {
        printf(" %12s %11s", CONTESTANTS[i]->name, "ratio");
    }
    printf("\n");
    for (size_t i = 0; i < sizeof WORKS / sizeof WORKS[0]; i++) {
        deal_jobs(&WORKS[i], jobs, sprites, count);
        print_row(&WORKS[i], jobs, count);
    }
    printf("\n");
    free(sprites);
    free(jobs);
}

int main(int argc, char **argv) {
    for (size_t count = 100; argc == 1 && count <= 1000000; count *= 100) {
        print_table(count);
    }
    for (int i = 1; i < argc; i++) {
        char *end;
        const long count = strtol(argv[i], &end, 10);
        if (*end != '\0' || count < 1 || count > TWEENS_MAX) {
            fail(argv[i], "give a number of tweens from 1 to 8000000");
        }
        print_table((size_t)count);
    }
    print_sequences();
    return EXIT_SUCCESS;
}
