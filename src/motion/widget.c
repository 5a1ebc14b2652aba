/* Widgets: the pose of each kind of entrance, playing it in and out, and staggered lists. */
#include "motion/easing.h"
#include "motion/state.h"

static int64_t entrance_duration(const gr_widget_def *def) {
    const gr_widget_clip *clip = def->clip;
    if (clip == NULL) {
        return def->kind == GR_WIDGET_NONE ? 0 : def->duration_us;
    }
    return later(later(gr_curve_duration_us(&clip->opacity), gr_curve_duration_us(&clip->scale)),
                 later(gr_curve_duration_us(&clip->x), gr_curve_duration_us(&clip->y)));
}

static void follow(const gr_curve *curve, int64_t time, float *value) {
    if (curve->count > 0) {
        *value = gr_curve_sample(curve, time);
    }
}

static void pose_by_clip(const gr_widget_def *def, float progress, gr_pose *pose) {
    const int64_t time = llround((double)progress * (double)entrance_duration(def));
    follow(&def->clip->opacity, time, &pose->opacity);
    follow(&def->clip->scale, time, &pose->scale);
    follow(&def->clip->x, time, &pose->offset.x);
    follow(&def->clip->y, time, &pose->offset.y);
}

/* Exactly `to` at the end, which lerp may miss by a rounding. */
static float arrive(float from, float to, float eased) {
    return eased == 1 ? to : lerp(from, to, eased);
}

static void pose_by_kind(const gr_widget_def *def, float progress, gr_pose *pose) {
    const float eased = gr_ease(def->easing, progress);
    if (def->kind == GR_WIDGET_FADE_IN || def->kind == GR_WIDGET_FADE_IN_AND_SCALE) {
        pose->opacity = arrive(def->from_opacity, def->to_opacity, eased);
    }
    if (def->kind == GR_WIDGET_SCALE_IN || def->kind == GR_WIDGET_FADE_IN_AND_SCALE) {
        pose->scale = arrive(def->from_scale, def->to_scale, eased);
    }
    if (def->kind == GR_WIDGET_SLIDE_FROM_LEFT) {
        pose->offset.x = arrive(-def->slide_distance, 0, eased);
    }
    if (def->kind == GR_WIDGET_SLIDE_FROM_TOP) {
        pose->offset.y = arrive(-def->slide_distance, 0, eased);
    }
}

static gr_pose entrance_pose(const gr_widget_def *def, float progress) {
    gr_pose pose = {.opacity = 1, .scale = 1, .pivot = def->pivot, .visible = true};
    if (def->clip != NULL) {
        pose_by_clip(def, progress, &pose);
    } else {
        pose_by_kind(def, progress, &pose);
    }
    pose.opacity = clamp(pose.opacity, 0, 1);
    return pose;
}

/* A widget's life: made, played in and out, destroyed. */

gr_widget_def gr_widget_default(void) {
    return (gr_widget_def){
        .kind = GR_WIDGET_FADE_IN_AND_SCALE,
        .easing = GR_EASE_OUT_BACK,
        .duration_us = 300000,
        .from_scale = 0.8f,
        .to_scale = 1,
        .to_opacity = 1,
        .pivot = {0.5f, 0.5f},
        .slide_distance = 100,
    };
}

static Widget *find(const gr_motion *motion, gr_widget id) {
    const Widgets *widgets = &motion->widgets;
    return id_pool_has(&widgets->ids, id.index, id.serial) ? &widgets->items[id.index] : NULL;
}

gr_widget gr_widget_create(gr_motion *motion, const gr_widget_def *def) {
    Widgets *widgets = &motion->widgets;
    const gr_widget_def given = def != NULL ? *def : gr_widget_default();
    const bool valid = (unsigned)given.kind <= GR_WIDGET_SLIDE_FROM_TOP &&
                       easing_is_known(given.easing) && span_is_valid(entrance_duration(&given));
    if (!require(motion, valid, GR_ERROR_INVALID) ||
        !require(motion, !id_pool_is_full(&widgets->ids), GR_ERROR_WIDGETS_FULL)) {
        return (gr_widget){0};
    }
    const uint32_t serial = next_number(&motion->last_serial);
    const uint32_t index = id_pool_add(&widgets->ids, serial, given.owner);
    widgets->items[index] = (Widget){.def = given};
    return (gr_widget){index, serial};
}

bool gr_widget_exists(const gr_motion *motion, gr_widget widget) {
    return find(motion, widget) != NULL;
}

void gr_widget_destroy(gr_motion *motion, gr_widget widget) {
    const Widget *found = find(motion, widget);
    if (found != NULL) {
        gr_tween_cancel(motion, found->tween);
        id_pool_remove(&motion->widgets.ids, widget.index);
    }
}

