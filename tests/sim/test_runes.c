// The rune board against a model that knows only a picture of the grid.
#include "support/support.h"

#include "sim/runes/kit.h"
#include "sim/sim.h"

#include <stdlib.h>

enum { SIDE = SHAPE_SIDE_MAX, NO_CELL = -1, ROW_COUNT = 12, DRAWN_SIDE = 4 };

typedef struct Picture {
    int32_t cells[SIDE][SIDE];
} Picture;

typedef struct Fixture {
    RuneRow rows[ROW_COUNT];
    Tables tables;
    SimDef def;
    Sim *sim;
    Random random;
} Fixture;

static Shape shape_of(const char *text) {
    Shape shape;
    assert_null(shape_read(text, &shape));
    return shape_trimmed(&shape);
}

// Runes 1 to 12, each a domino worth its id in health.
static int set_up(void **state) {
    Fixture *fixture = *state = calloc(1, sizeof *fixture);
    for (int32_t i = 0; i < ROW_COUNT; i++) {
        fixture->rows[i] = (RuneRow){.head.id = i + 1,
                                     .shape = shape_of("xx"),
                                     .effect = RUNE_HEALTH,
                                     .amount = (i + 1) * MILLI};
    }
    fixture->tables.runes = (RuneTable){fixture->rows, ROW_COUNT};
    sim_def_reset(&fixture->def);
    fixture->def.mode = MODE_RUNES;
    fixture->def.tables = &fixture->tables;
    settings_put(&fixture->def.settings, SETTING_RUNE_GRID, 0, "xxx/xxx");
    return 0;
}

static int tear_down(void **state) {
    Fixture *fixture = *state;
    sim_destroy(fixture->sim);
    free(fixture);
    return 0;
}

static Sim *start(Fixture *fixture) {
    sim_destroy(fixture->sim);
    fixture->sim = sim_create(&fixture->def);
    assert_non_null(fixture->sim);
    return fixture->sim;
}

static void place(Sim *sim, int32_t id, int32_t row, int32_t column) {
    const Command command = runes_command(COMMAND_RUNE_PLACE, id, (Cell){row, column}, 0);
    sim_apply(sim, &command);
}

static void open_screen(Sim *sim, ModeId screen) {
    sim_apply(sim, &(Command){.kind = COMMAND_OPEN, .numbers = {(int32_t)screen}});
}

static Shape random_shape(Random *random, int32_t side, int32_t percent) {
    const int32_t rows = random_between(random, 1, side);
    const int32_t columns = random_between(random, 1, side);
    Shape shape = {0};
    shape_add(&shape, (Cell){rows - 1, columns - 1});
    for (int32_t i = 0; i < rows * columns; i++) {
        if (random_below(random, 100) < percent) {
            shape_add(&shape, (Cell){i / columns, i % columns});
        }
    }
    return shape;
}

// Turns each cell about the origin, and then slides the lot until its box is on `corner`.
static ShapeCells model_cells(const Shape *shape, Cell corner, int32_t turns) {
    ShapeCells cells = shape_cells(shape);
    Cell min = {INT32_MAX, INT32_MAX};
    for (Cell *cell = cells.items; cell < cells.items + cells.count; cell++) {
        for (int32_t i = 0; i < turns + 8; i++) {
            *cell = (Cell){cell->column, -cell->row};
        }
        min = (Cell){min_i32(min.row, cell->row), min_i32(min.column, cell->column)};
    }
    for (Cell *cell = cells.items; cell < cells.items + cells.count; cell++) {
        cell->row += corner.row - min.row;
        cell->column += corner.column - min.column;
    }
    return cells;
}

static Picture picture_of(const Sim *sim) {
    const RuneGrid *grid = &sim->runes.grid;
    Picture picture;
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        const Cell cell = {i / SIDE, i % SIDE};
        picture.cells[cell.row][cell.column] =
            shape_has(&grid->outline, cell) ? rune_grid_at(grid, cell) : NO_CELL;
    }
    return picture;
}

static int32_t picture_at(const Picture *picture, Cell cell) {
    const bool within = cell.row >= 0 && cell.row < SIDE && cell.column >= 0 && cell.column < SIDE;
    return within ? picture->cells[cell.row][cell.column] : NO_CELL;
}

// Gives how many cells it had.
static int32_t picture_erase(Picture *picture, int32_t id) {
    int32_t count = 0;
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        if (picture->cells[i / SIDE][i % SIDE] == id) {
            picture->cells[i / SIDE][i % SIDE] = 0;
            count++;
        }
    }
    return count;
}

static void assert_shows(const Sim *sim, const Picture *expected) {
    const Picture shown = picture_of(sim);
    assert_memory_equal(&shown, expected, sizeof shown);
}

