#include "motion/tweens.h"

Timeline gr_tweens_unpack(const Tweens *tweens, const Slot *slot) {
    if (slot->at.home == HOME_DETAILED) {
        return tweens->detailed[slot->at.place];
    }
    const Lane lane = lanes_get(&tweens->lanes, slot->at.place);
    const bool paused = slot->at.home == HOME_PAUSED;
    const int64_t left = time_left_in(lane.end_and_slot, paused ? 0 : tweens->lanes.time);
    return (Timeline){
        .target = lane.target,
        .from = value_of_float(lane.from),
        .to = value_of_float(lane.to),
        .duration = (int64_t)lane.duration,
        .since = tweens->lanes.time,
        .position = (int64_t)lane.duration - left,
        .time_scale = 1,
        .slot = slot_in(lane.end_and_slot),
        .easing = slot->at.easing,
        .paused = paused,
    };
}

static void pack(Tweens *tweens, const Timeline *timeline) {
    const int64_t left = later(timeline->duration - timeline->position, 0);
    const bool paused = timeline->paused && left > 0;
    const Lane lane = {
        .end_and_slot = end_and_slot(paused ? left : timeline->since + left, timeline->slot),
        .target = timeline->target,
        .duration = (float)timeline->duration,
        .from = timeline->from.channel[0],
        .to = timeline->to.channel[0],
    };
    const Home home = paused ? HOME_PAUSED : home_for(lane.target, timeline->position < 0);
    tweens_enter_lane(tweens, home, (gr_easing)timeline->easing, lane);
}

void gr_tweens_house(Tweens *tweens, Timeline *timeline) {
    gr_timeline_write(timeline, timeline->since);
    if (gr_timeline_end(timeline) <= timeline->since) {
        /* It has ended, and stays only to be listed. The target is the caller's again. */
        timeline->target = NULL;
    }
    if (fits_a_lane(timeline)) {
        pack(tweens, timeline);
        return;
    }
    tweens->slots[timeline->slot].at =
        (Address){.place = tweens->detailed_count & SLOT_MASK, .home = HOME_DETAILED};
    tweens->detailed[tweens->detailed_count++] = *timeline;
}

void gr_tweens_clear(Tweens *tweens) {
    tweens->count = tweens->slots_used = tweens->detailed_count = 0;
    gr_lanes_reset(&tweens->lanes);
}

void gr_tweens_cancel_owned(Tweens *tweens, gr_owner owner) {
    for (uint32_t i = 0; i < tweens->slots_used; i++) {
        Slot *slot = &tweens->slots[i];
        if (slot->serial != 0 && slot->owner.id == owner.id) {
            tweens_release(tweens, slot);
        }
    }
}

static int64_t first_start(const Lanes *lanes, GroupName name) {
    int64_t first = NEVER;
    for (Walk walk = walk_begin(&lanes->groups[name]); walk.left > 0;
         walk = walk_next(lanes, walk)) {
        for (uint32_t i = 0; i < walk.lanes; i++) {
            const Lane lane = lanes_get(lanes, walk.block * BLOCK_LANES + i);
            first = earlier(first, lane_start(lanes, lane));
        }
    }
    return first;
}

int64_t gr_tweens_next_change(const Tweens *tweens) {
    const Lanes *lanes = &tweens->lanes;
    if (lanes->running != 0) {
        return lanes->time;
    }
    int64_t next = earlier(first_start(lanes, GROUP_WAITING), first_start(lanes, GROUP_SILENT));
    for (uint32_t i = 0; i < tweens->detailed_count; i++) {
        next = earlier(next, gr_timeline_next_change(&tweens->detailed[i]));
    }
    return next;
}
