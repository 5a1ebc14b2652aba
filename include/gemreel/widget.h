/* Entrances and exits for the elements of an interface. The library draws nothing: a widget is an
 * id whose pose you read when you draw. One that is at rest costs nothing in a step. */
#ifndef GEMREEL_WIDGET_H
#define GEMREEL_WIDGET_H

#include "sequence.h"
#include "tween.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct gr_widget {
    uint32_t index, serial;
} gr_widget;

typedef enum gr_widget_kind {
    GR_WIDGET_NONE, /* appears at once */
    GR_WIDGET_FADE_IN,
    GR_WIDGET_SCALE_IN,
    GR_WIDGET_FADE_IN_AND_SCALE,
    GR_WIDGET_SLIDE_FROM_LEFT,
    GR_WIDGET_SLIDE_FROM_TOP,
} gr_widget_kind;

/* An authored entrance, as long as its longest curve. A curve with no keys leaves its part of the
 * pose at rest: opacity 1, scale 1, no offset. */
typedef struct gr_widget_clip {
    gr_curve opacity, scale, x, y;
} gr_widget_clip;

/* Draw the widget scaled about `pivot`, then moved by `offset`. */
typedef struct gr_pose {
    float opacity; /* always within 0..1 */
    float scale;
    gr_vec2 offset;
    gr_vec2 pivot; /* as a fraction of the widget's size */
    bool visible;  /* false, with opacity 0, before its entrance and after its exit */
} gr_pose;

/* Tells a widget that its turn in a list has come. */
typedef void gr_widget_handler(gr_motion *motion, gr_widget widget, size_t index, size_t total,
                               void *context);

typedef struct gr_widget_def {
    gr_widget_kind kind;
    gr_easing easing;
    int64_t duration_us;
    float from_scale, to_scale;
    float from_opacity, to_opacity;
    gr_vec2 pivot;
    float slide_distance; /* in your own units */
    gr_owner owner;
    /* If not NULL, plays in place of the kind, easing and duration. It must outlive the widget. */
    const gr_widget_clip *clip;

    /* An entrance or exit is a tween: it is listed as finished with this tag, and calls this. */
    uint32_t tag;
    gr_finish_handler *on_complete;
    /* Called by a list, just after it has started the widget's entrance or exit. */
    gr_widget_handler *activate, *deactivate;
    void *context;
} gr_widget_def;

/* Fades in and scales in 0.3 s by out_back: scale 0.8 to 1, opacity 0 to 1, about the centre. The
 * slide distance is 100. */
gr_widget_def gr_widget_default(void);

/* A hidden widget, which lasts until it is destroyed. `def` may be NULL, for the defaults. */
gr_widget gr_widget_create(gr_motion *motion, const gr_widget_def *def);
void gr_widget_destroy(gr_motion *motion, gr_widget widget);
bool gr_widget_exists(const gr_motion *motion, gr_widget widget);

/* Plays the entrance: from the beginning, or from where it is if it is in mid-flight or was stopped
 * there. Returns the tween that times it, which a sequence's action can return in turn. With no
 * duration, or no room for the tween, the widget is at its end at once. */
gr_tween gr_widget_start(gr_motion *motion, gr_widget widget);

/* Plays the entrance backwards from where it is, and then the widget is hidden. */
gr_tween gr_widget_exit(gr_motion *motion, gr_widget widget);

/* Holds it where it is. It does not complete. */
void gr_widget_stop(gr_motion *motion, gr_widget widget);

/* Jumps to the end of the entrance or exit under way, which completes. */
void gr_widget_finish(gr_motion *motion, gr_widget widget);

/* Hides it at once, as it was when created. */
void gr_widget_hide(gr_motion *motion, gr_widget widget);

bool gr_widget_is_playing(const gr_motion *motion, gr_widget widget);

/* Its pose as of the last step. A widget that is gone is not visible. */
gr_pose gr_widget_pose(const gr_motion *motion, gr_widget widget);

typedef struct gr_widget_list {
    const gr_widget *widgets; /* copied by the call */
    size_t count;
    int64_t delay_us;    /* before the first */
    int64_t interval_us; /* from each to the next */
} gr_widget_list;

/* No widgets, no delay, 0.1 s apart. */
gr_widget_list gr_widget_list_default(void);

/* Starts the entrances, or the exits, one after another. `sequence` does the timing: its steps are
 * replaced by one for each widget and it is started, so closing a list that is still opening just
 * works, and it completes when the last animation has. Each widget plays on from where it is, so
 * one that is already shown stays so. A widget that is destroyed while it waits is skipped; the
 * others keep their times. */
bool gr_widget_list_activate(gr_motion *motion, gr_sequence sequence, const gr_widget_list *list);
bool gr_widget_list_deactivate(gr_motion *motion, gr_sequence sequence, const gr_widget_list *list);

#ifdef __cplusplus
}
#endif

#endif
