#include "screens/shared/clearing_plan.h"

enum { MATCH_MS = 80, MERGE_MS = 110, TURNED_MS = 190, NEVER_MS = 1000000 };

static const BlastShape shapes[BLAST_COUNT] = {
    [BLAST_ROW] = {.rows = 1, .wind_up_ms = 70, .ms_per_cell = 28},
    [BLAST_COLUMN] = {.columns = 1, .wind_up_ms = 70, .ms_per_cell = 28},
    [BLAST_BOMB] = {.radius = 1, .wind_up_ms = 150, .ms_per_cell = 45},
    [BLAST_PRISM] = {.wind_up_ms = 50, .ms_per_cell = 18, .hold_ms = 150},
    [BLAST_CROSS] = {.rows = 1, .columns = 1, .wind_up_ms = 120, .ms_per_cell = 30},
    [BLAST_WIDE_CROSS] = {.rows = 3, .columns = 3, .wind_up_ms = 170, .ms_per_cell = 32},
    [BLAST_BIG_BOMB] = {.radius = 2, .wind_up_ms = 230, .ms_per_cell = 45},
    [BLAST_PRISM_LINES] = {.wind_up_ms = 10, .ms_per_cell = 12, .hold_ms = TURNED_MS},
    [BLAST_PRISM_BOMBS] = {.wind_up_ms = 10, .ms_per_cell = 12, .hold_ms = TURNED_MS},
    [BLAST_BOARD] = {.radius = BOARD_SIDE_MAX, .wind_up_ms = 330, .ms_per_cell = 42},
    [BLAST_FEVER] = {.wind_up_ms = MATCH_MS, .ms_per_cell = 35},
};

static CellFate *fate_of(ClearingPlan *plan, Cell cell) {
    return &plan->cells[cell.row][cell.column];
}

static Mask around(Cell centre, int32_t rows, int32_t columns) {
    return mask_and(mask_box((Cell){centre.row - rows, centre.column - columns},
                             (Cell){centre.row + rows, centre.column + columns}),
                    mask_box((Cell){0, 0}, (Cell){BOARD_SIDE_MAX - 1, BOARD_SIDE_MAX - 1}));
}

static Mask every_cell(void) {
    return around((Cell){0, 0}, BOARD_SIDE_MAX, BOARD_SIDE_MAX);
}

static Vec step_between(Cell from, Cell to) {
    return (Vec){(float)(to.column - from.column), (float)(to.row - from.row)};
}

BlastShape plan_shape(const ClearingPlan *plan, const BoardEvent *blast) {
    BlastShape shape = shapes[blast->blast];
    shape.wind_up_ms = mask_has(plan->turned, blast->cell) ? TURNED_MS : shape.wind_up_ms;
    shape.wind_up_ms *= plan->squeeze;
    shape.ms_per_cell *= plan->squeeze;
    shape.hold_ms *= plan->squeeze;
    return shape;
}

// The sim lists a removed gem after the match or blast that removes it.
static void note_gems(ClearingPlan *plan, const BoardEvents *events) {
    static const Special specials[BLAST_COUNT] = {
        [BLAST_ROW] = SPECIAL_ROW, [BLAST_COLUMN] = SPECIAL_COLUMN, [BLAST_BOMB] = SPECIAL_BOMB};
    bool turning = false;
    for (const BoardEvent *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == BOARD_EVENT_BLAST) {
            const Mask cell = mask_of(event->cell);
            turning = event->blast == BLAST_PRISM_LINES || event->blast == BLAST_PRISM_BOMBS;
            if (mask_has(mask_without(plan->turned, plan->fused), event->cell)) {
                fate_of(plan, event->cell)->struck_gem.special = (uint8_t)specials[event->blast];
            }
            plan->fused = event->blast == BLAST_FEVER ? plan->fused : mask_or(plan->fused, cell);
        } else if (event->kind == BOARD_EVENT_REMOVED) {
            const Mask cell = mask_of(event->cell);
            CellFate *fate = fate_of(plan, event->cell);
            fate->gem = fate->struck_gem = event->gem;
            fate->source = event->other;
            plan->removed = mask_or(plan->removed, cell);
            if (event->removal == REMOVAL_BLASTED) {
                plan->blasted = mask_or(plan->blasted, cell);
                const bool turns = turning && event->gem.special != SPECIAL_PRISM;
                plan->turned = turns ? mask_or(plan->turned, cell) : plan->turned;
            } else {
                const bool merges = event->removal == REMOVAL_MERGED;
                plan->merged = merges ? mask_or(plan->merged, cell) : plan->merged;
                fate->struck_ms = 0;
                fate->broken_ms = merges ? MERGE_MS : MATCH_MS;
            }
        }
    }
    plan->merged = mask_without(plan->merged, plan->fused);
}

