/* The loop in which a step spends its time. It is plain C, which the compiler copies for each
 * easing and vectorises. No multiply is fused with an add, so every copy gives the same bits as
 * gr_ease. */
#include "motion/formulas.h"
#include "motion/lanes.h"

#include <float.h>

/* Before AVX-512 no vector instruction converts a 64-bit integer. One below 2^52 can be laid into
 * the digits of the double 2^52 instead. */
ALWAYS_INLINE float to_float(int64_t whole) {
    const union {
        int64_t bits;
        double value;
    } sum = {whole | INT64_C(0x4330000000000000)};
    return (float)(sum.value - 0x1p52);
}

ALWAYS_INLINE void compute_block(const Block *restrict block, gr_easing easing, int64_t now,
                                 float *restrict values) {
    for (int i = 0; i < BLOCK_LANES; i++) {
        /* Whatever an empty lane holds, t stays within 0..1. */
        const float left = to_float(time_left_in(block->end_and_slot[i], now));
        const float duration = block->duration[i];
        const float t = (higher(duration, left) - left) / (duration + FLT_MIN);
        values[i] = lerp(block->from[i], block->to[i], ease(easing, t));
    }
}

ALWAYS_INLINE void scatter(float *const *targets, const float *values, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        *targets[i] = values[i];
    }
}

ALWAYS_INLINE void write_group(const Lanes *lanes, gr_easing easing) {
    for (Walk walk = walk_begin(&lanes->groups[easing]); walk.left > 0;
         walk = walk_next(lanes, walk)) {
        const Block *block = &lanes->blocks[walk.block];
        float values[BLOCK_LANES];
        compute_block(block, easing, lanes->time, values);
        /* Given a constant count, the compiler unrolls the stores. */
        if (walk.lanes == BLOCK_LANES) {
            scatter(block->target, values, BLOCK_LANES);
        } else {
            scatter(block->target, values, walk.lanes);
        }
    }
}

ALWAYS_INLINE void write_groups(const Lanes *lanes) {
#define WRITE_GROUP(constant, name, formula) write_group(lanes, constant);
    EACH_EASING(WRITE_GROUP)
#undef WRITE_GROUP
}

/* Not on Windows, where GCC does not align the stack for the AVX registers that it spills. */
#if defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32) && !defined(GEMREEL_MOTION_NO_AVX2)
#define HAS_AVX2_COPY
__attribute__((target("avx2"))) static void write_groups_avx2(const Lanes *lanes) {
    write_groups(lanes);
}
#endif

void gr_lanes_write(const Lanes *lanes) {
#ifdef HAS_AVX2_COPY
    if (__builtin_cpu_supports("avx2")) {
        write_groups_avx2(lanes);
        return;
    }
#endif
    write_groups(lanes);
}
