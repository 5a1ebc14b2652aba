#include "motion/table.h"

#include "motion/easing.h"

#include <float.h>

size_t gr_table_blocks_for(size_t tweens) {
    const size_t part_full = tweens < GROUP_COUNT ? tweens : GROUP_COUNT;
    return part_full + (tweens - part_full) / BLOCK_ROWS;
}

void gr_table_reset(Table *table) {
    *table = (Table){.time = table->time,
                     .blocks = table->blocks,
                     .links = table->links,
                     .region_dues = table->region_dues,
                     .free_block = NO_BLOCK,
                     .due = NEVER};
}

/* Memory is not touched until it is needed, which keeps creation quick. */
static uint32_t take_block(Table *table) {
    const uint32_t reused = table->free_block;
    if (reused != NO_BLOCK) {
        table->free_block = table->links[reused].below;
        return reused;
    }
    if (table->blocks_used % REGION_BLOCKS == 0) {
        table->region_dues[table->blocks_used / REGION_BLOCKS] = NEVER;
    }
    /* Empty rows are computed along with the rest, so they must hold numbers. */
    table->blocks[table->blocks_used] = (Block){0};
    return table->blocks_used++;
}

static uint32_t running_bit(GroupName name) {
    return name < GROUP_SILENT ? UINT32_C(1) << name : 0;
}

void gr_table_push_block(Table *table, GroupName name) {
    Group *group = &table->groups[name];
    if (group->count == 0) {
        table->running |= running_bit(name);
    }
    const uint32_t block = take_block(table);
    table->links[block] = (BlockLink){.due = NEVER, .below = group->top, .group = name};
    group->top = block;
}

void gr_table_pop_block(Table *table, GroupName name) {
    Group *group = &table->groups[name];
    const uint32_t block = group->top;
    group->top = table->links[block].below;
    table->links[block].below = table->free_block;
    table->links[block].due = NEVER;
    table->free_block = block;
    if (group->count == 0) {
        table->running &= ~running_bit(name);
    }
}

/* The loop in which a step spends its time. It is plain C, which the compiler copies for each
 * easing and vectorises. No multiply is fused with an add, so every copy gives the same bits as
 * gr_ease. */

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
    for (int i = 0; i < BLOCK_ROWS; i++) {
        /* Whatever an empty row holds, t stays within 0..1. */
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

ALWAYS_INLINE void write_group(const Table *table, gr_easing easing) {
    for (Cursor cursor = cursor_begin(&table->groups[easing]); cursor.left > 0;
         cursor = cursor_next(table, cursor)) {
        const Block *block = &table->blocks[cursor.block];
        float values[BLOCK_ROWS];
        compute_block(block, easing, table->time, values);
        /* Given a constant count, the compiler unrolls the stores. */
        if (cursor.rows == BLOCK_ROWS) {
            scatter(block->target, values, BLOCK_ROWS);
        } else {
            scatter(block->target, values, cursor.rows);
        }
    }
}

ALWAYS_INLINE void write_groups(const Table *table) {
#define WRITE_GROUP(constant, name, formula) write_group(table, constant);
    EACH_EASING(WRITE_GROUP)
#undef WRITE_GROUP
}

#if defined(__GNUC__) && defined(__x86_64__) && !defined(GEMREEL_MOTION_NO_AVX2)
#define HAS_AVX2_COPY
__attribute__((target("avx2"))) static void write_groups_avx2(const Table *table) {
    write_groups(table);
}
#endif

void gr_table_write(const Table *table) {
#ifdef HAS_AVX2_COPY
    if (__builtin_cpu_supports("avx2")) {
        write_groups_avx2(table);
        return;
    }
#endif
    write_groups(table);
}
