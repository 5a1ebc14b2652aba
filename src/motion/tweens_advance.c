/* The tweens' share of a step: wake those whose delay is over, retire those that have ended, and
 * write the rest. In that order, a tween that takes over a target from another has the last word.
 */
#include "motion/tweens.h"

/* The slots of the tweens that have ended. */
typedef struct Ended {
    uint32_t *slots;
    uint32_t count;
} Ended;

/* Each of these two deals with the lanes of a block that are due, and returns when one next is. */

static double wake_block(Tweens *tweens, Walk walk, double now) {
    double due = HUGE_VAL;
    for (uint32_t i = walk.lanes; i-- > 0;) {
        const Lane lane = lanes_get(&tweens->lanes, walk.block * BLOCK_LANES + i);
        if (lane_start(lane) > now) {
            due = sooner(due, lane_start(lane));
        } else {
            const Slot *slot = &tweens->slots[lane.slot];
            tweens_leave_home(tweens, slot);
            tweens_enter_lane(tweens, HOME_RUNNING, (gr_easing)slot->easing, lane);
        }
    }
    return due;
}

static double collect_block(const Block *block, uint32_t lanes, double now, Ended *ended) {
    double due = HUGE_VAL;
    uint32_t count = ended->count;
    for (uint32_t i = 0; i < lanes; i++) {
        if (block->end[i] > now) {
            due = sooner(due, block->end[i]);
        } else {
            ended->slots[count++] = block->slot[i];
        }
    }
    ended->count = count;
    return due;
}

static void wake(Tweens *tweens, double now) {
    Lanes *lanes = &tweens->lanes;
    Group *group = &lanes->groups[GROUP_WAITING];
    if (group->count == 0 || group->due > now) {
        return;
    }
    group->due = HUGE_VAL;
    for (Walk walk = walk_begin(group), next; walk.left > 0; walk = next) {
        next = walk_next(lanes, walk);
        BlockLink *link = &lanes->links[walk.block];
        if (link->due <= now) {
            /* Lanes that move in to fill holes lower it again. */
            link->due = HUGE_VAL;
            const double due = wake_block(tweens, walk, now);
            link->due = sooner(link->due, due);
        }
        group->due = sooner(group->due, link->due);
    }
}

static void collect_group(Lanes *lanes, Group *group, double now, Ended *ended) {
    double due = HUGE_VAL;
    for (Walk walk = walk_begin(group); walk.left > 0; walk = walk_next(lanes, walk)) {
        BlockLink *link = &lanes->links[walk.block];
        if (link->due <= now) {
            link->due = collect_block(&lanes->blocks[walk.block], walk.lanes, now, ended);
        }
        due = sooner(due, link->due);
    }
    group->due = due;
}

static void collect_plain(Lanes *lanes, double now, Ended *ended) {
    double due = HUGE_VAL;
    for (int name = lanes->running != 0 ? 0 : GROUP_WAITING; name < GROUP_PAUSED; name++) {
        Group *group = &lanes->groups[name];
        if (group->count > 0) {
            if (group->due <= now && name != GROUP_WAITING) {
                collect_group(lanes, group, now, ended);
            }
            due = sooner(due, group->due);
        }
    }
    lanes->due = due;
}

static void collect_detailed(const Tweens *tweens, int64_t now, Ended *ended) {
    for (uint32_t i = 0; i < tweens->detailed_count; i++) {
        const Timeline *timeline = &tweens->detailed[i];
        if (!timeline->listed && gr_timeline_end(timeline) <= now) {
            ended->slots[ended->count++] = timeline->slot;
        }
    }
}

static void retire_detailed(Tweens *tweens, Slot *slot, int64_t now) {
    Timeline *timeline = &tweens->detailed[slot->place];
    gr_timeline_write(timeline, now);
    if (timeline->on_finish == NULL) {
        tweens_release(tweens, slot);
        return;
    }
    timeline->target = NULL;
    timeline->listed = true;
    tweens->handlers_due = true;
}

static void retire(Tweens *tweens, uint32_t index, int64_t now) {
    Slot *slot = &tweens->slots[index];
    tweens->finished[tweens->finished_count++] = (gr_finished){{index, slot->serial}, slot->tag};
    if (slot->home == HOME_DETAILED) {
        retire_detailed(tweens, slot, now);
        return;
    }
    const Lane lane = lanes_get(&tweens->lanes, slot->place);
    if (lane.target != NULL) {
        *lane.target = lane.to;
    }
    tweens_release(tweens, slot);
}

/* The unused part of the finished list has three words for each live tween, and is borrowed for
 * the sort. The slots go in its last third, which the growing list reaches only behind the reader.
 */
static void retire_ended(Tweens *tweens, int64_t now, uint32_t last_serial) {
    _Static_assert(sizeof(gr_finished) == 3 * sizeof(uint32_t), "an item is three words");
    uint32_t *spare = (uint32_t *)(tweens->finished + tweens->finished_count);
    const size_t room = tweens->finished_capacity - tweens->finished_count;
    Ended ended = {.slots = spare + 2 * room};

    if (tweens->lanes.due <= (double)now) {
        wake(tweens, (double)now);
        collect_plain(&tweens->lanes, (double)now, &ended);
    }
    collect_detailed(tweens, now, &ended);
    if (ended.count > 1) {
        gr_tweens_sort(tweens, last_serial, ended.slots, spare, ended.count);
    }
    for (uint32_t i = 0; i < ended.count; i++) {
        retire(tweens, ended.slots[i], now);
    }
}

void gr_tweens_advance(Tweens *tweens, int64_t now, uint32_t last_serial) {
    if (tweens->lanes.due <= (double)now || tweens->detailed_count > 0) {
        retire_ended(tweens, now, last_serial);
    }
    if (tweens->lanes.running != 0) {
        gr_lanes_write(&tweens->lanes, now);
    }
    for (uint32_t i = 0; i < tweens->detailed_count; i++) {
        if (!tweens->detailed[i].paused) {
            gr_timeline_write(&tweens->detailed[i], now);
        }
    }
}