// True if it gets to a cell sooner than anything had.
static bool send_out(ClearingPlan *plan, const BoardEvent *blast) {
    const BlastShape shape = plan_shape(plan, blast);
    const Cell centre = blast->cell;
    const Mask across = shape.rows ? around(centre, shape.rows / 2, BOARD_SIDE_MAX) : (Mask){0};
    const Mask down = shape.columns ? around(centre, BOARD_SIDE_MAX, shape.columns / 2) : (Mask){0};
    Mask left = mask_or(around(centre, shape.radius, shape.radius), mask_or(across, down));
    for (int32_t i = 1; i <= blast->count; i++) {
        left = mask_or(left, mask_of(blast[i].cell));
    }

    CellFate *own = fate_of(plan, centre);
    own->struck_ms = own->struck_ms < NEVER_MS ? own->struck_ms : 0; // the player set it off
    const float impact_ms = own->struck_ms + shape.wind_up_ms;
    own->broken_ms = blast->blast == BLAST_FEVER ? own->broken_ms : impact_ms + shape.hold_ms;
    bool sooner = false;
    for (Cell cell; mask_take(&left, &cell);) {
        const Vec step = step_between(centre, cell);
        const float cells = shape.rows || shape.columns ? fmaxf(fabsf(step.x), fabsf(step.y))
                                                        : hypotf(step.x, step.y);
        const float ms = impact_ms + cells * shape.ms_per_cell;
        CellFate *fate = fate_of(plan, cell);
        if (ms < fate->struck_ms) {
            fate->struck_ms = ms;
            fate->source = centre;
            sooner = true;
        }
        if (!mask_has(plan->fused, cell)) {
            fate->broken_ms = fminf(fate->broken_ms, ms + shape.hold_ms);
        }
    }
    return sooner;
}

// A blast that the sim lists late may be the first to reach a special, so this goes round again.
static void time_blasts(ClearingPlan *plan, const BoardEvents *events) {
    const BoardEvent *end = events->items + events->count;
    for (bool sooner = true; sooner;) {
        sooner = false;
        for (const BoardEvent *event = events->items; event < end; event++) {
            sooner |= event->kind == BOARD_EVENT_BLAST && send_out(plan, event);
        }
    }
}

// Terrain that no blast reaches was hit by a match.
static void time_terrain(ClearingPlan *plan, const BoardEvents *events) {
    Terrain *worn = &plan->worn;
    for (const BoardEvent *event = events->items; event < events->items + events->count; event++) {
        Mask *layer = event->kind == BOARD_EVENT_ICE_HIT     ? &worn->ice[event->count]
                      : event->kind == BOARD_EVENT_CRATE_HIT ? &worn->crates[event->count]
                      : event->kind == BOARD_EVENT_UNCHAINED ? &worn->chains
                                                             : NULL;
        if (layer) {
            CellFate *fate = fate_of(plan, event->cell);
            fate->broken_ms = fate->broken_ms < NEVER_MS ? fate->broken_ms : MATCH_MS;
            *layer = mask_or(*layer, mask_of(event->cell));
            worn->cells = mask_or(worn->cells, mask_of(event->cell));
        }
    }
}

static void fit(ClearingPlan *plan, Mask broken, float limit_ms) {
    for (Cell cell; mask_take(&broken, &cell);) {
        plan->last_ms = fmaxf(plan->last_ms, fate_of(plan, cell)->broken_ms);
    }
    plan->squeeze = plan->last_ms > limit_ms ? limit_ms / plan->last_ms : 1;
    plan->last_ms *= plan->squeeze;
    Mask left = every_cell();
    for (Cell cell; mask_take(&left, &cell);) {
        fate_of(plan, cell)->struck_ms *= plan->squeeze;
        fate_of(plan, cell)->broken_ms *= plan->squeeze;
    }
}

// Each gem that breaks pushes those near it away.
static void push_neighbours(ClearingPlan *plan) {
    Mask broken = mask_without(plan->removed, plan->merged);
    for (Cell from; mask_take(&broken, &from);) {
        const bool hard = mask_has(plan->blasted, from);
        Mask near = mask_without(around(from, 1 + hard, 1 + hard), plan->removed);
        for (Cell cell; mask_take(&near, &cell);) {
            const Vec step = step_between(from, cell);
            const float force = (hard ? 0.07f : 0.035f) / powf(hypotf(step.x, step.y), 3);
            CellFate *fate = fate_of(plan, cell);
            fate->push = vec_add(fate->push, (Vec){force * step.x, force * step.y});
            fate->pushed_ms = fminf(fate->pushed_ms, fate_of(plan, from)->broken_ms);
        }
    }
}

void clearing_plan(ClearingPlan *plan, const BoardEvents *events, float limit_ms) {
    *plan = (ClearingPlan){.squeeze = 1};
    Mask left = every_cell();
    for (Cell cell; mask_take(&left, &cell);) {
        *fate_of(plan, cell) = (CellFate){NEVER_MS, NEVER_MS, .pushed_ms = NEVER_MS};
    }
    note_gems(plan, events);
    time_blasts(plan, events);
    time_terrain(plan, events);
    fit(plan, mask_or(plan->removed, plan->worn.cells), limit_ms);
    push_neighbours(plan);
}
