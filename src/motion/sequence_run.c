/* Running sequences. One never counts time down: it only knows when its next turn is. */
#include "motion/state.h"

/* More starts than this at one moment, beyond one for each step, are taken for an endless loop. */
enum { SPARE_STARTS = 1000 };

void gr_sequences_set_phase(Sequences *sequences, Sequence *sequence, SequencePhase phase) {
    sequences->running -= sequence->phase != SEQUENCE_AT_REST;
    sequences->running += phase != SEQUENCE_AT_REST;
    sequence->phase = (uint8_t)phase;
    if (sequences->performer == sequence) {
        sequences->performer = NULL;
    }
}

static Sequence *find_running(const gr_motion *motion, gr_sequence id) {
    Sequence *sequence = sequences_find(&motion->sequences, id);
    return sequence != NULL && sequence->phase != SEQUENCE_AT_REST ? sequence : NULL;
}

bool gr_sequence_is_running(const gr_motion *motion, gr_sequence sequence) {
    return find_running(motion, sequence) != NULL;
}

static bool may_start_now(gr_motion *motion) {
    Sequences *sequences = &motion->sequences;
    const uint32_t limit = sequences->step_capacity + sequences->roster.capacity + SPARE_STARTS;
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
    gr_sequences_set_phase(sequences, found, SEQUENCE_AWAITING);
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
    const Roster *roster = &motion->sequences.roster;
    Turn next = {.time = NEVER};
    for (uint32_t i = 0; i < roster->used; i++) {
        const gr_sequence id = {i, roster->entries[i].serial};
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
        gr_sequences_set_phase(sequences, sequence, SEQUENCE_AT_REST);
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
