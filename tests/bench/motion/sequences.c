/* How the time grows with the number of sequences. Each moves one float three times in a row. */
#include "bench.h"

#include <math.h>
#include <stdio.h>

enum { FEW = 1000, MANY = 10000, STEPS = 3, FRAME_US = 16000, ROUNDS = 15 };

typedef struct Kind {
    const char *name;
    bool by_actions;
    int64_t grain_us; /* every time is a multiple of this */
} Kind;

static const Kind KINDS[] = {
    {"defs, any microsecond", false, 1},
    {"actions, whole milliseconds", true, 1000},
    {"actions, any microsecond", true, 1},
};

static gr_tween start_def(gr_motion *motion, void *defs, uint32_t index) {
    return gr_tween_start(motion, (const gr_tween_def *)defs + index);
}

static void play(gr_motion *motion, const Kind *kind, gr_tween_def *defs, size_t count) {
    gr_motion_clear(motion);
    for (uint32_t i = 0; i < count; i++) {
        const gr_sequence sequence =
            gr_sequence_create(motion, &(gr_sequence_def){.context = defs});
        for (uint32_t at = i * STEPS; at < (i + 1) * STEPS; at++) {
            const gr_step_def step = kind->by_actions
                                         ? (gr_step_def){.action = start_def, .argument = at}
                                         : (gr_step_def){.tween = &defs[at]};
            gr_sequence_add(motion, sequence, &step);
        }
        gr_sequence_start(motion, sequence, 0);
    }
    do {
        gr_motion_step(motion, FRAME_US);
    } while (gr_motion_active_count(motion) > 0);
}

static double time_sequences(const Kind *kind, size_t count) {
    static gr_tween_def defs[MANY * STEPS];
    static float values[MANY];
    uint64_t seed = 1;
    for (size_t i = 0; i < count * STEPS; i++) {
        const int64_t duration_us = 100000 + (int64_t)random_below(&seed, 400000);
        defs[i] = (gr_tween_def){.target = &values[i / STEPS],
                                 .to = (float)(i % STEPS + 1),
                                 .duration_us = duration_us - duration_us % kind->grain_us};
        values[i / STEPS] = 0;
    }
    gr_motion_def sizes = gr_motion_default(2 * count);
    sizes.sequences = count;
    sizes.sequence_steps = count * STEPS;
    gr_motion *motion = gr_motion_create_with(&sizes);
    if (motion == NULL) {
        fail(kind->name, "out of memory");
    }

    play(motion, kind, defs, count); /* pays for the memory's first touch */
    /* Both sizes run about as long, so that a busy machine interrupts them alike. */
    const size_t plays = MANY / count;
    const double began = cpu_ns();
    for (size_t i = 0; i < plays; i++) {
        play(motion, kind, defs, count);
    }
    const double spent = (cpu_ns() - began) / (double)plays;

    gr_motion_destroy(motion);
    for (size_t i = 0; i < count; i++) {
        if (values[i] != STEPS) {
            fail(kind->name, "a sequence did not arrive");
        }
    }
    return spent;
}

void print_sequences(void) {
    printf("%-30s %10d %12d %11s\n", "ms for all sequences", FEW, MANY, "ratio");
    for (size_t i = 0; i < sizeof KINDS / sizeof KINDS[0]; i++) {
        double few = HUGE_VAL;
        double many = HUGE_VAL;
        for (int round = 0; round < ROUNDS; round++) {
            few = fmin(few, time_sequences(&KINDS[i], FEW));
            many = fmin(many, time_sequences(&KINDS[i], MANY));
        }
        printf("%-30s %10.2f %12.2f %10.1fx\n", KINDS[i].name, few / 1e6, many / 1e6, many / few);
    }
}
