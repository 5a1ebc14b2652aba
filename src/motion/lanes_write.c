/* The loop in which a step spends its time. It is plain C, which the compiler copies for each
 * easing and vectorises. No multiply is fused with an add, so every copy gives the same bits as
 * gr_ease. */
#include "motion/formulas.h"
#include "motion/lanes.h"

ALWAYS_INLINE void compute_block(const Block *restrict block, gr_easing easing, double now,
                                 float *restrict values) {
    for (int i = 0; i < BLOCK_LANES; i++) {
        const float played = block->duration[i] - (float)(block->end[i] - now);
        values[i] = lerp(block->from[i], block->to[i], ease(easing, played / block->duration[i]));
    }
}

ALWAYS_INLINE void scatter(float *const *targets, const float *values, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        *targets[i] = values[i];
    }
}

ALWAYS_INLINE void write_group(const Lanes *lanes, gr_easing easing, double now) {
    for (Walk walk = walk_begin(&lanes->groups[easing]); walk.left > 0;
         walk = walk_next(lanes, walk)) {
        const Block *block = &lanes->blocks[walk.block];
        float values[BLOCK_LANES];
        compute_block(block, easing, now, values);
        /* Given a constant count, the compiler unrolls the stores. */
        if (walk.lanes == BLOCK_LANES) {
            scatter(block->target, values, BLOCK_LANES);
        } else {
            scatter(block->target, values, walk.lanes);
        }
    }
}

ALWAYS_INLINE void write_groups(const Lanes *lanes, double now) {
#define WRITE_GROUP(constant, name, formula) write_group(lanes, constant, now);
    EACH_EASING(WRITE_GROUP)
#undef WRITE_GROUP
}

#if defined(__GNUC__) && defined(__x86_64__) && !defined(GEMREEL_MOTION_NO_AVX2)
#define HAS_AVX2_COPY
__attribute__((target("avx2"))) static void write_groups_avx2(const Lanes *lanes, double now) {
    write_groups(lanes, now);
}
#endif

void gr_lanes_write(const Lanes *lanes, int64_t now) {
#ifdef HAS_AVX2_COPY
    if (__builtin_cpu_supports("avx2")) {
        write_groups_avx2(lanes, (double)now);
        return;
    }
#endif
    write_groups(lanes, (double)now);
}
