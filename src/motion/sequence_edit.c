/* Making sequences, and adding and clearing their steps. */
#include "motion/state.h"

gr_sequence_def gr_sequence_default(void) {
    return (gr_sequence_def){0};
}

gr_step_def gr_step_default(void) {
    return (gr_step_def){.flow = GR_STEP_WAIT};
}

void gr_sequences_clear(Sequences *sequences) {
    roster_clear(&sequences->roster);
    sequences->step_count = sequences->steps_used = sequences->running = 0;
    sequences->performer = NULL;
}

gr_sequence gr_sequence_create(gr_motion *motion, const gr_sequence_def *def) {
    Sequences *sequences = &motion->sequences;
    if (!require(motion, !roster_is_full(&sequences->roster), GR_ERROR_SEQUENCES_FULL)) {
        return (gr_sequence){0};
    }
    const gr_sequence_def given = def != NULL ? *def : gr_sequence_default();
    const uint32_t serial = next_number(&motion->last_serial);
    const uint32_t index = roster_add(&sequences->roster, serial, given.owner);
    sequences->items[index] = (Sequence){
        .on_complete = given.on_complete,
        .context = given.context,
        .last = NO_STEP,
        .current = NO_STEP,
        .unawaited = NO_STEP,
    };
    return (gr_sequence){index, serial};
}

bool gr_sequence_exists(const gr_motion *motion, gr_sequence sequence) {
    return sequences_find(&motion->sequences, sequence) != NULL;
}

void gr_sequence_destroy(gr_motion *motion, gr_sequence sequence) {
    if (gr_sequence_exists(motion, sequence)) {
        gr_sequence_stop(motion, sequence);
        roster_remove(&motion->sequences.roster, sequence.index);
    }
}

static uint16_t take_step(Sequences *sequences) {
    if (sequences->step_count++ == sequences->steps_used) {
        return (uint16_t)sequences->steps_used++;
    }
    const uint16_t index = sequences->free_step;
    sequences->free_step = sequences->steps[index].next;
    return index;
}

void gr_sequences_append(Sequences *sequences, Sequence *sequence, Step step) {
    const uint16_t index = take_step(sequences);
    step.next = index;
    if (sequence->last != NO_STEP) {
        step.next = first_step(sequences, sequence);
        sequences->steps[sequence->last].next = index;
    }
    sequences->steps[index] = step;
    sequence->last = index;
    if (sequence->current == NO_STEP) {
        sequence->current = index;
    }
    if (sequence->unawaited == NO_STEP) {
        sequence->unawaited = index;
    }
}

static bool contains(const Sequences *sequences, gr_sequence outer, const Sequence *inner) {
    const Sequence *sequence = sequences_find(sequences, outer);
    if (sequence == NULL || sequence == inner) {
        return sequence != NULL;
    }
    for (uint16_t i = first_step(sequences, sequence); i != NO_STEP;
         i = next_step(sequences, sequence, i)) {
        const Step *step = &sequences->steps[i];
        if (step->kind == STEP_CHILD && contains(sequences, step->child, inner)) {
            return true;
        }
    }
    return false;
}

bool gr_sequence_add(gr_motion *motion, gr_sequence sequence, const gr_step_def *step) {
    Sequences *sequences = &motion->sequences;
    Sequence *found = sequences_find(sequences, sequence);
    const bool has_child = step->child.serial != 0;
    const bool valid = span_is_valid(step->delay_us) && (unsigned)step->flow <= GR_STEP_PARALLEL &&
                       !(has_child && step->action != NULL);
    if (found == NULL || !require(motion, valid, GR_ERROR_INVALID) ||
        !require(motion, !contains(sequences, step->child, found), GR_ERROR_ENDLESS) ||
        !require(motion, sequences->step_count < sequences->step_capacity,
                 GR_ERROR_SEQUENCE_STEPS_FULL)) {
        return false;
    }
    const Step added = {
        .delay = step->delay_us,
        .action = step->action,
        .condition = step->condition,
        .child = step->child,
        .argument = step->argument,
        .signal = step->signal,
        .kind = has_child ? STEP_CHILD : STEP_ACTION,
        .flow = (unsigned)step->flow & 3u,
    };
    gr_sequences_append(sequences, found, added);
    return true;
}

void gr_sequence_stop(gr_motion *motion, gr_sequence sequence) {
    Sequences *sequences = &motion->sequences;
    Sequence *found = sequences_find(sequences, sequence);
    if (found == NULL) {
        return;
    }
    gr_sequences_set_phase(sequences, found, SEQUENCE_AT_REST);
    for (uint16_t i = first_step(sequences, found), next; i != NO_STEP; i = next) {
        next = next_step(sequences, found, i);
        Step *step = &sequences->steps[i];
        if (step->kind == STEP_CHILD && step->performed &&
            gr_sequence_is_running(motion, step->child)) {
            gr_sequence_stop(motion, step->child);
        }
        step->next = sequences->free_step;
        sequences->free_step = i;
        sequences->step_count--;
    }
    found->last = found->current = found->unawaited = NO_STEP;
}