static void assert_each_is_in_one_place(const Fixture *fixture) {
    const Sim *sim = fixture->sim;
    Picture picture = picture_of(sim);
    int32_t health = 0;
    assert_int_equal(sim->runes.shelf_count, ROW_COUNT);
    for (const RuneRow *row = fixture->rows; row < fixture->rows + ROW_COUNT; row++) {
        const OwnedRune *rune = rune_kit_find(&sim->progress.runes, row->head.id);
        const ShapeCells cells = model_cells(&row->shape, rune->cell, rune->turns);
        for (int32_t i = 0; rune->placed && i < cells.count; i++) {
            assert_int_equal(picture_at(&picture, cells.items[i]), rune->id);
        }
        assert_int_equal(picture_erase(&picture, rune->id), rune->placed ? cells.count : 0);
        health += rune->placed ? row->amount : 0;
    }
    assert_int_equal(runes_bonuses(sim).health, health);
}

static void assert_preview(const RuneCheck *check, const Picture *picture, const ShapeCells *cells,
                           int32_t id) {
    int32_t on_grid = 0;
    bool overlapped[ROW_COUNT + 1] = {false};
    for (int32_t i = 0; i < cells->count; i++) {
        const int32_t there = picture_at(picture, cells->items[i]);
        on_grid += there != NO_CELL;
        overlapped[max_i32(there, 0)] = there != id;
        assert_int_equal(shape_has(&check->covered, cells->items[i]), there != NO_CELL);
    }
    assert_int_equal(shape_cells(&check->covered).count, on_grid);
    int32_t count = 0;
    for (int32_t other = 1; other <= ROW_COUNT; other++) {
        if (overlapped[other]) {
            assert_int_equal(check->affected[count++], other);
        }
    }
    assert_int_equal(check->affected_count, count);
    assert_int_equal(check->answer, on_grid < cells->count ? RUNE_OUTSIDE
                                    : count > 0            ? RUNE_REPLACE
                                                           : RUNE_VALID);
}

static RuneAnswer hover_and_place(Fixture *fixture, const RuneRow *row) {
    Sim *sim = fixture->sim;
    Cell corner;
    corner.row = random_between(&fixture->random, -1, sim->runes.grid.outline.rows - 1);
    corner.column = random_between(&fixture->random, -1, sim->runes.grid.outline.columns - 1);
    const int32_t turns = random_between(&fixture->random, -8, 8);
    const ShapeCells cells = model_cells(&row->shape, corner, turns);
    Picture expected = picture_of(sim);

    Command command = runes_command(COMMAND_RUNE_HOVER, row->head.id, corner, turns);
    sim_apply(sim, &command);
    const RuneHover hover = sim->runes.hover;
    assert_preview(&hover.check, &expected, &cells, row->head.id);
    assert_shows(sim, &expected);

    const uint64_t hash = sim_hash(sim);
    command.kind = COMMAND_RUNE_PLACE;
    sim_apply(sim, &command);
    if (hover.check.answer == RUNE_OUTSIDE) {
        assert_int_equal(sim_hash(sim), hash);
        assert_false(sim->progress_changed);
    } else {
        picture_erase(&expected, row->head.id);
        for (int32_t i = 0; i < hover.check.affected_count; i++) {
            picture_erase(&expected, hover.check.affected[i]);
        }
        for (int32_t i = 0; i < cells.count; i++) {
            expected.cells[cells.items[i].row][cells.items[i].column] = row->head.id;
        }
        assert_memory_equal(&sim->runes.totals, &hover.totals, sizeof hover.totals);
    }
    assert_shows(sim, &expected);
    return hover.check.answer;
}

static void change_grid(Fixture *fixture) {
    const Shape outline = random_shape(&fixture->random, SIDE, 90);
    const ShapeText drawn = shape_text(&outline);
    sim_apply(fixture->sim,
              &(Command){.kind = COMMAND_SET, .setting = SETTING_RUNE_GRID, .text = drawn.text});
}

static RuneAnswer play_one(Fixture *fixture) {
    Sim *sim = fixture->sim;
    const RuneRow *row = &fixture->rows[random_below(&fixture->random, ROW_COUNT)];
    const int32_t choice = random_below(&fixture->random, 40);
    const int32_t changes = sim->runes.journal.changes;
    Picture before = picture_of(sim);
    if (choice == 0) {
        change_grid(fixture);
        return RUNE_UNASKED;
    }
    if (choice < 6) {
        sim_apply(sim, &(Command){.kind = COMMAND_RUNE_REMOVE, .numbers = {row->head.id}});
        picture_erase(&before, row->head.id);
        assert_shows(sim, &before);
        return RUNE_UNASKED;
    }
    const RuneAnswer answer = hover_and_place(fixture, row);
    if (choice < 14 && sim->runes.journal.changes > changes) {
        sim_apply(sim, &(Command){.kind = COMMAND_RUNE_UNDO});
        assert_shows(sim, &before);
    }
    return answer;
}

static void random_play_agrees_with_the_model(void **state) {
    Fixture *fixture = *state;
    fixture->def.own_all_runes = true;
    int32_t answers[RUNE_OUTSIDE + 1] = {0};
    for (uint64_t seed = 0; seed < 100; seed++) {
        fixture->random = random_seeded(seed, RANDOM_RUNES);
        for (int32_t i = 0; i < ROW_COUNT; i++) {
            const Shape shape = random_shape(&fixture->random, DRAWN_SIDE, 50);
            fixture->rows[i].shape = shape_trimmed(&shape);
        }
        start(fixture);
        change_grid(fixture);
        for (int32_t i = 0; i < 150; i++) {
            answers[play_one(fixture)]++;
            assert_each_is_in_one_place(fixture);
        }
    }
    for (int32_t i = 0; i < COUNT_OF(answers); i++) {
        assert_in_range(answers[i], 500, INT32_MAX);
    }
}

