/* Where plain tweens live: one to a lane, sixteen lanes to a block, each field an array, so that
 * vector instructions can step a block at a time. Tweens that need the same work form a group,
 * which is a stack of blocks with only the top one part full. */
#ifndef MOTION_LANES_H
#define MOTION_LANES_H

#include "motion/inline.h"
#include "motion/times.h"

#include <gemreel/easing.h>

enum { BLOCK_LANES = 16 };

/* The groups below GR_EASE_COUNT hold the running tweens of each easing. A step visits the others
 * only when one of their tweens is due. */
typedef enum GroupName {
    GROUP_SILENT = GR_EASE_COUNT, /* has no target to write */
    GROUP_WAITING,                /* due when its delay ends */
    GROUP_PAUSED,                 /* its end is counted from 0, not by the clock */
    GROUP_COUNT
} GroupName;

/* A lane keeps its slot and the low 40 bits of its end in one word, so it can hold a tween that
 * ends within twelve days. */
enum { SLOT_BITS = 24, SLOT_MASK = (1 << SLOT_BITS) - 1 };
#define LANE_SPAN (INT64_C(1) << (64 - SLOT_BITS))

typedef struct Lane {
    uint64_t end_and_slot;
    float *target;
    float duration, from, to;
} Lane;

typedef struct Block {
    uint64_t end_and_slot[BLOCK_LANES];
    float *target[BLOCK_LANES];
    float duration[BLOCK_LANES], from[BLOCK_LANES], to[BLOCK_LANES];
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

/* Each `due` is a time before which nothing there ends or wakes, so a step can pass it by. */
typedef struct BlockLink {
    int64_t due;
    uint32_t below; /* the next block down its group, or the next free one */
} BlockLink;

typedef struct Group {
    int64_t due;
    uint32_t top, count;
} Group;

typedef struct Lanes {
    int64_t time; /* that they have been brought to: no lane ends before it */
    Block *blocks;
    BlockLink *links;
    uint32_t blocks_used, free_block;
    uint32_t running; /* a bit for each easing whose group has a tween */
    int64_t due;
    Group groups[GROUP_COUNT];
} Lanes;

#define NO_BLOCK UINT32_MAX

/* A walk down a group's blocks. Lanes already passed may be removed on the way. */
typedef struct Walk {
    uint32_t block, lanes, left;
} Walk;

static inline Walk walk_begin(const Group *group) {
    return (Walk){group->top, (group->count - 1) % BLOCK_LANES + 1, group->count};
}

static inline Walk walk_next(const Lanes *lanes, Walk walk) {
    return (Walk){lanes->links[walk.block].below, BLOCK_LANES, walk.left - walk.lanes};
}

/* A place is a block's number times BLOCK_LANES, plus a lane's. */
static inline Lane lanes_get(const Lanes *lanes, uint32_t place) {
    const Block *block = &lanes->blocks[place / BLOCK_LANES];
    const uint32_t i = place % BLOCK_LANES;
    return (Lane){block->end_and_slot[i], block->target[i], block->duration[i], block->from[i],
                  block->to[i]};
}

static inline int64_t lane_end(const Lanes *lanes, Lane lane) {
    return lanes->time + time_left_in(lane.end_and_slot, lanes->time);
}

static inline int64_t lane_start(const Lanes *lanes, Lane lane) {
    return lane_end(lanes, lane) - (int64_t)lane.duration;
}

static inline int64_t lane_due(const Lanes *lanes, GroupName name, Lane lane) {
    return name == GROUP_WAITING ? lane_start(lanes, lane) : lane_end(lanes, lane);
}

/* Returns when the lane is due. */
static inline int64_t lanes_put(Lanes *lanes, GroupName name, uint32_t place, Lane lane) {
    const int64_t due = lane_due(lanes, name, lane);
    BlockLink *link = &lanes->links[place / BLOCK_LANES];
    link->due = earlier(link->due, due);

    Block *block = &lanes->blocks[place / BLOCK_LANES];
    const uint32_t i = place % BLOCK_LANES;
    block->end_and_slot[i] = lane.end_and_slot;
    block->target[i] = lane.target;
    block->duration[i] = lane.duration;
    block->from[i] = lane.from;
    block->to[i] = lane.to;
    return due;
}

void gr_lanes_reset(Lanes *lanes);
void gr_lanes_push_block(Lanes *lanes, GroupName name);
void gr_lanes_pop_block(Lanes *lanes, GroupName name);

/* Returns its place. */
ALWAYS_INLINE uint32_t lanes_add(Lanes *lanes, GroupName name, Lane lane) {
    Group *group = &lanes->groups[name];
    if (group->count % BLOCK_LANES == 0) {
        gr_lanes_push_block(lanes, name);
    }
    const uint32_t place = group->top * BLOCK_LANES + group->count++ % BLOCK_LANES;
    const int64_t due = lanes_put(lanes, name, place, lane);
    if (due < group->due && name != GROUP_PAUSED) {
        group->due = due;
        lanes->due = earlier(lanes->due, due);
    }
    return place;
}

/* Gives up the place of the group's last lane, and returns it. */
static inline uint32_t lanes_shorten(Lanes *lanes, GroupName name) {
    Group *group = &lanes->groups[name];
    const uint32_t last = group->top * BLOCK_LANES + --group->count % BLOCK_LANES;
    if (group->count % BLOCK_LANES == 0) {
        gr_lanes_pop_block(lanes, name);
    }
    return last;
}

/* Enough for `tweens`, however they are spread over the groups. */
size_t gr_lanes_blocks_for(size_t tweens);

/* Writes the target of every running tween. */
void gr_lanes_write(const Lanes *lanes);

#endif
