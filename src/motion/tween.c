/* The public functions on one tween: starting it, changing it in flight, and reading it. */
#include "motion/easing.h"
#include "motion/state.h"

/* These make the library's copies of the header's inline functions. */
extern gr_tween_def gr_tween_default(void);
extern gr_tween gr_tween_start(gr_motion *motion, const gr_tween_def *def);

static int64_t duration_of(const gr_tween_def *def) {
    return def->shape == GR_SHAPE_SPRING ? gr_spring_duration_us(def->spring) : def->duration_us;
}

static bool has_shape(const gr_tween_def *def) {
    switch (def->shape) {
    case GR_SHAPE_EASING:
    case GR_SHAPE_BEZIER:
    case GR_SHAPE_SPRING: return true;
    case GR_SHAPE_CURVE: return def->curve.keys != NULL && def->curve.count > 0;
    case GR_SHAPE_FUNCTION: return def->function != NULL;
    }
    return false;
}

bool gr_tweens_accept(gr_motion *motion, const gr_tween_def *def) {
    const int64_t duration = duration_of(def);
    const bool valid = span_is_valid(duration) && span_is_valid(def->delay_us) &&
                       easing_is_known(def->easing) && has_shape(def) &&
                       def->repeat >= GR_REPEAT_FOREVER &&
                       (def->repeat <= 0 || duration <= GR_MAX_US / ((int64_t)def->repeat + 1));
    return require(motion, valid, GR_ERROR_INVALID) &&
           require(motion, duration > 0 || def->repeat != GR_REPEAT_FOREVER, GR_ERROR_ENDLESS);
}

/* A sequence's action starts tweens while the finished list is still growing, and each of those
 * needs room in the list as well. */
static inline bool has_room(const gr_motion *motion) {
    const Tweens *tweens = &motion->tweens;
    return tweens_count(tweens) < tweens->capacity &&
           (motion->phase != ADVANCING ||
            tweens_count(tweens) + tweens->finished_count < tweens->finished_capacity);
}

static inline gr_tween take_slot(gr_motion *motion, gr_tween_label label, Address at) {
    Tweens *tweens = &motion->tweens;
    uint32_t index = tweens->free_slot;
    if (tweens->slots_free == 0) {
        index = tweens->slots_used++;
    } else {
        tweens->slots_free--;
        tweens->free_slot = tweens->slots[index].at.index;
    }
    const uint32_t serial = next_number(&motion->last_serial);
    /* With `at` as a word, the slot is one store. */
    tweens->slots[index] = (Slot){serial, label.tag, label.owner, {.word = at.word}};
    return (gr_tween){index, serial};
}

static Timeline timeline_of(const gr_tween_def *def, int64_t now) {
    Timeline timeline = {
        .duration = duration_of(def),
        .since = now,
        .position = -clamp_span(def->delay_us),
        .on_finish = def->on_finish,
        .context = def->context,
        .time_scale = 1,
        .repeat = def->repeat,
        .shape = (uint8_t)def->shape,
        .easing = (uint8_t)def->easing,
        .yoyo = def->yoyo,
    };
    if (def->shape == GR_SHAPE_BEZIER) {
        timeline.bezier = def->bezier;
    } else if (def->shape == GR_SHAPE_CURVE) {
        timeline.curve = def->curve;
    } else if (def->shape == GR_SHAPE_SPRING) {
        timeline.spring = def->spring;
        timeline.first_speed = (Value){{0}};
    } else if (def->shape == GR_SHAPE_FUNCTION) {
        timeline.function = def->function;
    }
    return timeline;
}

static gr_tween start(gr_motion *motion, const gr_tween_def *def, ValueKind kind, void *target,
                      Value from, Value to) {
    Timeline timeline = timeline_of(def, motion->now);
    timeline.kind = (uint8_t)kind;
    timeline.target = target;
    timeline.from = from;
    timeline.to = to;

    if (!gr_tweens_accept(motion, def) ||
        !require(motion, has_room(motion), GR_ERROR_TWEENS_FULL) ||
        !require(motion, tweens_can_store(&motion->tweens, &timeline),
                 GR_ERROR_DETAILED_TWEENS_FULL)) {
        return (gr_tween){0};
    }
    const gr_tween tween = take_slot(motion, (gr_tween_label){def->tag, def->owner}, (Address){0});
    timeline.slot = tween.index;
    gr_tweens_store(&motion->tweens, &timeline);
    return tween;
}

gr_tween gr_tween_start_def(gr_motion *motion, const gr_tween_def *def) {
    return start(motion, def, VALUE_FLOAT, def->target, value_of_float(def->from),
                 value_of_float(def->to));
}

static inline bool goes_straight_to_a_row(int64_t duration, int64_t delay, gr_easing easing) {
    return easing_is_known(easing) && duration > 0 &&
           ((uint64_t)delay | (uint64_t)duration) < ROW_SPAN / 2;
}

/* There must be room for it. */
ALWAYS_INLINE gr_tween start_in_row(gr_motion *motion, float *target, float from, float to,
                                    int64_t duration, int64_t delay, gr_easing easing,
                                    gr_tween_label label) {
    Table *table = &motion->tweens.table;
    const Storage storage = storage_for(target, delay != 0);
    const GroupName name = group_of(storage, easing);
    const uint32_t index = table_lengthen(table, name);
    const gr_tween tween = take_slot(motion, label, address_of(index, storage, easing));
    const int64_t end = motion->now + delay + duration;
    const Row row = {end_and_slot(end, tween.index), target, (float)duration, from, to};
    if (storage == STORAGE_RUNNING) {
        *target = from;
    }
    /* As table_put, but working the end out again would cost registers. */
    table_set(table, index, row);
    table_note_due(table, index, storage == STORAGE_WAITING ? row_start(table, row) : end);
    return tween;
}