static void a_bad_saved_layout_loses_nothing(void **state) {
    Fixture *fixture = *state;
    fixture->def.progress.runes = (RuneKit){
        {{1, true, {0, 0}, 0}, {2, true, {0, 1}, 0}, {3, true, {1, 2}, 0}, {77, true, {1, 0}, 0}},
        4};
    const Sim *sim = start(fixture);
    assert_string_equal(sim->runes.grid_text, "1,1,0/0,0,0");
    assert_int_equal(sim->runes.shelf_count, 3);
    assert_int_equal(sim->runes.placed_count, 1);
    assert_int_equal(sim->progress.runes.count, 4);
}

static void a_changed_table_loses_nothing(void **state) {
    Fixture *fixture = *state;
    fixture->def.own_all_runes = true;
    Sim *sim = start(fixture);
    place(sim, 1, 0, 1);
    place(sim, ROW_COUNT, 1, 0);
    const Command reload = {.kind = COMMAND_TABLES, .tables = &fixture->tables};

    fixture->tables.runes.count--;
    sim_apply(sim, &reload);
    assert_string_equal(sim->runes.grid_text, "0,1,1/0,0,0");
    assert_null(runes_find(&sim->runes, ROW_COUNT));
    assert_true(sim->progress_changed);

    fixture->tables.runes.count++;
    fixture->rows[0].shape = shape_of("xxx");
    sim_apply(sim, &reload);
    assert_string_equal(sim->runes.grid_text, "0,0,0/0,0,0");
    assert_each_is_in_one_place(fixture);
}

static void the_gift_is_given_once_on_entering(void **state) {
    Fixture *fixture = *state;
    fixture->def.mode = MODE_TITLE;
    fixture->def.progress.rune_gift_due = true;
    Sim *sim = start(fixture);
    assert_int_equal(sim->runes.shelf_count, 0);
    assert_in_range(runes_award(sim), 5, ROW_COUNT);
    open_screen(sim, MODE_RUNES);
    assert_int_equal(sim->runes.shelf_count, 5);
    assert_true(sim->progress_changed);
    assert_false(sim->progress.rune_gift_due);
    open_screen(sim, MODE_RUNES);
    assert_false(sim->progress_changed);
}

static void each_rune_is_awarded_once(void **state) {
    Sim *sim = start(*state);
    uint32_t won = 0;
    for (int32_t i = 0; i < ROW_COUNT; i++) {
        won |= 1U << runes_award(sim);
    }
    assert_int_equal(won, (1U << (ROW_COUNT + 1)) - 2);
    assert_int_equal(sim->runes.shelf_count, ROW_COUNT);
    assert_int_equal(runes_award(sim), 0);
}

static void each_effect_reaches_its_own_bonus(void **state) {
    (void)state;
    RuneTotals totals;
    for (int32_t effect = 0; effect < RUNE_EFFECT_COUNT; effect++) {
        totals.amounts[effect] = (effect + 1) * MILLI;
    }
    const HeroBonuses bonuses = rune_totals_bonuses(&totals);
    const HeroBonuses expected = {.colour_percent = {1, 2, 3, 4, 5, 6, 7},
                                  .damage_percent = 8,
                                  .health = 9000,
                                  .stamina = 10000,
                                  .stamina_regen = 11000,
                                  .invincible_ms = 12000,
                                  .parry_ms = 13000,
                                  .thorns_percent = 20,
                                  .leech_percent = 21,
                                  .revival = 22000};
    assert_memory_equal(&bonuses, &expected, sizeof expected);
}

// Each of these changes moves two runes, so the oldest that is kept must be kept whole.
static void a_full_journal_forgets_whole_changes(void **state) {
    Fixture *fixture = *state;
    fixture->def.own_all_runes = true;
    Sim *sim = start(fixture);
    for (int32_t i = 0; i < RUNE_JOURNAL_CAPACITY; i++) {
        place(sim, 1 + i % 3, 0, 0);
    }
    assert_int_equal(sim->runes.journal.changes, RUNE_JOURNAL_CAPACITY / 2);
    for (int32_t i = 0; i < RUNE_JOURNAL_CAPACITY; i++) {
        sim_apply(sim, &(Command){.kind = COMMAND_RUNE_UNDO});
        assert_int_equal(sim->runes.placed_count, 1);
    }
    assert_string_equal(sim->runes.grid_text, "2,2,0/0,0,0");
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(random_play_agrees_with_the_model),
        TEST(a_bad_saved_layout_loses_nothing),
        TEST(a_changed_table_loses_nothing),
        TEST(the_gift_is_given_once_on_entering),
        TEST(each_rune_is_awarded_once),
        TEST(each_effect_reaches_its_own_bonus),
        TEST(a_full_journal_forgets_whole_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
