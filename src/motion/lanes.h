/* Where plain tweens live: one to a lane, sixteen lanes to a block, each field an array, so that
 * vector instructions can step a block at a time. Tweens that need the same work form a group,
 * which is a stack of blocks with only the top one part full. */
#ifndef MOTION_LANES_H
#define MOTION_LANES_H

#include "motion/times.h"

#include <gemreel/easing.h>

enum { BLOCK_LANES = 16 };

/* The groups below GR_EASE_COUNT hold the running tweens of each easing. A step visits the others
 * only when one of their tweens is due. */
typedef enum GroupName {
    GROUP_WAITING = GR_EASE_COUNT, /* due when its delay ends */
    GROUP_SILENT,                  /* has no target to write */
    GROUP_PAUSED,                  /* its `end` is the time that it has left */
    GROUP_COUNT
} GroupName;

typedef struct Lane {
    double
        end; /* whole microseconds: SSE2 and AVX2 can turn a double into a float, not an int64_t */
    float *target;
    float duration, from, to;
    uint32_t slot;
} Lane;

typedef struct Block {
    double end[BLOCK_LANES];
    float *target[BLOCK_LANES];
    float duration[BLOCK_LANES], from[BLOCK_LANES], to[BLOCK_LANES];
    uint32_t slot[BLOCK_LANES];
} Block;

/* Each `due` is a time before which nothing there ends or wakes, so a step can pass it by. */
typedef struct BlockLink {
    double due;
    uint32_t below; /* the next block down its group, or the next free one */
} BlockLink;

typedef struct Group {
    double due;
    uint32_t top, count;
} Group;

typedef struct Lanes {
    Block *blocks;
    BlockLink *links;
    uint32_t blocks_used, free_block;
    uint32_t running; /* a bit for each easing whose group has a tween */
    double due;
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
    return (Lane){block->end[i],  block->target[i], block->duration[i],
                  block->from[i], block->to[i],     block->slot[i]};
}

static inline double lane_start(Lane lane) {
    return lane.end - (double)lane.duration;
}

static inline double sooner(double a, double b) {
    return a < b ? a : b;
}

static inline void lanes_put(Lanes *lanes, GroupName name, uint32_t place, Lane lane) {
    Block *block = &lanes->blocks[place / BLOCK_LANES];
    const uint32_t i = place % BLOCK_LANES;
    block->end[i] = lane.end;
    block->target[i] = lane.target;
    block->duration[i] = lane.duration;
    block->from[i] = lane.from;
    block->to[i] = lane.to;
    block->slot[i] = lane.slot;

    BlockLink *link = &lanes->links[place / BLOCK_LANES];
    link->due = sooner(link->due, name == GROUP_WAITING ? lane_start(lane) : lane.end);
}

void gr_lanes_reset(Lanes *lanes);
void gr_lanes_push_block(Lanes *lanes, GroupName name);
void gr_lanes_pop_block(Lanes *lanes, GroupName name);

/* Returns its place. */
static inline uint32_t lanes_add(Lanes *lanes, GroupName name, Lane lane) {
    Group *group = &lanes->groups[name];
    if (group->count % BLOCK_LANES == 0) {
        gr_lanes_push_block(lanes, name);
    }
    const uint32_t place = group->top * BLOCK_LANES + group->count++ % BLOCK_LANES;
    lanes_put(lanes, name, place, lane);
    if (name != GROUP_PAUSED) {
        group->due = sooner(group->due, lanes->links[group->top].due);
        lanes->due = sooner(lanes->due, group->due);
    }
    return place;
}

/* Fills the hole with the group's last tween, and returns that one's slot. */
static inline uint32_t lanes_remove(Lanes *lanes, GroupName name, uint32_t place) {
    Group *group = &lanes->groups[name];
    const Lane last = lanes_get(lanes, group->top * BLOCK_LANES + --group->count % BLOCK_LANES);
    lanes_put(lanes, name, place, last);
    if (group->count % BLOCK_LANES == 0) {
        gr_lanes_pop_block(lanes, name);
    }
    return last.slot;
}

/* Enough for `tweens`, however they are spread over the groups. */
size_t gr_lanes_blocks_for(size_t tweens);

/* Writes the target of every running tween. */
void gr_lanes_write(const Lanes *lanes, int64_t now);

#endif
