/* A gr_motion's step, its owners and its errors. */
#include "motion/state.h"

/* A tween with a handler keeps its slot until now, so that whatever cancels it silences it too. */
static void call_handlers(gr_motion *motion) {
    Tweens *tweens = &motion->tweens;
    tweens->handlers_due = false;
    for (uint32_t i = 0; i < tweens->finished_count; i++) {
        Slot *slot = tweens_find(tweens, tweens->finished[i].tween);
        if (slot != NULL) {
            const Timeline timeline = tweens->detailed[slot->at.index];
            tweens_release(tweens, slot);
            timeline.on_finish(motion, tweens->finished[i], timeline.context);
        }
    }
}

void gr_motion_step(gr_motion *motion, int64_t elapsed_us) {
    if (!require(motion, motion->phase == BETWEEN_STEPS, GR_ERROR_NESTED_STEP)) {
        return;
    }
    const int64_t goal = earlier(motion->now + clamp_span(elapsed_us), END_OF_TIME);
    motion->tweens.finished_count = 0;
    motion->phase = ADVANCING;
    if (agenda_first_time(&motion->sequences.agenda) <= goal) {
        gr_sequences_run_until(motion, goal);
    }
    motion->now = goal;
    gr_tweens_advance(&motion->tweens, goal, motion->last_serial);
    if (motion->tweens.handlers_due && !motion->destroyed) {
        motion->phase = CALLING_HANDLERS;
        call_handlers(motion);
    }
    motion->phase = BETWEEN_STEPS;
    if (motion->destroyed) {
        gr_motion_destroy(motion);
    }
}

int64_t gr_motion_time_us(const gr_motion *motion) {
    return motion->now;
}

size_t gr_motion_active_count(const gr_motion *motion) {
    return tweens_count(&motion->tweens);
}

int64_t gr_motion_idle_us(const gr_motion *motion) {
    const int64_t next =
        earlier(gr_tweens_next_change(&motion->tweens), gr_sequences_next_change(motion));
    return time_until(next, motion->now);
}

gr_finished_list gr_motion_finished(const gr_motion *motion) {
    return (gr_finished_list){motion->tweens.finished, motion->tweens.finished_count};
}

gr_owner gr_owner_create(gr_motion *motion) {
    return (gr_owner){next_number(&motion->last_owner)};
}

void gr_owner_destroy(gr_motion *motion, gr_owner owner) {
    if (owner.id == 0) {
        return;
    }
    const IdPool *sequences = &motion->sequences.ids;
    for (uint32_t i = 0; i < sequences->used; i++) {
        gr_sequence_destroy(motion, (gr_sequence){i, id_pool_serial_if_owned(sequences, i, owner)});
    }
    const IdPool *widgets = &motion->widgets.ids;
    for (uint32_t i = 0; i < widgets->used; i++) {
        gr_widget_destroy(motion, (gr_widget){i, id_pool_serial_if_owned(widgets, i, owner)});
    }
    IdPool *defs = &motion->sequences.def_ids;
    for (uint32_t i = 0; i < defs->used; i++) {
        if (id_pool_serial_if_owned(defs, i, owner) != 0) {
            id_pool_remove(defs, i);
        }
    }
    const Tweens *tweens = &motion->tweens;
    for (uint32_t i = 0; i < tweens->slots_used; i++) {
        if (tweens->slots[i].owner.id == owner.id) {
            gr_tween_cancel(motion, (gr_tween){i, tweens->slots[i].serial});
        }
    }
}

gr_error gr_motion_error(const gr_motion *motion) {
    return motion->error;
}

const char *gr_error_text(gr_error error) {
    switch (error) {
    case GR_OK: return "no error";
    case GR_ERROR_TWEENS_FULL: return "the pool of tweens is full";
    case GR_ERROR_DETAILED_TWEENS_FULL: return "the pool of detailed tweens is full";
    case GR_ERROR_SEQUENCES_FULL: return "the pool of sequences is full";
    case GR_ERROR_SEQUENCE_STEPS_FULL: return "the pool of sequence steps is full";
    case GR_ERROR_WIDGETS_FULL: return "the pool of widgets is full";
    case GR_ERROR_INVALID: return "a value is out of its range";
    case GR_ERROR_ENDLESS: return "the loop would never end";
    case GR_ERROR_NESTED_STEP: return "a step was asked for inside a step";
    }
    return "unknown error";
}
