/* What each kind of entrance looks like. */
#include "motion/formulas.h"
#include "motion/times.h"
#include "motion/widgets.h"

int64_t gr_widget_def_duration(const gr_widget_def *def) {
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
    const int64_t time = llround((double)progress * (double)gr_widget_def_duration(def));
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

gr_pose gr_widget_def_pose(const gr_widget_def *def, float progress) {
    gr_pose pose = {.opacity = 1, .scale = 1, .pivot = def->pivot, .visible = true};
    if (def->clip != NULL) {
        pose_by_clip(def, progress, &pose);
    } else {
        pose_by_kind(def, progress, &pose);
    }
    pose.opacity = clamp(pose.opacity, 0, 1);
    return pose;
}
