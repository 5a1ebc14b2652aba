#include "sim/runes/tablet.h"

#include "sim/runes/kit.h"
#include "sim/sim.h"

#include <inttypes.h>
#include <stdio.h>

bool rune_check_affects(const RuneCheck *check, int32_t id) {
    for (int32_t i = 0; i < check->affected_count; i++) {
        if (check->affected[i] == id) {
            return true;
        }
    }
    return false;
}

static void add_affected(RuneCheck *check, int32_t id) {
    int32_t at = check->affected_count++;
    for (; at > 0 && check->affected[at - 1] > id; at--) {
        check->affected[at] = check->affected[at - 1];
    }
    check->affected[at] = id;
}

// Further out than this a rune misses the grid just the same, and sums could overflow.
static int32_t within_reach(int32_t place) {
    return clamp_i32(place, -SHAPE_SIDE_MAX, SHAPE_SIDE_MAX);
}

RuneCheck rune_grid_check(const RuneGrid *grid, const RuneRow *rune, Cell corner, int32_t turns) {
    const Shape shape = shape_turned(&rune->shape, turns);
    const ShapeCells cells = shape_cells(&shape);
    RuneCheck check = {0};
    bool outside = false;
    for (int32_t i = 0; i < cells.count; i++) {
        const Cell cell = {within_reach(corner.row) + cells.items[i].row,
                           within_reach(corner.column) + cells.items[i].column};
        const int32_t other = rune_grid_at(grid, cell);
        if (shape_has(&grid->outline, cell)) {
            shape_add(&check.covered, cell);
        } else {
            outside = true;
        }
        if (other != 0 && other != rune->head.id && !rune_check_affects(&check, other)) {
            add_affected(&check, other);
        }
    }
    check.answer = outside ? RUNE_OUTSIDE : check.affected_count > 0 ? RUNE_REPLACE : RUNE_VALID;
    return check;
}

static void rune_grid_fill(RuneGrid *grid, const Shape *cells, int32_t id) {
    const ShapeCells filled = shape_cells(cells);
    for (int32_t i = 0; i < filled.count; i++) {
        grid->ids[filled.items[i].row][filled.items[i].column] = id;
    }
}

int32_t rune_grid_at(const RuneGrid *grid, Cell cell) {
    return shape_has(&grid->outline, cell) ? grid->ids[cell.row][cell.column] : 0;
}

// As the path `runes.grid` shows it.
static void rune_grid_print(const RuneGrid *grid, char text[RUNE_GRID_TEXT_CAPACITY]) {
    const Shape *outline = &grid->outline;
    size_t used = 0;
    for (Cell cell = {0, 0}; cell.row < outline->rows; cell.row++) {
        for (cell.column = 0; cell.column < outline->columns; cell.column++) {
            const char *joint = cell.column > 0 ? "," : cell.row > 0 ? "/" : "";
            const size_t room = RUNE_GRID_TEXT_CAPACITY - used;
            used += (size_t)(shape_has(outline, cell) ? snprintf(text + used, room, "%s%" PRId32,
                                                                 joint, rune_grid_at(grid, cell))
                                                      : snprintf(text + used, room, "%s-", joint));
        }
    }
}

enum { GIFT_COUNT = 4 };

// A sim may be without tables where nothing that it plays needs them.
static RuneTable table_of(const Sim *sim) {
    return sim->tables ? sim->tables->runes : (RuneTable){0};
}

const ShelfRune *runes_find(const RuneBoard *runes, int32_t id) {
    for (int32_t i = 0; i < runes->shelf_count; i++) {
        if (runes->shelf[i].place.id == id) {
            return &runes->shelf[i];
        }
    }
    return NULL;
}

Command runes_command(CommandKind kind, int32_t id, Cell corner, int32_t turns) {
    return (Command){.kind = kind, .numbers = {id, turns}, .cells = {corner}};
}

typedef struct RuneIds {
    int32_t items[SHAPE_CELL_MAX];
    int32_t count;
} RuneIds;

static void note_id(RuneIds *ids, int32_t id) {
    for (int32_t i = 0; i < ids->count && id != 0; i++) {
        id = ids->items[i] == id ? 0 : id;
    }
    if (id != 0) {
        ids->items[ids->count++] = id;
    }
}

