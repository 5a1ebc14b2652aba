/* Starting a tween: checking its def, and finding it room. */
#include "motion/formulas.h"
#include "motion/state.h"

/* Field by field: GCC clears a struct this large with a string instruction that is slow to start.
 */
gr_tween_def gr_tween_default(void) {
    gr_tween_def def;
    def.target = NULL;
    def.from = 0;
    def.to = 1;
    def.duration_us = 300000;
    def.delay_us = 0;
    def.easing = GR_EASE_LINEAR;
    def.tag = 0;
    def.owner = (gr_owner){0};
    def.repeat = 0;
    def.yoyo = false;
    def.shape = GR_SHAPE_EASING;
    def.bezier = (gr_bezier){0.25f, 0.1f, 0.25f, 1};
    def.spring = (gr_spring){.frequency_hz = 3, .damping = 0.6f};
    def.curve = (gr_curve){0};
    def.on_finish = NULL;
    def.context = NULL;
    return def;
}

static bool is_valid(const gr_tween_def *def, int64_t duration) {
    const bool has_keys = def->curve.keys != NULL && def->curve.count > 0;
    return span_is_valid(duration) && span_is_valid(def->delay_us) &&
           easing_is_known(def->easing) && (unsigned)def->shape <= GR_SHAPE_SPRING &&
           (def->shape != GR_SHAPE_CURVE || has_keys) && def->repeat >= GR_REPEAT_FOREVER &&
           (def->repeat <= 0 || duration <= GR_MAX_US / ((int64_t)def->repeat + 1));
}

/* A sequence's action starts tweens while the finished list is still growing, and each of those
 * needs room in the list as well. */
static inline bool has_room(gr_motion *motion) {
    const Tweens *tweens = &motion->tweens;
    const uint32_t listed = motion->phase == ADVANCING ? tweens->finished_count : 0;
    return require(motion,
                   tweens->count < tweens->capacity &&
                       tweens->count + listed < tweens->finished_capacity,
                   GR_ERROR_TWEENS_FULL);
}

static inline gr_tween take_slot(gr_motion *motion, const gr_tween_def *def) {
    Tweens *tweens = &motion->tweens;
    uint32_t index = tweens->free_slot;
    if (tweens->count++ == tweens->slots_used) {
        index = tweens->slots_used++;
    } else {
        tweens->free_slot = tweens->slots[index].at.place;
    }
    const uint32_t serial = next_number(&motion->last_serial);
    tweens->slots[index].serial = serial;
    tweens->slots[index].tag = def->tag;
    tweens->slots[index].owner = def->owner;
    return (gr_tween){index, serial};
}

static Timeline timeline_of(const gr_tween_def *def, int64_t now) {
    Timeline timeline = {
        .duration = def->duration_us,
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
        timeline.duration = gr_spring_duration_us(def->spring);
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

    const int64_t duration = timeline.duration;
    if (!require(motion, is_valid(def, duration), GR_ERROR_INVALID) ||
        !require(motion, duration > 0 || def->repeat != GR_REPEAT_FOREVER, GR_ERROR_ENDLESS) ||
        !has_room(motion) ||
        !require(motion, tweens_can_house(&motion->tweens, &timeline),
                 GR_ERROR_DETAILED_TWEENS_FULL)) {
        return (gr_tween){0};
    }
    const gr_tween tween = take_slot(motion, def);
    timeline.slot = tween.index;
    gr_tweens_house(&motion->tweens, &timeline);
    return tween;
}

/* The usual tween goes straight to its lane. */
ALWAYS_INLINE gr_tween start_in_lane(gr_motion *motion, const gr_tween_def *def, Home home) {
    if (!has_room(motion)) {
        return (gr_tween){0};
    }
    const gr_tween tween = take_slot(motion, def);
    const Lane lane = {
        .end_and_slot = end_and_slot(motion->now + def->delay_us + def->duration_us, tween.index),
        .target = def->target,
        .duration = (float)def->duration_us,
        .from = def->from,
        .to = def->to,
    };
    if (home == HOME_RUNNING) {
        *lane.target = lane.from;
    }
    tweens_enter_lane(&motion->tweens, home, def->easing, lane);
    return tween;
}

static inline bool is_usual(const gr_tween_def *def) {
    const uint64_t times = (uint64_t)def->delay_us | (uint64_t)def->duration_us;
    return def->shape == GR_SHAPE_EASING && def->repeat == 0 && def->on_finish == NULL &&
           easing_is_known(def->easing) && def->duration_us > 0 && times < LANE_SPAN / 2;
}

NEVER_INLINE gr_tween start_float(gr_motion *motion, const gr_tween_def *def) {
    return start(motion, def, VALUE_FLOAT, def->target, value_of_float(def->from),
                 value_of_float(def->to));
}

gr_tween gr_tween_start(gr_motion *motion, const gr_tween_def *def) {
    if (!is_usual(def)) {
        return start_float(motion, def);
    }
    /* A copy for each home has far less to decide than one for all. */
    switch (home_for(def->target, def->delay_us != 0)) {
    case HOME_SILENT: return start_in_lane(motion, def, HOME_SILENT);
    case HOME_WAITING: return start_in_lane(motion, def, HOME_WAITING);
    default: return start_in_lane(motion, def, HOME_RUNNING);
    }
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