NEVER_INLINE gr_tween start_any_eased(gr_motion *motion, float *target, float from, float to,
                                      int64_t duration, int64_t delay, gr_easing easing,
                                      gr_tween_label label) {
    if (goes_straight_to_a_row(duration, delay, easing) && has_room(motion)) {
        return start_in_row(motion, target, from, to, duration, delay, easing, label);
    }
    const gr_tween_def def = {.target = target,
                              .from = from,
                              .to = to,
                              .duration_us = duration,
                              .delay_us = delay,
                              .easing = easing,
                              .tag = label.tag,
                              .owner = label.owner};
    return gr_tween_start_def(motion, &def);
}

/* When a target misses the cache, all later stores queue behind it, so the fewer a start makes the
 * more misses overlap. The commonest start calls nothing, and so has few registers to save. */
gr_tween gr_tween_start_eased(gr_motion *motion, float *target, float from, float to,
                              int64_t duration_us, int64_t delay_us, gr_easing easing,
                              gr_tween_label label) {
    if (delay_us == 0 && target != NULL && goes_straight_to_a_row(duration_us, 0, easing) &&
        !table_needs_block(&motion->tweens.table, group_of(STORAGE_RUNNING, easing)) &&
        has_room(motion)) {
        return start_in_row(motion, target, from, to, duration_us, 0, easing, label);
    }
    return start_any_eased(motion, target, from, to, duration_us, delay_us, easing, label);
}

gr_tween gr_tween_start_vec2(gr_motion *motion, const gr_tween_def *def, gr_vec2 *target,
                             gr_vec2 from, gr_vec2 to) {
    return start(motion, def, VALUE_VEC2, target, value_of_vec2(from), value_of_vec2(to));
}

gr_tween gr_tween_start_color(gr_motion *motion, const gr_tween_def *def, gr_color *target,
                              gr_color from, gr_color to) {
    return start(motion, def, VALUE_COLOR, target, value_of_color(from), value_of_color(to));
}

bool gr_tween_replace(gr_motion *motion, gr_tween *tween, const gr_tween_def *def) {
    gr_tween_cancel(motion, *tween);
    *tween = gr_tween_start(motion, def);
    return gr_tween_is_some(*tween);
}

static bool is_bound_for(const gr_motion *motion, gr_tween tween, const float *target, float to) {
    if (!gr_tween_is_active(motion, tween)) {
        return *target == to;
    }
    const Slot *slot = tweens_find(&motion->tweens, tween);
    const Timeline timeline = gr_tweens_unpack(&motion->tweens, slot);
    return timeline.target == target && timeline.to.channel[0] == to && timeline.repeat == 0 &&
           !timeline.backwards;
}

void gr_tween_to(gr_motion *motion, gr_tween *tween, float *target, float to, int64_t duration_us,
                 gr_easing easing) {
    if (is_bound_for(motion, *tween, target, to)) {
        return;
    }
    const gr_tween_def def = {
        .target = target, .from = *target, .to = to, .duration_us = duration_us, .easing = easing};
    if (!gr_tween_replace(motion, tween, &def)) {
        *target = to;
    }
}

/* Changing a tween in flight. Each control opens the tween, edits the copy, and commits that. */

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
    if (!require(motion, slot->at.storage == STORAGE_DETAILED || tweens_can_store(tweens, timeline),
                 GR_ERROR_DETAILED_TWEENS_FULL)) {
        return false;
    }
    tweens_leave_storage(tweens, slot);
    gr_tweens_store(tweens, timeline);
    gr_agenda_wake(&motion->sequences.agenda, slot->serial, motion->now);
    return true;
}

void gr_tween_cancel(gr_motion *motion, gr_tween tween) {
    Slot *slot = tweens_find(&motion->tweens, tween);
    if (slot != NULL) {
        tweens_release(&motion->tweens, slot);
        gr_agenda_wake(&motion->sequences.agenda, tween.serial, motion->now);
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

/* Questions about one tween. */

bool gr_tween_is_some(gr_tween tween) {
    return tween.serial != 0;
}

bool gr_tween_equal(gr_tween a, gr_tween b) {
    return a.index == b.index && a.serial == b.serial;
}

int64_t gr_tween_remaining_us(const gr_motion *motion, gr_tween tween) {
    const Slot *slot = tweens_find(&motion->tweens, tween);
    if (slot == NULL) {
        return 0;
    }
    return time_until(tweens_end(&motion->tweens, slot), motion->now);
}

bool gr_tween_is_active(const gr_motion *motion, gr_tween tween) {
    return gr_tween_remaining_us(motion, tween) > 0;
}

static Value sample(const gr_motion *motion, gr_tween tween, int64_t ahead_us) {
    const Slot *slot = tweens_find(&motion->tweens, tween);
    if (slot == NULL) {
        return (Value){{0}};
    }
    const Timeline timeline = gr_tweens_unpack(&motion->tweens, slot);
    const int64_t ahead = earlier(later(ahead_us, -GR_MAX_US), GR_MAX_US);
    return gr_timeline_value(&timeline, motion->now + ahead);
}

float gr_tween_sample(const gr_motion *motion, gr_tween tween, int64_t ahead_us) {
    return sample(motion, tween, ahead_us).channel[0];
}

gr_vec2 gr_tween_sample_vec2(const gr_motion *motion, gr_tween tween, int64_t ahead_us) {
    return value_as_vec2(sample(motion, tween, ahead_us));
}

gr_color gr_tween_sample_color(const gr_motion *motion, gr_tween tween, int64_t ahead_us) {
    return gr_value_as_color(sample(motion, tween, ahead_us));
}
