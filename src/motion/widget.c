/* A widget's life: made, played in and out, destroyed. */
#include "motion/formulas.h"
#include "motion/state.h"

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
    return roster_has(&widgets->roster, id.index, id.serial) ? &widgets->items[id.index] : NULL;
}

gr_widget gr_widget_create(gr_motion *motion, const gr_widget_def *def) {
    Widgets *widgets = &motion->widgets;
    const gr_widget_def given = def != NULL ? *def : gr_widget_default();
    const bool valid = (unsigned)given.kind <= GR_WIDGET_SLIDE_FROM_TOP &&
                       easing_is_known(given.easing) &&
                       span_is_valid(gr_widget_def_duration(&given));
    if (!require(motion, valid, GR_ERROR_INVALID) ||
        !require(motion, !roster_is_full(&widgets->roster), GR_ERROR_WIDGETS_FULL)) {
        return (gr_widget){0};
    }
    const uint32_t serial = next_number(&motion->last_serial);
    const uint32_t index = roster_add(&widgets->roster, serial, given.owner);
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
        roster_remove(&motion->widgets.roster, widget.index);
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
        .duration_us = llround(share * (double)gr_widget_def_duration(&widget->def)),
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
    gr_pose pose = gr_widget_def_pose(&found->def, progress);
    if (progress == 0 && !found->entering) {
        pose.visible = false;
        pose.opacity = 0;
    }
    return pose;
}
