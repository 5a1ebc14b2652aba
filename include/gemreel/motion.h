/* Gemreel motion: tweens, sequences and widget animations for C and C++, on libc and libm alone.
 *
 *     gr_motion *motion = gr_motion_create(1024);
 *     gr_tween_def def = gr_tween_default();
 *     def.target = &x;
 *     def.to = 100.0f;
 *     def.easing = GR_EASE_OUT_BACK;
 *     gr_tween_start(motion, &def);
 *     gr_motion_step(motion, 16667);      once a frame: writes x
 *     gr_motion_destroy(motion);
 *
 * Include this header alone. It brings in the rest, and each is the manual of its part:
 *
 *     easing.h     the 31 easings, cubic Bezier curves and springs, as plain functions
 *     curve.h      keyframe curves and clips, as plain data
 *     clock.h      a gr_motion: its pools, its step, what finished, owners and errors
 *     tween.h      float, 2D and colour tweens, and their controls
 *     sequence.h   steps that run one after another
 *     widget.h     entrances and exits of interface elements, alone or in a staggered list
 *
 * Rules that hold throughout:
 *
 *   - Time is int64_t microseconds, so it never drifts.
 *   - Things are named by ids. A zeroed id means "none". An id whose thing is gone is stale, and
 *     every function takes a stale id without harm, even after its room has been reused.
 *   - A def comes from its _default function and is copied by the call that takes it.
 *   - Nothing allocates after creation. A call that is refused returns a zeroed id or false, and
 *     gr_motion_error says why.
 *   - There is no global state. Use each gr_motion from one thread at a time. */
#ifndef GEMREEL_MOTION_H
#define GEMREEL_MOTION_H

#include "clock.h"
#include "curve.h"
#include "easing.h"
#include "sequence.h"
#include "tween.h"
#include "widget.h"

#endif
