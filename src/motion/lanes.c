#include "motion/lanes.h"

size_t gr_lanes_blocks_for(size_t tweens) {
    const size_t part_full = tweens < GROUP_COUNT ? tweens : GROUP_COUNT;
    return part_full + (tweens - part_full) / BLOCK_LANES;
}

void gr_lanes_reset(Lanes *lanes) {
    *lanes = (Lanes){.time = lanes->time,
                     .blocks = lanes->blocks,
                     .links = lanes->links,
                     .free_block = NO_BLOCK,
                     .due = NEVER};
}

/* Memory is not touched until it is needed, which keeps creation quick. */
static uint32_t take_block(Lanes *lanes) {
    const uint32_t reused = lanes->free_block;
    if (reused != NO_BLOCK) {
        lanes->free_block = lanes->links[reused].below;
        return reused;
    }
    /* Empty lanes are computed along with the rest, so they must hold numbers. */
    lanes->blocks[lanes->blocks_used] = (Block){0};
    return lanes->blocks_used++;
}

static uint32_t running_bit(GroupName name) {
    return name < GROUP_SILENT ? UINT32_C(1) << name : 0;
}

void gr_lanes_push_block(Lanes *lanes, GroupName name) {
    Group *group = &lanes->groups[name];
    if (group->count == 0) {
        group->due = NEVER;
        lanes->running |= running_bit(name);
    }
    const uint32_t block = take_block(lanes);
    lanes->links[block] = (BlockLink){.due = NEVER, .below = group->top};
    group->top = block;
}

void gr_lanes_pop_block(Lanes *lanes, GroupName name) {
    Group *group = &lanes->groups[name];
    const uint32_t block = group->top;
    group->top = lanes->links[block].below;
    lanes->links[block].below = lanes->free_block;
    lanes->free_block = block;
    if (group->count == 0) {
        lanes->running &= ~running_bit(name);
    }
}
