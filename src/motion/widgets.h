/* The pool of widgets. A widget stores no pose: that is worked out, when it is asked for, from how
 * far its entrance has got, which a tween with no target keeps. */
#ifndef MOTION_WIDGETS_H
#define MOTION_WIDGETS_H

#include "motion/roster.h"

#include <gemreel/widget.h>

typedef struct Widget {
    gr_widget_def def;
    gr_tween tween;
    float resting_progress; /* 0 is hidden and 1 is shown; it applies when the tween is gone */
    bool entering;
} Widget;

typedef struct Widgets {
    Roster roster;
    Widget *items;
} Widgets;

typedef struct ListEntry {
    gr_widget widget;
    uint16_t index, total;
    bool entering;
} ListEntry;

/* Starts the entrance or exit of a widget in a list, and returns its tween. */
gr_tween gr_widgets_take_turn(gr_motion *motion, ListEntry entry);

/* How long the entrance takes. */
int64_t gr_widget_def_duration(const gr_widget_def *def);

/* The pose at `progress` through the entrance. */
gr_pose gr_widget_def_pose(const gr_widget_def *def, float progress);

#endif
