/* A gr_motion is a clock, and the fixed pools of everything that moves by it. */
#ifndef GEMREEL_CLOCK_H
#define GEMREEL_CLOCK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The longest delay, duration or step: nearly nine years. */
#define GR_MAX_US (INT64_C(1) << 48)

typedef struct gr_motion gr_motion;

typedef struct gr_tween {
    uint32_t index, serial;
} gr_tween;

/* How much can exist at once.
 *
 * A plain tween moves one float once, by one of the 31 easings, within twelve days. It uses 61
 * bytes. A tween is detailed if it has anything more: a 2D or colour value, another shape, repeats,
 * a handler, a time scale or a reversal. It then takes a place in both of the first two pools.
 * Room is reserved at creation, but not written to until it is needed. */
typedef struct gr_motion_def {
    size_t tweens;          /* up to 8,388,608 */
    size_t detailed_tweens; /* how many of those may be detailed, and how many steps hold a def */
    size_t sequences;       /* these three: up to 65,535 */
    size_t sequence_steps;  /* in all sequences together */
    size_t widgets;
} gr_motion_def;

/* Room for `tweens` of any kind; 32 sequences of 256 steps in all; 96 widgets. */
gr_motion_def gr_motion_default(size_t tweens);

/* Both return NULL if a size is past its limit or memory runs out. */
gr_motion *gr_motion_create(size_t tweens);
gr_motion *gr_motion_create_with(const gr_motion_def *def);

/* Takes NULL. It may be called from a handler or an action, and then no other one runs. */
void gr_motion_destroy(gr_motion *motion);

/* Cancels every tween and destroys every sequence and widget. The clock keeps its time. */
void gr_motion_clear(gr_motion *motion);

/* Moves the clock on by `elapsed_us` (clamped to 0..GR_MAX_US), runs the sequences, writes every
 * target, and then calls the handlers of the tweens that finished. One long step leaves what many
 * short ones leave. A call from inside a handler or an action is refused. */
void gr_motion_step(gr_motion *motion, int64_t elapsed_us);

/* The sum of all steps. Inside a sequence's action it is the moment at which that was due. */
int64_t gr_motion_time_us(const gr_motion *motion);

/* Tweens that are yet to be listed as finished or cancelled: waiting and paused ones count. */
size_t gr_motion_active_count(const gr_motion *motion);

/* How long the caller may sleep: 0 if something is changing now, else the time until something
 * will, or INT64_MAX if nothing ever will by itself. */
int64_t gr_motion_idle_us(const gr_motion *motion);

/* The bytes that were allocated at creation. */
size_t gr_motion_bytes(const gr_motion *motion);

typedef struct gr_finished {
    gr_tween tween;
    uint32_t tag;
} gr_finished;

typedef struct gr_finished_list {
    const gr_finished *items;
    size_t count;
} gr_finished_list;

/* The tweens that finished in the last step, by end time and then by the order in which they were
 * started: the same on every compiler and processor. Cancelled ones are not listed. The list stays
 * valid until the next step, whatever is started or cancelled meanwhile. */
gr_finished_list gr_motion_finished(const gr_motion *motion);

/* Ties tweens, sequences and widgets to the life of something of yours: name it in their defs. */
typedef struct gr_owner {
    uint32_t id;
} gr_owner;

/* Takes no room, and so cannot fail. */
gr_owner gr_owner_create(gr_motion *motion);

/* Cancels its tweens and destroys its sequences and widgets. After this none of their targets is
 * written and none of their handlers is called, not even for the step under way. */
void gr_owner_destroy(gr_motion *motion, gr_owner owner);

typedef enum gr_error {
    GR_OK,
    GR_ERROR_TWEENS_FULL,
    GR_ERROR_DETAILED_TWEENS_FULL,
    GR_ERROR_SEQUENCES_FULL,
    GR_ERROR_SEQUENCE_STEPS_FULL,
    GR_ERROR_WIDGETS_FULL,
    GR_ERROR_INVALID,     /* a time, easing or other field is out of its range */
    GR_ERROR_ENDLESS,     /* a loop that takes no time, or a sequence inside itself */
    GR_ERROR_NESTED_STEP, /* gr_motion_step from a handler or an action */
} gr_error;

/* Why the latest refused call was refused. A stale id is not an error. */
gr_error gr_motion_error(const gr_motion *motion);
const char *gr_error_text(gr_error error);

#ifdef __cplusplus
}
#endif

#endif
