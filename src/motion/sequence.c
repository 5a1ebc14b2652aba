/* Sequences: building their lists of steps, and running them. */
#include "motion/state.h"

gr_sequence_def gr_sequence_default(void) {
    return (gr_sequence_def){0};
}

gr_step_def gr_step_default(void) {
    return (gr_step_def){.flow = GR_STEP_WAIT};
}

static void set_phase(Sequences *sequences, Sequence *sequence, SequencePhase phase) {
    sequences->running -= sequence->phase != SEQUENCE_AT_REST;
    sequences->running += phase != SEQUENCE_AT_REST;
    sequence->phase = (uint8_t)phase;
    if (sequences->performer == sequence) {
        sequences->performer = NULL;
    }
}

void gr_sequences_clear(Sequences *sequences) {
    id_pool_clear(&sequences->ids);
    sequences->step_count = sequences->steps_used = sequences->running = 0;
    sequences->performer = NULL;
}

gr_sequence gr_sequence_create(gr_motion *motion, const gr_sequence_def *def) {
    Sequences *sequences = &motion->sequences;
    if (!require(motion, !id_pool_is_full(&sequences->ids), GR_ERROR_SEQUENCES_FULL)) {
        return (gr_sequence){0};
    }
    const gr_sequence_def given = def != NULL ? *def : gr_sequence_default();
    const uint32_t serial = next_number(&motion->last_serial);
    const uint32_t index = id_pool_add(&sequences->ids, serial, given.owner);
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
        id_pool_remove(&motion->sequences.ids, sequence.index);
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
    set_phase(sequences, found, SEQUENCE_AT_REST);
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

/* Running sequences. One never counts time down: it only knows when its next turn is. */

/* More starts than this at one moment, beyond one for each step, are taken for an endless loop. */
enum { SPARE_STARTS = 1000 };

static Sequence *find_running(const gr_motion *motion, gr_sequence id) {
    Sequence *sequence = sequences_find(&motion->sequences, id);
    return sequence != NULL && sequence->phase != SEQUENCE_AT_REST ? sequence : NULL;
}

bool gr_sequence_is_running(const gr_motion *motion, gr_sequence sequence) {
    return find_running(motion, sequence) != NULL;
}

static bool may_start_now(gr_motion *motion) {
    Sequences *sequences = &motion->sequences;
    const uint32_t limit = sequences->step_capacity + sequences->ids.capacity + SPARE_STARTS;
    return motion->phase != ADVANCING || sequences->starts_at_this_moment++ < limit;
}

bool gr_sequence_start(gr_motion *motion, gr_sequence sequence, int64_t delay_us) {
    Sequences *sequences = &motion->sequences;
    Sequence *found = sequences_find(sequences, sequence);
    if (found == NULL || !require(motion, span_is_valid(delay_us), GR_ERROR_INVALID) ||
        !require(motion, may_start_now(motion), GR_ERROR_ENDLESS)) {
        return false;
    }
    found->current = found->unawaited = first_step(sequences, found);
    found->not_before = motion->now + delay_us;
    found->must_wait = found->hurried = false;
    for (uint16_t i = found->current; i != NO_STEP; i = next_step(sequences, found, i)) {
        sequences->steps[i].signalled = sequences->steps[i].performed = false;
    }
    set_phase(sequences, found, SEQUENCE_AWAITING);
    return true;
}

static void finish_animation(gr_motion *motion, const Step *step) {
    if (step->kind == STEP_CHILD) {
        gr_sequence_finish(motion, step->child);
    } else {
        gr_tween_finish(motion, step->tween);
    }
}

void gr_sequence_finish(gr_motion *motion, gr_sequence sequence) {
    const Sequences *sequences = &motion->sequences;
    Sequence *found = find_running(motion, sequence);
    if (found == NULL) {
        return;
    }
    found->hurried = true;
    found->not_before = motion->now;
    for (uint16_t i = first_step(sequences, found); i != NO_STEP;
         i = next_step(sequences, found, i)) {
        if (sequences->steps[i].performed) {
            finish_animation(motion, &sequences->steps[i]);
        }
    }
}

void gr_sequence_signal(gr_motion *motion, gr_sequence sequence, uint8_t signal) {
    const Sequences *sequences = &motion->sequences;
    const Sequence *found = find_running(motion, sequence);
    if (found == NULL) {
        return;
    }
    bool delivered = false;
    for (uint16_t i = first_step(sequences, found); i != NO_STEP;
         i = next_step(sequences, found, i)) {
        Step *step = &sequences->steps[i];
        if (!delivered && step->signal == signal && !step->signalled) {
            step->signalled = delivered = true;
        }
        if (step->kind == STEP_CHILD && step->performed) {
            gr_sequence_signal(motion, step->child, signal);
        }
    }
}

/* A running child gives NEVER: its own turns come first, and then this is asked again. */
static int64_t animation_end(const gr_motion *motion, const Step *step) {
    if (!step->performed) {
        return 0;
    }
    if (step->kind == STEP_CHILD) {
        return gr_sequence_is_running(motion, step->child) ? NEVER : 0;
    }
    const Slot *slot = tweens_find(&motion->tweens, step->tween);
    return slot != NULL ? tweens_end(&motion->tweens, slot) : 0;
}

/* When the animations end that the current step, or else the completion, has to wait for. */
static int64_t awaited_end(const gr_motion *motion, const Sequence *sequence) {
    const Sequences *sequences = &motion->sequences;
    const bool completing = sequence->current == NO_STEP;
    if (!completing && !sequence->must_wait) {
        return 0;
    }
    int64_t end = 0;
    for (uint16_t i = completing ? first_step(sequences, sequence) : sequence->unawaited;
         i != sequence->current; i = next_step(sequences, sequence, i)) {
        if (completing || sequences->steps[i].flow != GR_STEP_OVERLAP) {
            end = later(end, animation_end(motion, &sequences->steps[i]));
        }
    }
    return end;
}

static int64_t turn_time(const gr_motion *motion, const Sequence *sequence) {
    if (sequence->phase == SEQUENCE_DELAYING) {
        return sequence->not_before;
    }
    if (sequence->current != NO_STEP && !sequence->hurried) {
        const Step *step = &motion->sequences.steps[sequence->current];
        if (step->signal != 0 && !step->signalled) {
            return NEVER;
        }
    }
    return later(sequence->not_before, awaited_end(motion, sequence));
}

Turn gr_sequences_next_turn(const gr_motion *motion) {
    const IdPool *ids = &motion->sequences.ids;
    Turn next = {.time = NEVER};
    for (uint32_t i = 0; i < ids->used; i++) {
        const gr_sequence id = {i, ids->entries[i].serial};
        const Sequence *sequence = find_running(motion, id);
        const int64_t time =
            sequence != NULL ? later(turn_time(motion, sequence), motion->now) : NEVER;
        if (time < next.time) {
            next = (Turn){time, id};
        }
    }
    return next;
}

/* The user's code may stop or destroy the sequence, so this works from a copy of the step, and
 * touches the step itself only while the sequence is still the performer. */
static void perform(gr_motion *motion, const Sequence *sequence, Step *step) {
    Sequences *sequences = &motion->sequences;
    Step copy = *step;
    sequences->performer = sequence;
    if (copy.kind != STEP_WIDGET && copy.condition != NULL &&
        (!copy.condition(sequence->context, copy.argument) || sequences->performer == NULL)) {
        return;
    }
    if (copy.kind == STEP_CHILD) {
        gr_sequence_start(motion, copy.child, 0);
    } else if (copy.kind == STEP_WIDGET) {
        copy.tween = gr_widgets_take_turn(motion, copy.entry);
    } else if (copy.action != NULL) {
        copy.tween = copy.action(motion, sequence->context, copy.argument);
    }
    if (sequences->performer != NULL) {
        step->tween = copy.tween;
        step->performed = true;
        if (sequence->hurried) {
            finish_animation(motion, step);
        }
    }
}

void gr_sequences_take_turn(gr_motion *motion, gr_sequence id) {
    Sequences *sequences = &motion->sequences;
    Sequence *sequence = &sequences->items[id.index];
    if (sequence->current == NO_STEP) {
        set_phase(sequences, sequence, SEQUENCE_AT_REST);
        if (sequence->on_complete != NULL) {
            sequence->on_complete(motion, id, sequence->context);
        }
        return;
    }
    Step *step = &sequences->steps[sequence->current];
    if (sequence->phase == SEQUENCE_AWAITING) {
        sequence->phase = SEQUENCE_DELAYING;
        sequence->not_before = motion->now + (sequence->hurried ? 0 : step->delay);
        if (sequence->must_wait) {
            sequence->unawaited = sequence->current;
        }
        return;
    }
    sequence->phase = SEQUENCE_AWAITING;
    sequence->must_wait = step->flow == GR_STEP_WAIT;
    sequence->current = next_step(sequences, sequence, sequence->current);
    perform(motion, sequence, step);
}
