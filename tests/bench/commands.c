// Times each gemreel-sim command as a whole process, on small and large inputs, against the cost of
// starting the program at all. The commands take turns, so that all meet the same machine.
#include "base/text.h"
#include "large_tables.h"
#include "measure.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>

enum { ROUNDS = 31, ROUNDS_OF_SLOW = 5, SLOW_MS = 40 };

static const char *const setup[] = {
    "bot --mode blitz --seed 11 --ticks 6000 --record blitz-minute",
    "bot --mode blitz --seed 11 --ticks 60000 --record blitz-ten-minutes",
    "bot --mode blitz --seed 11 --ticks 360000 --record blitz-hour",
    "bot --mode blitz --seed 11 --ticks 3600000 --record blitz-ten-hours",
    "bot --mode blitz --seed 11 --ticks 6000 --config large.ini --record blitz-12x12-minute",
    "bot --mode duel --seed 11 --ticks 6000 --record duel-minute",
    "bot --mode duel --seed 11 --tables large-tables --record duel-large-tables-minute",
    "bot --mode duel --seed 11 --ticks 360000 --record duel-hour",
};

static const char *const timed[] = {
    "--version",
    "check blitz-minute",
    "check blitz-ten-minutes",
    "check blitz-hour",
    "check blitz-ten-hours",
    "check blitz-12x12-minute",
    "check duel-minute",
    "check duel-large-tables-minute",
    "check duel-hour",
    "state blitz-minute",
    "state blitz-hour",
    "trace blitz-minute score board.cells",
    "trace blitz-hour score board.cells",
    "update blitz-minute",
    "update blitz-hour",
    "bot --mode blitz --ticks 6000",
    "bot --mode blitz --ticks 360000",
    "config large.ini",
    "config --template",
    "tables",
    "tables --tables large-tables",
    "lint",
    "lint --mod many-levels",
    "rate many-levels/levels/journey/x-30.level --jobs 1",
    "rate many-levels/levels/journey --games 1 --jobs 1",
    "solve many-levels/levels/journey/x-30.level",
    "solve many-levels/levels/puzzles/x-43.level",
};

typedef struct Cost {
    double ms;
    double mib;
} Cost;

static Cost run(const char *arguments) {
    char line[256];
    snprintf(line, sizeof line, "gemreel-sim %s", arguments);
    char *argv[16] = {0};
    char *rest = line;
    for (int32_t i = 0; *rest; i++) {
        argv[i] = text_next_word(&rest);
    }
    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    posix_spawn_file_actions_addopen(&quiet, 1, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    int status = 1;
    struct rusage usage;
    const double start = wall_ms();
    if (posix_spawn(&child, GEMREEL_SIM_PROGRAM, &quiet, NULL, argv, (char *[]){NULL}) != 0 ||
        wait4(child, &status, 0, &usage) < 0 || status != 0) {
        fprintf(stderr, "failed: gemreel-sim %s\n", arguments);
        exit(EXIT_FAILURE);
    }
    const Cost cost = {wall_ms() - start, (double)usage.ru_maxrss / 1024};
    posix_spawn_file_actions_destroy(&quiet);
    return cost;
}

int main(void) {
    enter_scratch_folder();
    write_large_tables();
    write_many_levels();
    FILE *large = fopen("large.ini", "w");
    fputs("[board]\nrows = 12\ncolumns = 12\n", large);
    fclose(large);
    for (int32_t i = 0; i < COUNT_OF(setup); i++) {
        run(setup[i]);
    }

    static double times[COUNT_OF(timed)][ROUNDS];
    int32_t counts[COUNT_OF(timed)] = {0};
    double memory[COUNT_OF(timed)] = {0};
    for (int32_t round = 0; round < ROUNDS; round++) {
        for (int32_t i = 0; i < COUNT_OF(timed); i++) {
            if (round < ROUNDS_OF_SLOW || times[i][0] < SLOW_MS) {
                const Cost cost = run(timed[i]);
                times[i][counts[i]++] = cost.ms;
                memory[i] = cost.mib;
            }
        }
    }
    printf("%-40s %10s %12s %6s\n", "gemreel-sim", "median ms", "x --version", "MiB");
    for (int32_t i = 0; i < COUNT_OF(timed); i++) {
        const double median = percentile(times[i], counts[i], 0.5);
        printf("%-40s %10.2f %12.1f %6.1f\n", timed[i], median,
               median / percentile(times[0], counts[0], 0.5), memory[i]);
    }
    remove_scratch_folder();
    return EXIT_SUCCESS;
}