// What a rune on the grid gives, with all that shares a side with it.
static int64_t amount_of(const RuneBoard *runes, const RuneGrid *grid, const RuneRow *rune) {
    static const Cell sides[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    const ShapeCells cells = shape_cells(&grid->outline);
    RuneIds touched = {{rune->head.id}, 1};
    for (const Cell *cell = cells.items; cell < cells.items + cells.count; cell++) {
        for (int32_t i = 0; i < COUNT_OF(sides) && rune_grid_at(grid, *cell) == rune->head.id;
             i++) {
            note_id(&touched, rune_grid_at(grid, (Cell){cell->row + sides[i].row,
                                                        cell->column + sides[i].column}));
        }
    }
    int64_t percent = 100;
    for (int32_t i = 1; i < touched.count && rune->effect != RUNE_AMPLIFY; i++) {
        const RuneRow *other = runes_find(runes, touched.items[i])->row;
        percent += other->effect == RUNE_AMPLIFY ? other->amount / MILLI : 0;
    }
    return (rune->amount + (int64_t)rune->per_touch * (touched.count - 1)) * percent / 100;
}

static RuneTotals totals_of(const RuneBoard *runes, const RuneGrid *grid) {
    enum { TOTAL_MAX = 1500000 * MILLI }; // leaves room in 32 bits for what is added to it
    const ShapeCells cells = shape_cells(&grid->outline);
    RuneIds laid = {.count = 0};
    for (int32_t i = 0; i < cells.count; i++) {
        note_id(&laid, rune_grid_at(grid, cells.items[i]));
    }
    RuneTotals totals = {0};
    for (int32_t i = 0; i < laid.count; i++) {
        const RuneRow *rune = runes_find(runes, laid.items[i])->row;
        const int64_t total = totals.amounts[rune->effect] + amount_of(runes, grid, rune);
        totals.amounts[rune->effect] = total < TOTAL_MAX ? (int32_t)total : TOTAL_MAX;
    }
    return totals;
}

static void lift_off(RuneGrid *grid, int32_t id) {
    const ShapeCells cells = shape_cells(&grid->outline);
    for (int32_t i = 0; i < cells.count; i++) {
        int32_t *cell = &grid->ids[cells.items[i].row][cells.items[i].column];
        *cell = *cell == id ? 0 : *cell;
    }
}

RuneTotals runes_totals_without(const RuneBoard *runes, int32_t id) {
    RuneGrid grid = runes->grid;
    lift_off(&grid, id);
    return totals_of(runes, &grid);
}

// False if it is off the grid, or on a rune laid before it.
static bool lay(RuneBoard *runes, const RuneRow *row, const OwnedRune *rune) {
    const RuneCheck check = rune_grid_check(&runes->grid, row, rune->cell, rune->turns);
    if (check.answer != RUNE_VALID) {
        return false;
    }
    rune_grid_fill(&runes->grid, &check.covered, rune->id);
    runes->placed_count++;
    return true;
}

static uint64_t digest_rune(uint64_t digest, const OwnedRune *rune) {
    const int64_t values[] = {rune->id, rune->placed, rune->cell.row, rune->cell.column,
                              rune->turns};
    return digest_add_all(digest, values, COUNT_OF(values));
}

// Works the board out from the kit. Whatever cannot lie where the kit says is in the inventory.
static void settle(Sim *sim) {
    RuneBoard *runes = &sim->runes;
    RuneKit *kit = &sim->progress.runes;
    const RuneTable table = table_of(sim);
    runes->grid = (RuneGrid){0};
    shape_read(settings_text(&sim->settings, SETTING_RUNE_GRID), &runes->grid.outline);
    runes->shelf_count = runes->placed_count = 0;
    runes->kit_digest = 0;
    runes->hovering = false;
    for (OwnedRune *rune = kit->owned; rune < kit->owned + kit->count; rune++) {
        const RuneRow *row = rune_table_find(&table, rune->id);
        const bool misfit = rune->placed && !(row && lay(runes, row, rune));
        const OwnedRune shown = misfit ? (OwnedRune){.id = rune->id} : *rune;
        if (misfit && !sim_has_rule(sim, RULE_LASTING_RUNES)) {
            *rune = shown;
            sim->progress_changed = true;
        }
        if (row) {
            runes->shelf[runes->shelf_count++] = (ShelfRune){row, shown};
        }
        runes->kit_digest = digest_rune(runes->kit_digest, rune);
    }
    runes->totals = totals_of(runes, &runes->grid);
    rune_grid_print(&runes->grid, runes->grid_text);
}

static void own_first_rows(Sim *sim, int32_t count) {
    const RuneTable table = table_of(sim);
    for (int32_t i = 0; i < min_i32(count, table.count); i++) {
        rune_kit_add(&sim->progress.runes, (OwnedRune){.id = table.rows[i].head.id});
    }
    settle(sim);
}

void runes_start(Sim *sim, bool own_all) {
    own_first_rows(sim, own_all ? RUNE_LIMIT : 0);
}

void runes_enter(Sim *sim) {
    RuneBoard *runes = &sim->runes;
    runes->hovering = false;
    runes->gifted = sim->progress.rune_gift_due && table_of(sim).count > 0;
    if (runes->gifted) {
        own_first_rows(sim, GIFT_COUNT);
        sim->progress.rune_gift_due = false;
        sim->progress_changed = true;
    }
}

void runes_refit(Sim *sim) {
    rune_journal_forget(&sim->runes.journal);
    settle(sim);
}

static RuneTotals totals_after(const RuneBoard *runes, const ShelfRune *rune,
                               const RuneCheck *check) {
    if (check->answer == RUNE_OUTSIDE) {
        RuneTotals totals = runes->totals;
        totals.amounts[rune->row->effect] += rune->place.placed ? 0 : rune->row->amount;
        return totals;
    }
    RuneGrid grid = runes->grid;
    lift_off(&grid, rune->place.id);
    for (int32_t i = 0; i < check->affected_count; i++) {
        lift_off(&grid, check->affected[i]);
    }
    rune_grid_fill(&grid, &check->covered, rune->place.id);
    return totals_of(runes, &grid);
}

// What both `hover` and `place` ask. False if the rune is not the player's to place.
static bool ask(const RuneBoard *runes, const Command *command, RuneHover *asked) {
    const ShelfRune *rune = runes_find(runes, command->numbers[0]);
    if (!rune) {
        return false;
    }
    asked->id = rune->place.id;
    asked->corner = command->cells[0];
    asked->turns = turns_wrapped(command->numbers[1]);
    asked->check = rune_grid_check(&runes->grid, rune->row, asked->corner, asked->turns);
    asked->totals = totals_after(runes, rune, &asked->check);
    return true;
}

void runes_hover(Sim *sim, const Command *command) {
    sim->runes.hovering |= ask(&sim->runes, command, &sim->runes.hover);
}

static void change(Sim *sim, const OwnedRune *moved, int32_t count, RuneEvent event) {
    sim->runes.hovering = false;
    if (rune_journal_change(&sim->runes.journal, &sim->progress.runes, moved, count)) {
        sim->progress_changed = true;
        sim->runes.event = event;
        settle(sim);
    }
}

void runes_place(Sim *sim, const Command *command) {
    RuneBoard *runes = &sim->runes;
    RuneHover asked;
    if (!ask(runes, command, &asked)) {
        return;
    }
    if (asked.check.answer == RUNE_OUTSIDE) {
        runes->hovering = false;
        runes->event = RUNE_EVENT_REFUSED;
        return;
    }
    OwnedRune moved[SHAPE_CELL_MAX + 1] = {{asked.id, true, asked.corner, asked.turns}};
    for (int32_t i = 0; i < asked.check.affected_count; i++) {
        moved[i + 1].id = asked.check.affected[i];
    }
    runes->event_id = asked.id;
    change(sim, moved, asked.check.affected_count + 1, RUNE_EVENT_PLACED);
}

void runes_remove(Sim *sim, const Command *command) {
    if (runes_find(&sim->runes, command->numbers[0])) {
        change(sim, &(OwnedRune){.id = command->numbers[0]}, 1, RUNE_EVENT_REMOVED);
    }
}

void runes_clear(Sim *sim, const Command *command) {
    (void)command;
    const RuneBoard *runes = &sim->runes;
    OwnedRune moved[RUNE_LIMIT];
    int32_t count = 0;
    for (int32_t i = 0; i < runes->shelf_count; i++) {
        if (runes->shelf[i].place.placed) {
            moved[count++] = (OwnedRune){.id = runes->shelf[i].place.id};
        }
    }
    change(sim, moved, count, RUNE_EVENT_REMOVED);
}

void runes_undo(Sim *sim, const Command *command) {
    (void)command;
    if (rune_journal_undo(&sim->runes.journal, &sim->progress.runes)) {
        sim->progress_changed = true;
        sim->runes.event = RUNE_EVENT_UNDONE;
        settle(sim);
    }
}

void runes_forget_events(RuneBoard *runes) {
    runes->event = RUNE_EVENT_NONE;
}

HeroBonuses runes_bonuses(const Sim *sim) {
    return rune_totals_bonuses(&sim->runes.totals);
}

int32_t runes_award(Sim *sim) {
    const RuneTable table = table_of(sim);
    // The gift's runes are not drawn while it is due, or it would turn out smaller.
    const int32_t first = sim->progress.rune_gift_due ? GIFT_COUNT : 0;
    int32_t lacking[RUNE_LIMIT];
    int32_t count = 0;
    for (int32_t i = first; i < table.count; i++) {
        if (!rune_kit_find(&sim->progress.runes, table.rows[i].head.id)) {
            lacking[count++] = table.rows[i].head.id;
        }
    }
    Random random = random_seeded(sim->round_seed, RANDOM_RUNES);
    RunePrize prize = {.won_in = sim->openings};
    const int32_t offers = sim_has_rule(sim, RULE_RUNE_CHOICE) ? RUNE_OFFER_CAPACITY : 1;
    while (prize.offer_count < offers && count > 0) {
        int32_t *drawn = &lacking[random_below(&random, count)];
        prize.offers[prize.offer_count++] = *drawn;
        *drawn = lacking[--count];
    }
    prize.id = prize.offers[0];
    if (prize.id == 0 || !rune_kit_add(&sim->progress.runes, (OwnedRune){.id = prize.id})) {
        return 0;
    }
    sim->runes.prize = prize;
    sim->progress_changed = true;
    settle(sim);
    return prize.id;
}

void runes_choose(Sim *sim, const Command *command) {
    RunePrize *prize = &sim->runes.prize;
    const int32_t id = command->numbers[0];
    for (int32_t i = 0; i < prize->offer_count && prize->won_in == sim->openings; i++) {
        if (prize->offers[i] == id) {
            rune_kit_drop(&sim->progress.runes, prize->id);
            rune_kit_add(&sim->progress.runes, (OwnedRune){.id = id});
            prize->id = id;
            prize->chosen = true;
            sim->progress_changed = true;
            settle(sim);
        }
    }
}

int32_t runes_unused(const RuneBoard *runes) {
    const ShapeCells cells = shape_cells(&runes->grid.outline);
    int32_t unused = 0;
    for (const ShelfRune *rune = runes->shelf; rune < runes->shelf + runes->shelf_count; rune++) {
        bool fits = false;
        for (int32_t i = 0; i < cells.count * QUARTER_TURNS && !rune->place.placed && !fits; i++) {
            // Its first cell is tried on each of the grid's.
            const Shape turned = shape_turned(&rune->row->shape, i % QUARTER_TURNS);
            const Cell first = shape_cells(&turned).items[0];
            const Cell at = cells.items[i / QUARTER_TURNS];
            const Cell corner = {at.row - first.row, at.column - first.column};
            fits = rune_grid_at(&runes->grid, at) == 0 &&
                   rune_grid_check(&runes->grid, rune->row, corner, i % QUARTER_TURNS).answer ==
                       RUNE_VALID;
        }
        unused += fits;
    }
    return unused;
}

void runes_visit(const Sim *sim, Visitor *visitor) {
    static const char *const answers[] = {"", "valid", "replace", "outside"};
    const RuneBoard *runes = &sim->runes;
    const RuneCheck *check = &runes->hover.check;
    int32_t inventory[RUNE_LIMIT];
    int32_t count = 0;
    for (int32_t i = 0; i < runes->shelf_count; i++) {
        if (!runes->shelf[i].place.placed) {
            inventory[count++] = runes->shelf[i].place.id;
        }
    }
    visitor->group = "runes";
    visit_text(visitor, "grid", runes->grid_text);
    visit_text(visitor, "preview", answers[check->answer]);
    visit_ids(visitor, "affected", check->affected, check->affected_count);
    visit_ids(visitor, "inventory", inventory, count);
    visit_integer(visitor, "undos", runes->journal.changes);
    visit_bits(visitor, "kit", runes->kit_digest);
    rune_totals_visit(&runes->totals, visitor);
}
