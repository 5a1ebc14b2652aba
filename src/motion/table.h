/* Where plain tweens live: one to a row, sixteen rows to a block, each field an array, so that
 * vector instructions can step a block at a time. Tweens that need the same work form a group,
 * which is a stack of blocks with only the top one part full. */
#pragma once

#include "motion/common.h"

#include <gemreel/easing.h>

enum { BLOCK_ROWS = 16, REGION_BLOCKS = 32 };

/* The groups below GR_EASE_COUNT hold the running tweens of each easing. A step visits the others
 * only when one of their tweens is due. */
typedef enum GroupName {
    GROUP_SILENT = GR_EASE_COUNT, /* has no target to write */
    GROUP_WAITING,                /* due when its delay ends */
    GROUP_PAUSED,                 /* its end is counted from 0, not by the clock */
    GROUP_COUNT
} GroupName;

/* A row keeps its slot and the low 40 bits of its end in one word, so it can hold a tween that
 * ends within twelve days. */
enum { SLOT_BITS = 24, SLOT_MASK = (1 << SLOT_BITS) - 1 };
#define ROW_SPAN (INT64_C(1) << (64 - SLOT_BITS))

typedef struct Row {
    uint64_t end_and_slot;
    float *target;
    float duration, from, to;
} Row;

typedef struct Block {
    uint64_t end_and_slot[BLOCK_ROWS];
    float *target[BLOCK_ROWS];
    float duration[BLOCK_ROWS], from[BLOCK_ROWS], to[BLOCK_ROWS];
} Block;

static inline uint64_t end_and_slot(int64_t end, uint32_t slot) {
    return (uint64_t)end << SLOT_BITS | slot;
}

static inline uint32_t slot_in(uint64_t word) {
    return (uint32_t)(word & SLOT_MASK);
}

/* `time` must not be past the end. */
static inline int64_t time_left_in(uint64_t word, int64_t time) {
    return (int64_t)((word - end_and_slot(time, 0)) >> SLOT_BITS);
}

/* A block, a region of blocks that lie side by side, and the table each have a `due`: a time before
 * which nothing there ends or wakes, so that a step can pass it by. */
typedef struct BlockLink {
    int64_t due;
    uint32_t below; /* the next block down its group, or the next free one */
    GroupName group;
} BlockLink;

typedef struct Group {
    uint32_t top, count;
} Group;

typedef struct Table {
    int64_t time; /* that they have been brought to: no row ends before it */
    Block *blocks;
    BlockLink *links;
    int64_t *region_dues;
    uint32_t blocks_used, free_block;
    uint32_t running; /* a bit for each easing whose group has a tween */
    int64_t due;
    Group groups[GROUP_COUNT];
} Table;

#define NO_BLOCK UINT32_MAX

static inline uint32_t regions_for(uint32_t blocks) {
    return (blocks + REGION_BLOCKS - 1) / REGION_BLOCKS;
}

/* Walks down a group's blocks. */
typedef struct Cursor {
    uint32_t block, rows, left;
} Cursor;

static inline Cursor cursor_begin(const Group *group) {
    return (Cursor){group->top, (group->count - 1) % BLOCK_ROWS + 1, group->count};
}

static inline Cursor cursor_next(const Table *table, Cursor cursor) {
    return (Cursor){table->links[cursor.block].below, BLOCK_ROWS, cursor.left - cursor.rows};
}

static inline uint32_t table_rows_in(const Table *table, uint32_t block) {
    const Cursor top = cursor_begin(&table->groups[table->links[block].group]);
    return block == top.block ? top.rows : BLOCK_ROWS;
}

/* An index is a block's number times BLOCK_ROWS, plus a row's. */
static inline Row table_get(const Table *table, uint32_t index) {
    const Block *block = &table->blocks[index / BLOCK_ROWS];
    const uint32_t i = index % BLOCK_ROWS;
    return (Row){block->end_and_slot[i], block->target[i], block->duration[i], block->from[i],
                 block->to[i]};
}

static inline int64_t row_end(const Table *table, Row row) {
    return table->time + time_left_in(row.end_and_slot, table->time);
}

static inline int64_t row_start(const Table *table, Row row) {
    return row_end(table, row) - (int64_t)row.duration;
}

static inline int64_t row_due(const Table *table, GroupName name, Row row) {
    if (name == GROUP_PAUSED) {
        return NEVER;
    }
    return name == GROUP_WAITING ? row_start(table, row) : row_end(table, row);
}

static inline void table_set(Table *table, uint32_t index, Row row) {
    Block *block = &table->blocks[index / BLOCK_ROWS];
    const uint32_t i = index % BLOCK_ROWS;
    block->end_and_slot[i] = row.end_and_slot;
    block->target[i] = row.target;
    block->duration[i] = row.duration;
    block->from[i] = row.from;
    block->to[i] = row.to;
}

static inline void table_note_due(Table *table, uint32_t index, int64_t due) {
    BlockLink *link = &table->links[index / BLOCK_ROWS];
    int64_t *region_due = &table->region_dues[index / BLOCK_ROWS / REGION_BLOCKS];
    link->due = earlier(link->due, due);
    if (due < *region_due) {
        *region_due = due;
        table->due = earlier(table->due, due);
    }
}

static inline void table_put(Table *table, GroupName name, uint32_t index, Row row) {
    table_note_due(table, index, row_due(table, name, row));
    table_set(table, index, row);
}

void gr_table_reset(Table *table);
void gr_table_push_block(Table *table, GroupName name);
void gr_table_pop_block(Table *table, GroupName name);

static inline bool table_needs_block(const Table *table, GroupName name) {
    return table->groups[name].count % BLOCK_ROWS == 0;
}

/* Returns the index of a new last row, which is yet to be put. */
static inline uint32_t table_lengthen(Table *table, GroupName name) {
    Group *group = &table->groups[name];
    if (table_needs_block(table, name)) {
        gr_table_push_block(table, name);
    }
    return group->top * BLOCK_ROWS + group->count++ % BLOCK_ROWS;
}

/* Gives up the index of the group's last row, and returns it. */
static inline uint32_t table_shorten(Table *table, GroupName name) {
    Group *group = &table->groups[name];
    const uint32_t last = group->top * BLOCK_ROWS + --group->count % BLOCK_ROWS;
    if (group->count % BLOCK_ROWS == 0) {
        gr_table_pop_block(table, name);
    }
    return last;
}

/* Enough for `tweens`, however they are spread over the groups. */
size_t gr_table_blocks_for(size_t tweens);

/* Writes the target of every running tween. */
void gr_table_write(const Table *table);