static float progress_of(const gr_motion *motion, const Widget *widget) {
    return gr_tween_is_active(motion, widget->tween) ? gr_tween_sample(motion, widget->tween, 0)
                                                     : widget->resting_progress;
}

static gr_tween play(gr_motion *motion, Widget *widget, float from, bool entering) {
    const float to = entering ? 1 : 0;
    const double share = (double)fabsf(to - from);
    const gr_tween_def def = {
        .from = from,
        .to = to,
        .duration_us = llround(share * (double)entrance_duration(&widget->def)),
        .tag = widget->def.tag,
        .on_finish = widget->def.on_complete,
        .context = widget->def.context,
    };
    widget->resting_progress = to;
    widget->entering = entering;
    gr_tween_replace(motion, &widget->tween, &def);
    return widget->tween;
}

gr_tween gr_widget_start(gr_motion *motion, gr_widget widget) {
    Widget *found = find(motion, widget);
    if (found == NULL) {
        return (gr_tween){0};
    }
    const float progress = progress_of(motion, found);
    return play(motion, found, progress == 1 && found->entering ? 0 : progress, true);
}

gr_tween gr_widget_exit(gr_motion *motion, gr_widget widget) {
    Widget *found = find(motion, widget);
    return found != NULL ? play(motion, found, progress_of(motion, found), false) : (gr_tween){0};
}

gr_tween gr_widgets_take_turn(gr_motion *motion, ListEntry entry) {
    Widget *widget = find(motion, entry.widget);
    if (widget == NULL) {
        return (gr_tween){0};
    }
    play(motion, widget, progress_of(motion, widget), entry.entering);
    gr_widget_handler *handler = entry.entering ? widget->def.activate : widget->def.deactivate;
    if (handler != NULL) {
        handler(motion, entry.widget, entry.index, entry.total, widget->def.context);
    }
    return gr_widget_exists(motion, entry.widget) ? widget->tween : (gr_tween){0};
}

void gr_widget_stop(gr_motion *motion, gr_widget widget) {
    Widget *found = find(motion, widget);
    if (found != NULL) {
        found->resting_progress = progress_of(motion, found);
        gr_tween_cancel(motion, found->tween);
    }
}

void gr_widget_finish(gr_motion *motion, gr_widget widget) {
    const Widget *found = find(motion, widget);
    if (found != NULL) {
        gr_tween_finish(motion, found->tween);
    }
}

void gr_widget_hide(gr_motion *motion, gr_widget widget) {
    Widget *found = find(motion, widget);
    if (found != NULL) {
        gr_tween_cancel(motion, found->tween);
        *found = (Widget){.def = found->def};
    }
}

bool gr_widget_is_playing(const gr_motion *motion, gr_widget widget) {
    const Widget *found = find(motion, widget);
    return found != NULL && gr_tween_is_active(motion, found->tween);
}

gr_pose gr_widget_pose(const gr_motion *motion, gr_widget widget) {
    const Widget *found = find(motion, widget);
    if (found == NULL) {
        return (gr_pose){.scale = 1};
    }
    const float progress = progress_of(motion, found);
    gr_pose pose = entrance_pose(&found->def, progress);
    if (progress == 0 && !found->entering) {
        pose.visible = false;
        pose.opacity = 0;
    }
    return pose;
}

/* Staggers widgets, as a sequence with one overlapping step for each. */

gr_widget_list gr_widget_list_default(void) {
    return (gr_widget_list){.interval_us = 100000};
}

static bool stagger(gr_motion *motion, gr_sequence id, const gr_widget_list *list, bool entering) {
    Sequences *sequences = &motion->sequences;
    Sequence *sequence = sequences_find(sequences, id);
    const bool valid = span_is_valid(list->delay_us) && span_is_valid(list->interval_us);
    if (sequence == NULL || !require(motion, valid, GR_ERROR_INVALID)) {
        return false;
    }
    gr_sequence_stop(motion, id);
    if (!require(motion, list->count <= sequences->step_capacity - sequences->step_count,
                 GR_ERROR_SEQUENCE_STEPS_FULL)) {
        return false;
    }
    for (size_t i = 0; i < list->count; i++) {
        const Step step = {
            .delay = i > 0 ? list->interval_us : 0,
            .entry = {list->widgets[i], (uint16_t)i, (uint16_t)list->count, entering},
            .kind = STEP_WIDGET,
            .flow = GR_STEP_OVERLAP,
        };
        gr_sequences_append(sequences, sequence, step);
    }
    return gr_sequence_start(motion, id, list->delay_us);
}

bool gr_widget_list_activate(gr_motion *motion, gr_sequence sequence, const gr_widget_list *list) {
    return stagger(motion, sequence, list, true);
}

bool gr_widget_list_deactivate(gr_motion *motion, gr_sequence sequence,
                               const gr_widget_list *list) {
    return stagger(motion, sequence, list, false);
}
