#include "app/run/pacer.h"

#include "sim/ticks.h"

int64_t pacer_gap_us(int64_t then_us, int64_t now_us) {
    const int64_t gap_us = now_us - then_us;
    return gap_us < 0 ? 0 : gap_us < CATCH_UP_US ? gap_us : CATCH_UP_US;
}

int32_t pacer_take_steps(Pacer *pacer, int64_t elapsed_us) {
    const int64_t owed_us = pacer->ahead_us + elapsed_us;
    pacer->ahead_us = owed_us % TICK_US;
    return (int32_t)(owed_us / TICK_US);
}

bool interval_is_due(Interval *interval, int64_t now_ms, int64_t every_ms) {
    const bool due = now_ms >= interval->next_ms;
    interval->next_ms = due ? now_ms + every_ms : interval->next_ms;
    return due;
}
