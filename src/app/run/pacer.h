// Turns the time that has passed into whole steps, and keeps the remainder for the next frame.
#ifndef APP_RUN_PACER_H
#define APP_RUN_PACER_H

#include <stdbool.h>
#include <stdint.h>

// A longer gap between frames is a stall or a suspend, and the time past this is dropped.
enum { CATCH_UP_US = 200000 };

// Starts zeroed.
typedef struct Pacer {
    int64_t ahead_us; // past the last step
} Pacer;

// What counts of the gap between two frames.
int64_t pacer_gap_us(int64_t then_us, int64_t now_us);
int32_t pacer_take_steps(Pacer *pacer, int64_t elapsed_us);

// For chores that are done now and then rather than in each frame. Zeroed, it is due at once.
typedef struct Interval {
    int64_t next_ms;
} Interval;

bool interval_is_due(Interval *interval, int64_t now_ms, int64_t every_ms);

#endif
