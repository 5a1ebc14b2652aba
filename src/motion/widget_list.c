/* Staggers widgets, as a sequence with one overlapping step for each. */
#include "motion/state.h"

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
