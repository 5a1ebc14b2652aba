/* A sequence runs steps in order. Each step waits, then starts a tween or calls an action.
 *
 * Actions run inside gr_motion_step, with the clock and every target at the very moment at which
 * they are due, so no time is lost between steps. They may start, stop or destroy anything. */
#ifndef GEMREEL_SEQUENCE_H
#define GEMREEL_SEQUENCE_H

#include "tween.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct gr_sequence {
    uint32_t index, serial;
} gr_sequence;

/* `context` is the sequence's and `argument` is the step's. An action returns the tween that it
 * started, or a zeroed one. */
typedef gr_tween gr_step_action(gr_motion *motion, void *context, uint32_t argument);
typedef bool gr_step_condition(void *context, uint32_t argument);
typedef void gr_sequence_handler(gr_motion *motion, gr_sequence sequence, void *context);

typedef struct gr_sequence_def {
    /* Called once a run, when the last step has run and all that the steps started has ended. */
    gr_sequence_handler *on_complete;
    void *context;
    gr_owner owner;
} gr_sequence_def;

/* When the next step's turn comes. */
typedef enum gr_step_flow {
    GR_STEP_WAIT,     /* once this step's animation has ended, or was cancelled */
    GR_STEP_OVERLAP,  /* at once */
    GR_STEP_PARALLEL, /* at once; but the next step that waits also waits for this one */
} gr_step_flow;

/* When its turn comes a step waits for its signal, then for its delay, then asks its condition,
 * then runs. Every field is optional: a step with only a delay is a pause. */
typedef struct gr_step_def {
    uint8_t signal; /* if not 0, the number to await from gr_sequence_signal */
    int64_t delay_us;
    gr_step_condition *condition; /* the step is skipped if this gives false */
    gr_step_action *action;
    gr_sequence child; /* in place of an action: a sequence to start, as this step's animation */
    uint32_t argument;
    gr_step_flow flow;
    /* In place of an action: a tween to start, copied by gr_sequence_add. If it names no owner, it
     * has the sequence's. Once its owner is destroyed, the step starts nothing. */
    const gr_tween_def *tween;
} gr_step_def;

gr_sequence_def gr_sequence_default(void);
gr_step_def gr_step_default(void);

/* An empty sequence, which lasts until it is destroyed. `def` may be NULL. */
gr_sequence gr_sequence_create(gr_motion *motion, const gr_sequence_def *def);
void gr_sequence_destroy(gr_motion *motion, gr_sequence sequence);
bool gr_sequence_exists(const gr_motion *motion, gr_sequence sequence);

/* Adds a step at the end, also while it runs. */
bool gr_sequence_add(gr_motion *motion, gr_sequence sequence, const gr_step_def *step);

/* Runs it from its first step, after `delay_us`. Nothing is called before the next gr_motion_step.
 * A sequence that completes keeps its steps, and can be started again: from its own handler, to
 * loop. A loop that takes no time is cut off with GR_ERROR_ENDLESS. */
bool gr_sequence_start(gr_motion *motion, gr_sequence sequence, int64_t delay_us);

/* Stops it and the sequences running inside it, and clears their steps. They do not complete.
 * Tweens that they started play on. */
void gr_sequence_stop(gr_motion *motion, gr_sequence sequence);

/* Skips the rest. What it has started finishes now; the next gr_motion_step runs the remaining
 * steps with no delays or signals, finishes what they start, and completes. */
void gr_sequence_finish(gr_motion *motion, gr_sequence sequence);

bool gr_sequence_is_running(const gr_motion *motion, gr_sequence sequence);

/* Releases the next step that awaits `signal`, and the same in each sequence running inside it. A
 * signal that comes before its step's turn is kept for it, until the sequence is started again. */
void gr_sequence_signal(gr_motion *motion, gr_sequence sequence, uint8_t signal);

#ifdef __cplusplus
}
#endif

#endif
