/* The inside of a gr_motion. Functions that the library's files share begin with gr_, like the
 * public ones, so that they cannot clash with a program's own. */
#pragma once

#include "motion/agenda.h"
#include "motion/id_pool.h"
#include "motion/tween_pool.h"

#include <gemreel/widget.h>

/* Whether a tween can be made of `def`. If not, it records why. */
bool gr_tweens_accept(gr_motion *motion, const gr_tween_def *def);

/* The pool of widgets. A widget stores no pose: that is worked out, when it is asked for, from how
 * far its entrance has got, which a tween with no target keeps. */

typedef struct Widget {
    gr_widget_def def;
    gr_tween tween;
    float resting_progress; /* 0 is hidden and 1 is shown; it applies when the tween is gone */
    bool entering;
} Widget;

typedef struct Widgets {
    IdPool ids;
    Widget *items;
} Widgets;

typedef struct ListEntry {
    gr_widget widget;
    uint16_t index, total;
    bool entering;
} ListEntry;

/* Starts the entrance or exit of a widget in a list, and returns its tween. */
gr_tween gr_widgets_take_turn(gr_motion *motion, ListEntry entry);

/* The pool of sequences, and the pool of steps that they share. */

enum { NO_STEP = UINT16_MAX };

typedef enum StepKind { STEP_ACTION, STEP_TWEEN, STEP_CHILD, STEP_WIDGET } StepKind;

typedef struct DefId {
    uint32_t index, serial;
} DefId;

typedef struct Step {
    int64_t delay;
    union {
        struct {
            union {
                gr_step_action *action;
                DefId def; /* of a STEP_TWEEN; stale once its owner is destroyed */
            };
            gr_step_condition *condition;
        };
        ListEntry entry; /* of a STEP_WIDGET */
    };
    union {
        gr_tween tween; /* the one that it started */
        gr_sequence child;
    };
    uint32_t argument;
    uint16_t next;
    uint8_t signal;
    unsigned kind : 2, flow : 2; /* a StepKind and a gr_step_flow */
    unsigned signalled : 1, performed : 1;
} Step;

typedef enum SequencePhase {
    SEQUENCE_AT_REST,
    SEQUENCE_AWAITING, /* animations or a signal, before the current step or the completion */
    SEQUENCE_DELAYING, /* the current step */
} SequencePhase;

typedef struct Sequence {
    gr_sequence_handler *on_complete;
    void *context;
    int64_t not_before;
    uint16_t last;      /* its steps form a ring, so the last leads to the first */
    uint16_t current;   /* NO_STEP once all have run */
    uint16_t unawaited; /* the first step that nothing has waited for yet */
    uint8_t phase;      /* a SequencePhase */
    bool must_wait : 1; /* the step before the current one was a GR_STEP_WAIT */
    bool hurried : 1;
} Sequence;

typedef struct Sequences {
    IdPool ids;
    Sequence *items;
    Step *steps;
    uint32_t step_capacity, step_count, steps_used;
    uint16_t free_step;
    IdPool def_ids;
    gr_tween_def *defs;
    Agenda agenda;
    uint32_t starts_at_this_moment;
    /* Whose step is calling the user's code. Stopping or restarting that sequence sets it to NULL.
     */
    const Sequence *performer;
} Sequences;

/* NULL for a stale id. */
static inline Sequence *sequences_find(const Sequences *sequences, gr_sequence id) {
    return id_pool_has(&sequences->ids, id.index, id.serial) ? &sequences->items[id.index] : NULL;
}

static inline uint16_t first_step(const Sequences *sequences, const Sequence *sequence) {
    return sequence->last == NO_STEP ? NO_STEP : sequences->steps[sequence->last].next;
}

static inline uint16_t next_step(const Sequences *sequences, const Sequence *sequence,
                                 uint16_t step) {
    return step == sequence->last ? NO_STEP : sequences->steps[step].next;
}

void gr_sequences_clear(Sequences *sequences);

/* The pool must have room for it. */
void gr_sequences_append(Sequences *sequences, Sequence *sequence, Step step);

/* When a sequence next does something, or NEVER. */
int64_t gr_sequences_next_change(const gr_motion *motion);

/* Gives the sequences their turns up to `goal`, moving the clock to each. */
void gr_sequences_run_until(gr_motion *motion, int64_t goal);

typedef enum StepPhase { BETWEEN_STEPS, ADVANCING, CALLING_HANDLERS } StepPhase;

struct gr_motion {
    int64_t now;
    StepPhase phase;
    bool destroyed; /* from inside a step, which frees it on the way out */
    gr_error error;
    uint32_t last_serial, last_owner;
    size_t bytes;
    Tweens tweens;
    Sequences sequences;
    Widgets widgets;
};

/* Counts up for each thing made, skipping 0. It tells a stale id from a live one in the same slot,
 * and says which of two tweens was started first. */
static inline uint32_t next_number(uint32_t *last) {
    if (++*last == 0) {
        *last = 1;
    }
    return *last;
}

/* Returns `condition`, and records the error if that is false. */
static inline bool require(gr_motion *motion, bool condition, gr_error error) {
    if (!condition) {
        motion->error = error;
    }
    return condition;
}
