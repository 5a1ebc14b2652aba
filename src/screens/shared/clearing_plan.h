// The sim clears a board in no time. This works out when each part of that is to be seen: when a
// beam or a wave reaches each cell, and when each special that it reaches goes off in its turn.
// Times are in milliseconds from the refresh.
#pragma once

#include "gfx/vec.h"
#include "match/match.h"

typedef struct BlastShape {
    int32_t rows;    // beams across
    int32_t columns; // and down
    int32_t radius;  // of the square that it clears, in cells
    float wind_up_ms;
    float ms_per_cell;
    float hold_ms; // for a prism: from when an arc strikes a gem until that breaks
} BlastShape;

typedef struct CellFate {
    float struck_ms; // when the first thing reaches it
    float broken_ms; // when its gem breaks, or its terrain loses a layer
    Gem gem;         // the one that is removed
    Gem struck_gem;  // the same, or the special that a prism turns it into
    Cell source;     // of what struck it, or the special that it merges into
    Vec push;        // on a gem that stays, in cells
    float pushed_ms;
} CellFate;

typedef struct ClearingPlan {
    CellFate cells[BOARD_SIDE_MAX][BOARD_SIDE_MAX];
    Mask removed;
    Mask blasted;
    Mask merged;
    Mask turned;
    Mask fused;    // those that go off
    Terrain worn;  // the layers that are lost, and their cells
    float squeeze; // up to 1: what every time has been multiplied by, to fit
    float last_ms; // when the last thing breaks
} ClearingPlan;

// Nothing in it breaks later than `limit_ms`.
void clearing_plan(ClearingPlan *plan, const BoardEvents *events, float limit_ms);

// With its times as they are in this plan.
BlastShape plan_shape(const ClearingPlan *plan, const BoardEvent *blast);

static inline const CellFate *plan_fate(const ClearingPlan *plan, Cell cell) {
    return &plan->cells[cell.row][cell.column];
}

// When whatever is cleared at that cell breaks, and may fly off.
static inline int64_t plan_break_us(const ClearingPlan *plan, Cell cell) {
    return (int64_t)(1000 * fminf(plan_fate(plan, cell)->broken_ms, plan->last_ms));
}
