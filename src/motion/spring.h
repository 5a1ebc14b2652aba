/* The damped spring, solved exactly, so that its path does not depend on the size of the steps. */
#ifndef MOTION_SPRING_H
#define MOTION_SPRING_H

#include <gemreel/easing.h>

/* Measured from the goal, with time in seconds. */
typedef struct SpringState {
    float offset, speed;
} SpringState;

SpringState gr_spring_after(gr_spring spring, SpringState start, int64_t time_us);

#endif
