/* Changing a tween in flight. Each control opens the tween, edits the copy, and commits that. */
#include "motion/state.h"

static const float MAX_TIME_SCALE = 1000;

/* Gives a copy whose position is the present one. */
static bool open_tween(const gr_motion *motion, gr_tween tween, Timeline *timeline) {
    if (!gr_tween_is_active(motion, tween)) {
        return false;
    }
    *timeline = gr_tweens_unpack(&motion->tweens, &motion->tweens.slots[tween.index]);
    timeline->position = gr_timeline_position(timeline, motion->now);
    timeline->since = motion->now;
    return true;
}

static bool commit(gr_motion *motion, Timeline *timeline) {
    Tweens *tweens = &motion->tweens;
    const Slot *slot = &tweens->slots[timeline->slot];
    if (!require(motion, slot->at.home == HOME_DETAILED || tweens_can_house(tweens, timeline),
                 GR_ERROR_DETAILED_TWEENS_FULL)) {
        return false;
    }
    tweens_leave_home(tweens, slot);
    gr_tweens_house(tweens, timeline);
    return true;
}

void gr_tween_cancel(gr_motion *motion, gr_tween tween) {
    Slot *slot = tweens_find(&motion->tweens, tween);
    if (slot != NULL) {
        tweens_release(&motion->tweens, slot);
    }
}

bool gr_tween_finish(gr_motion *motion, gr_tween tween) {
    Timeline timeline;
    if (!open_tween(motion, tween, &timeline)) {
        return false;
    }
    if (timeline.repeat == GR_REPEAT_FOREVER) {
        /* All that matters of the pass is whether it goes out or back. */
        timeline.repeat = (int32_t)(later(timeline.position, 0) / timeline.duration % 2);
    }
    timeline.position = timeline.backwards ? 0 : gr_timeline_length(&timeline);
    return commit(motion, &timeline);
}

static bool set_paused(gr_motion *motion, gr_tween tween, bool paused) {
    Timeline timeline;
    if (!open_tween(motion, tween, &timeline)) {
        return false;
    }
    timeline.paused = paused;
    return commit(motion, &timeline);
}

bool gr_tween_pause(gr_motion *motion, gr_tween tween) {
    return set_paused(motion, tween, true);
}

bool gr_tween_resume(gr_motion *motion, gr_tween tween) {
    return set_paused(motion, tween, false);
}

bool gr_tween_set_time_scale(gr_motion *motion, gr_tween tween, float scale) {
    Timeline timeline;
    if (!open_tween(motion, tween, &timeline) ||
        !require(motion, scale >= 0 && scale <= MAX_TIME_SCALE, GR_ERROR_INVALID)) {
        return false;
    }
    timeline.time_scale = scale;
    return commit(motion, &timeline);
}

bool gr_tween_seek(gr_motion *motion, gr_tween tween, int64_t time_us) {
    Timeline timeline;
    if (!open_tween(motion, tween, &timeline)) {
        return false;
    }
    timeline.position = earlier(clamp_span(time_us), gr_timeline_length(&timeline));
    return commit(motion, &timeline);
}

bool gr_tween_reverse(gr_motion *motion, gr_tween tween) {
    Timeline timeline;
    if (!open_tween(motion, tween, &timeline)) {
        return false;
    }
    timeline.backwards = !timeline.backwards;
    return commit(motion, &timeline);
}

static bool retarget(gr_motion *motion, gr_tween tween, ValueKind kind, Value to) {
    Timeline timeline;
    if (!open_tween(motion, tween, &timeline) ||
        !require(motion, timeline.kind == kind, GR_ERROR_INVALID)) {
        return false;
    }
    const Value from = gr_timeline_value(&timeline, motion->now);
    if (timeline.shape == GR_SHAPE_SPRING) {
        timeline.first_speed = gr_timeline_speed(&timeline);
    }
    timeline.from = from;
    timeline.to = to;
    timeline.position = earlier(timeline.position, 0);
    timeline.backwards = false;
    return commit(motion, &timeline);
}

bool gr_tween_retarget(gr_motion *motion, gr_tween tween, float to) {
    return retarget(motion, tween, VALUE_FLOAT, value_of_float(to));
}

bool gr_tween_retarget_vec2(gr_motion *motion, gr_tween tween, gr_vec2 to) {
    return retarget(motion, tween, VALUE_VEC2, value_of_vec2(to));
}

bool gr_tween_retarget_color(gr_motion *motion, gr_tween tween, gr_color to) {
    return retarget(motion, tween, VALUE_COLOR, value_of_color(to));
}
