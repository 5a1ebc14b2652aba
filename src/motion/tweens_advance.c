/* The tweens' share of a step: wake those whose delay is over, retire those that have ended, and
 * write the rest. In that order, a tween that takes over a target from another has the last word.
 */
#include "motion/tweens.h"

/* Takes the lanes that are due out of a block. Those that were waiting go on to run. */
ALWAYS_INLINE void sweep_block(Tweens *tweens, GroupName name, Walk walk, int64_t now) {
    Lanes *lanes = &tweens->lanes;
    int64_t next_due = NEVER;
    /* Lanes that move in to fill holes lower this again. */
    lanes->links[walk.block].due = NEVER;
    for (uint32_t i = walk.lanes; i-- > 0;) {
        const uint32_t place = walk.block * BLOCK_LANES + i;
        const Lane lane = lanes_get(lanes, place);
        const int64_t due = lane_due(lanes, name, lane);
        if (due > now) {
            next_due = earlier(next_due, due);
            continue;
        }
        tweens_leave_lane(tweens, name, place);
        if (name == GROUP_WAITING) {
            const Slot *slot = &tweens->slots[slot_in(lane.end_and_slot)];
            tweens_enter_lane(tweens, HOME_RUNNING, (gr_easing)slot->at.easing, lane);
        }
    }
    lanes->links[walk.block].due = earlier(lanes->links[walk.block].due, next_due);
}

static bool is_due(const Group *group, int64_t now) {
    return group->count > 0 && group->due <= now;
}

/* Returns when the group is next due. */
ALWAYS_INLINE int64_t sweep_group(Tweens *tweens, GroupName name, int64_t now) {
    Lanes *lanes = &tweens->lanes;
    Group *group = &lanes->groups[name];
    if (is_due(group, now)) {
        int64_t due = NEVER;
        for (Walk walk = walk_begin(group), next; walk.left > 0; walk = next) {
            next = walk_next(lanes, walk);
            if (lanes->links[walk.block].due <= now) {
                sweep_block(tweens, name, walk, now);
            }
            due = earlier(due, lanes->links[walk.block].due);
        }
        group->due = due;
    }
    return group->count > 0 ? group->due : NEVER;
}

/* The groups in which tweens end run from this one to GROUP_SILENT. */
static GroupName first_ending_group(const Lanes *lanes) {
    return lanes->running != 0 ? (GroupName)GR_EASE_LINEAR : GROUP_SILENT;
}

static void sweep_ended(Tweens *tweens, int64_t now) {
    Lanes *lanes = &tweens->lanes;
    const Group *waiting = &lanes->groups[GROUP_WAITING];
    int64_t due = waiting->count > 0 ? waiting->due : NEVER;
    for (GroupName name = first_ending_group(lanes); name <= GROUP_SILENT; name++) {
        due = earlier(due, sweep_group(tweens, name, now));
    }
    lanes->due = due;
}

/* The collectors put the entries of ended tweens before `first`, and return the new first. Going
 * from the newest lane to the oldest, that leaves max in the order of their starts. */

static uint32_t *collect_group(const Lanes *lanes, const Group *group, int64_t now,
                               uint32_t *first) {
    for (Walk walk = walk_begin(group); walk.left > 0; walk = walk_next(lanes, walk)) {
        if (lanes->links[walk.block].due > now) {
            continue;
        }
        for (uint32_t i = walk.lanes; i-- > 0;) {
            /* Writing each and keeping some is quicker than a branch that cannot be predicted. */
            const uint64_t word = lanes->blocks[walk.block].end_and_slot[i];
            first[-1] = walk.block * BLOCK_LANES + i;
            first -= time_left_in(word, lanes->time) <= now - lanes->time;
        }
    }
    return first;
}

static uint32_t *collect_plain(const Lanes *lanes, int64_t now, uint32_t *first) {
    for (GroupName name = first_ending_group(lanes); name <= GROUP_SILENT; name++) {
        if (is_due(&lanes->groups[name], now)) {
            first = collect_group(lanes, &lanes->groups[name], now, first);
        }
    }
    return first;
}

static uint32_t *collect_detailed(const Tweens *tweens, int64_t now, uint32_t *first) {
    for (uint32_t i = tweens->detailed_count; i-- > 0;) {
        const Timeline *timeline = &tweens->detailed[i];
        if (!timeline->listed && gr_timeline_end(timeline) <= now) {
            *--first = DETAILED_ENTRY + timeline->slot;
        }
    }
    return first;
}

static void retire_detailed(Tweens *tweens, Slot *slot, int64_t now) {
    Timeline *timeline = &tweens->detailed[slot->at.place];
    gr_timeline_write(timeline, now);
    if (timeline->on_finish == NULL) {
        tweens_release(tweens, slot);
        return;
    }
    timeline->target = NULL;
    timeline->listed = true;
    tweens->handlers_due = true;
}

/* Its lane is left for the sweep, which empties lanes in the order that moves fewest. */
static void retire_plain(Tweens *tweens, Slot *slot, uint32_t place) {
    const Lane lane = lanes_get(&tweens->lanes, place);
    if (lane.target != NULL) {
        *lane.target = lane.to;
    }
    tweens_free_slot(tweens, slot);
}

static void retire(Tweens *tweens, const uint32_t *entries, uint32_t count, int64_t now) {
    gr_finished *list = tweens->finished + tweens->finished_count;
    tweens->finished_count += count;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t entry = entries[i];
        const uint32_t index = tweens_slot_of_entry(tweens, entry);
        Slot *slot = &tweens->slots[index];
        list[i] = (gr_finished){{index, slot->serial}, slot->tag};
        if (entry >= DETAILED_ENTRY) {
            retire_detailed(tweens, slot, now);
        } else {
            retire_plain(tweens, slot, entry);
        }
    }
}

/* The sort borrows three words for each live tween from the unused part of the finished list. The
 * entries go at the far end of those, which the growing list reaches only behind the reader. */
static void retire_ended(Tweens *tweens, int64_t now, uint32_t last_serial) {
    _Static_assert(sizeof(gr_finished) == 3 * sizeof(uint32_t), "an item is three words");
    uint32_t *spare = (uint32_t *)(tweens->finished + tweens->finished_count);
    /* Those that await their handlers are counted twice here. */
    const uint32_t max = tweens->finished_count + tweens->count;
    const uint32_t items = max < tweens->finished_capacity ? max : tweens->finished_capacity;
    uint32_t *end = (uint32_t *)(tweens->finished + items);

    sweep_group(tweens, GROUP_WAITING, now);
    uint32_t *first = collect_detailed(tweens, now, collect_plain(&tweens->lanes, now, end));
    const uint32_t count = (uint32_t)(end - first);
    if (count > 1) {
        gr_tweens_sort(tweens, last_serial, first, spare, count);
    }
    retire(tweens, first, count, now);
    sweep_ended(tweens, now);
}

void gr_tweens_advance(Tweens *tweens, int64_t now, uint32_t last_serial) {
    if (tweens->lanes.due <= now || tweens->detailed_count > 0) {
        retire_ended(tweens, now, last_serial);
    }
    tweens->lanes.time = now;
    if (tweens->lanes.running != 0) {
        gr_lanes_write(&tweens->lanes);
    }
    for (uint32_t i = 0; i < tweens->detailed_count; i++) {
        if (!tweens->detailed[i].paused) {
            gr_timeline_write(&tweens->detailed[i], now);
        }
    }
}
