/* Sequences: building their lists of steps, and running them. */
#include "motion/state.h"

gr_sequence_def gr_sequence_default(void) {
    return (gr_sequence_def){0};
}

gr_step_def gr_step_default(void) {
    return (gr_step_def){.flow = GR_STEP_WAIT};
}

/* For after any change that may bring its turn forward. */
static void wake(gr_motion *motion, gr_sequence id) {
    gr_agenda_set(&motion->sequences.agenda, id.index, motion->now, 0);
}

static void set_phase(Sequences *sequences, Sequence *sequence, SequencePhase phase) {
    sequence->phase = (uint8_t)phase;
    if (sequences->performer == sequence) {
        sequences->performer = NULL;
    }
}

static void come_to_rest(gr_motion *motion, gr_sequence id) {
    Sequences *sequences = &motion->sequences;
    set_phase(sequences, &sequences->items[id.index], SEQUENCE_AT_REST);
    gr_agenda_wake(&sequences->agenda, id.serial, motion->now);
}

void gr_sequences_clear(Sequences *sequences) {
    id_pool_clear(&sequences->ids);
    id_pool_clear(&sequences->def_ids);
    gr_agenda_clear(&sequences->agenda);
    sequences->step_count = sequences->steps_used = 0;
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

static DefId keep_def(gr_motion *motion, gr_sequence sequence, gr_tween_def def) {
    Sequences *sequences = &motion->sequences;
    if (def.owner.id == 0) {
        def.owner = sequences->ids.entries[sequence.index].owner;
    }
    const uint32_t serial = next_number(&motion->last_serial);
    const uint32_t index = id_pool_add(&sequences->def_ids, serial, def.owner);
    sequences->defs[index] = def;
    return (DefId){index, serial};
}

static bool holds_def(const Sequences *sequences, const Step *step) {
    return step->kind == STEP_TWEEN &&
           id_pool_has(&sequences->def_ids, step->def.index, step->def.serial);
}

bool gr_sequence_add(gr_motion *motion, gr_sequence sequence, const gr_step_def *step) {
    Sequences *sequences = &motion->sequences;
    Sequence *found = sequences_find(sequences, sequence);
    const bool has_child = step->child.serial != 0;
    const bool has_tween = step->tween != NULL;
    const bool valid = span_is_valid(step->delay_us) && (unsigned)step->flow <= GR_STEP_PARALLEL &&
                       has_child + has_tween + (step->action != NULL) <= 1;
    if (found == NULL || !require(motion, valid, GR_ERROR_INVALID) ||
        (has_tween && !gr_tweens_accept(motion, step->tween)) ||
        !require(motion, !contains(sequences, step->child, found), GR_ERROR_ENDLESS) ||
        !require(motion, sequences->step_count < sequences->step_capacity,
                 GR_ERROR_SEQUENCE_STEPS_FULL) ||
        !require(motion, !(has_tween && id_pool_is_full(&sequences->def_ids)),
                 GR_ERROR_DETAILED_TWEENS_FULL)) {
        return false;
    }
    Step added = {
        .delay = step->delay_us,
        .action = step->action,
        .condition = step->condition,
        .child = step->child,
        .argument = step->argument,
        .signal = step->signal,
        .kind = has_child ? STEP_CHILD : STEP_ACTION,
        .flow = (unsigned)step->flow & 3u,
    };
    if (has_tween) {
        added.kind = STEP_TWEEN;
        added.def = keep_def(motion, sequence, *step->tween);
    }
    gr_sequences_append(sequences, found, added);
    if (found->phase != SEQUENCE_AT_REST) {
        wake(motion, sequence);
    }
    return true;
}

void gr_sequence_stop(gr_motion *motion, gr_sequence sequence) {
    Sequences *sequences = &motion->sequences;
    Sequence *found = sequences_find(sequences, sequence);
    if (found == NULL) {
        return;
    }
    come_to_rest(motion, sequence);
    for (uint16_t i = first_step(sequences, found), next; i != NO_STEP; i = next) {
        next = next_step(sequences, found, i);
        Step *step = &sequences->steps[i];
        if (step->kind == STEP_CHILD && step->performed &&
            gr_sequence_is_running(motion, step->child)) {
            gr_sequence_stop(motion, step->child);
        }
        if (holds_def(sequences, step)) {
            id_pool_remove(&sequences->def_ids, step->def.index);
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
    wake(motion, sequence);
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
    wake(motion, sequence);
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
            wake(motion, sequence);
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

typedef struct Turn {
    int64_t time;     /* NEVER if none is coming */
    uint32_t awaited; /* the serial of the animation that holds it up longest, or 0 */
} Turn;

/* Once the animations have ended that the current step, or else the completion, has to wait for. */
static Turn turn_after_animations(const gr_motion *motion, const Sequence *sequence) {
    const Sequences *sequences = &motion->sequences;
    const bool completing = sequence->current == NO_STEP;
    Turn turn = {.time = sequence->not_before};
    if (!completing && !sequence->must_wait) {
        return turn;
    }
    for (uint16_t i = completing ? first_step(sequences, sequence) : sequence->unawaited;
         i != sequence->current; i = next_step(sequences, sequence, i)) {
        const Step *step = &sequences->steps[i];
        const int64_t end =
            completing || step->flow != GR_STEP_OVERLAP ? animation_end(motion, step) : 0;
        if (end >= turn.time) {
            turn = (Turn){end, step->kind == STEP_CHILD ? step->child.serial : step->tween.serial};
        }
    }
    return turn;
}

static Turn next_turn(const gr_motion *motion, const Sequence *sequence) {
    if (sequence->phase != SEQUENCE_AWAITING) {
        return (Turn){.time = sequence->phase == SEQUENCE_DELAYING ? sequence->not_before : NEVER};
    }
    if (sequence->current != NO_STEP && !sequence->hurried) {
        const Step *step = &motion->sequences.steps[sequence->current];
        if (step->signal != 0 && !step->signalled) {
            return (Turn){.time = NEVER};
        }
    }
    return turn_after_animations(motion, sequence);
}

int64_t gr_sequences_next_change(const gr_motion *motion) {
    const Sequences *sequences = &motion->sequences;
    int64_t next = NEVER;
    for (uint32_t i = 0; i < sequences->ids.used; i++) {
        next = earlier(next, next_turn(motion, &sequences->items[i]).time);
    }
    return next;
}

/* The user's code must find everything as it would after a step that ended just now. That costs a
 * visit to every tween, so until such code runs they are left behind the clock. */
static void catch_up(gr_motion *motion) {
    if (motion->tweens.table.time < motion->now) {
        gr_tweens_advance(&motion->tweens, motion->now, motion->last_serial);
    }
}

/* Not if it needs the room of those that have ended, if they would overwrite the one value that it
 * writes, or if its end is too far ahead of them for a row. */
static bool can_start_ahead(const gr_motion *motion, const gr_tween_def *def) {
    const Tweens *tweens = &motion->tweens;
    const int64_t ahead = motion->now - tweens->table.time;
    return tweens_count(tweens) < tweens->capacity && def->duration_us > 0 &&
           (tweens->detailed_count == 0 || tweens->detailed_count < tweens->detailed_capacity) &&
           def->duration_us < ROW_SPAN - ahead - def->delay_us;
}

static gr_tween start_def(gr_motion *motion, const gr_tween_def *def) {
    if (!can_start_ahead(motion, def)) {
        catch_up(motion);
    }
    return gr_tween_start(motion, def);
}

/* Whether it may run the user's code, or cut a tween short. */
static bool touches_tweens(const Sequence *sequence, const Step *step) {
    return sequence->hurried || step->kind == STEP_WIDGET || step->condition != NULL ||
           (step->kind == STEP_ACTION && step->action != NULL);
}

/* The user's code may stop or destroy the sequence, so this works from a copy of the step, and
 * touches the step itself only while the sequence is still the performer. */
static void perform(gr_motion *motion, const Sequence *sequence, Step *step) {
    Sequences *sequences = &motion->sequences;
    if (touches_tweens(sequence, step)) {
        catch_up(motion);
    }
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
    } else if (copy.kind == STEP_TWEEN) {
        copy.tween = holds_def(sequences, &copy)
                         ? start_def(motion, &sequences->defs[copy.def.index])
                         : (gr_tween){0};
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

/* Does the one thing that the sequence is due to do. */
static void take_turn(gr_motion *motion, gr_sequence id) {
    Sequences *sequences = &motion->sequences;
    Sequence *sequence = &sequences->items[id.index];
    if (sequence->current == NO_STEP) {
        come_to_rest(motion, id);
        if (sequence->on_complete != NULL) {
            catch_up(motion);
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

/* Thousands of sequences do not fit the cache. One that has risen towards the top of the agenda
 * behind `index` will soon be first, so it is sent for. What it points to is sent for a turn later,
 * when it has come, and so on. */
enum { SEQUENCES_IN_CACHE = 2048, TOP_NODES = 64 };

typedef struct Risen {
    uint16_t last, before_last;
} Risen;

ALWAYS_INLINE void fetch_ahead(const gr_motion *motion, uint32_t index, Risen *risen) {
    const Sequences *sequences = &motion->sequences;
    if (sequences->ids.used <= SEQUENCES_IN_CACHE) {
        return;
    }
    const Agenda *agenda = &sequences->agenda;
    uint32_t node = agenda->size + index;
    while (node >= TOP_NODES) {
        node /= 2;
    }
    if (agenda->entries[agenda->winners[node]].time == NEVER) {
        return;
    }
    const Sequence *nearer = &sequences->items[risen->last];
    const Sequence *nearest = &sequences->items[risen->before_last];
    *risen = (Risen){agenda->winners[node], risen->last};
    PREFETCH(&sequences->items[risen->last]);
    PREFETCH(&sequences->ids.entries[risen->last]);
    if (nearer->unawaited != NO_STEP) {
        PREFETCH(&sequences->steps[nearer->unawaited].tween);
    }
    if (nearer->current != NO_STEP) {
        PREFETCH(&sequences->steps[nearer->current].def);
        PREFETCH(&sequences->steps[nearer->current].next);
    }
    if (nearest->unawaited != NO_STEP) {
        const uint32_t slot = sequences->steps[nearest->unawaited].tween.index;
        PREFETCH(slot < motion->tweens.slots_used ? &motion->tweens.slots[slot] : NULL);
    }
    if (nearest->current != NO_STEP && sequences->steps[nearest->current].kind == STEP_TWEEN) {
        const uint32_t def = sequences->steps[nearest->current].def.index;
        PREFETCH(&sequences->def_ids.entries[def]);
        PREFETCH(&sequences->defs[def].target);
        PREFETCH(&sequences->defs[def].on_finish);
    }
}

void gr_sequences_run_until(gr_motion *motion, int64_t goal) {
    Sequences *sequences = &motion->sequences;
    Agenda *agenda = &sequences->agenda;
    Risen risen = {0};
    sequences->starts_at_this_moment = 0;
    while (agenda_first_time(agenda) <= goal && !motion->destroyed) {
        const uint32_t index = agenda_first(agenda);
        const int64_t time = agenda_first_time(agenda);
        const Turn turn = next_turn(motion, &sequences->items[index]);
        if (turn.time > time) {
            gr_agenda_set(agenda, index, turn.time, turn.awaited);
            fetch_ahead(motion, index, &risen);
            continue;
        }
        if (time > motion->now) {
            motion->now = time;
            sequences->starts_at_this_moment = 0;
        }
        take_turn(motion, (gr_sequence){index, sequences->ids.entries[index].serial});
    }
}
