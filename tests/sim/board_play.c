#include "board_play.h"

#include "support/support.h"

void play_def(SimDef *def, ModeId mode, uint64_t seed, const char *cells, const char *refill) {
    static const Tables no_tables;
    sim_def_reset(def);
    def->mode = mode;
    def->seed = seed;
    def->tables = &no_tables;
    if (cells) {
        assert_null(gem_grid_from_text(cells, &def->opening.board));
    }
    for (; refill && *refill; refill++) {
        def->opening.refill[def->opening.refill_count++] = (uint8_t)(*refill - 'a');
    }
}

Sim *play_create(const SimDef *def) {
    Sim *sim = sim_create(def);
    assert_non_null(sim);
    return sim;
}

Sim *play_begin(ModeId mode, uint64_t seed, const char *cells, const char *refill) {
    SimDef def;
    play_def(&def, mode, seed, cells, refill);
    return play_create(&def);
}

void play_command(Sim *sim, CommandKind kind) {
    sim_apply(sim, &(Command){.kind = kind});
}

void play_swap(Sim *sim, Swap swap) {
    sim_apply(sim, &(Command){.kind = COMMAND_SWAP, .cells = {swap.first, swap.second}});
}

void play_ticks(Sim *sim, Tick ticks) {
    for (Tick i = 0; i < ticks; i++) {
        sim_step(sim);
    }
}

void play_until_refresh(Sim *sim) {
    assert_false(board_is_at_rest(&sim->round.board));
    for (const int32_t before = sim->round.board.refreshes; sim->round.board.refreshes == before;) {
        sim_step(sim);
    }
}

void play_until_rest(Sim *sim) {
    while (!board_is_at_rest(&sim->round.board)) {
        sim_step(sim);
    }
}

void play_hint(Sim *sim) {
    Swap swap;
    assert_true(round_best_hint(sim).found);
    swap = round_best_hint(sim).swap;
    play_swap(sim, swap);
    play_until_rest(sim);
}

void play_bot(Sim *sim, BoardBot *bot, Random *random) {
    CommandList commands;
    commands.count = 0;
    Bot player = {.random = *random, .board = *bot};
    bot_swap(&player, sim, &commands);
    *random = player.random;
    *bot = player.board;
    for (int32_t i = 0; i < commands.count; i++) {
        sim_apply(sim, &commands.items[i]);
        assert_int_equal(play_count_events(sim, BOARD_EVENT_SWAP), 1);
    }
}

Swap play_random_swap(Random *random, const Board *board) {
    static const Cell ways[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {0, 0}, {1, 1}, {0, 2}};
    Cell first;
    first.row = random_below(random, board->match.rows);
    first.column = random_below(random, board->match.columns);
    const int32_t choices = random_below(random, 8) ? 4 : COUNT_OF(ways);
    const Cell way = ways[random_below(random, choices)];
    return (Swap){first, {first.row + way.row, first.column + way.column}};
}

int32_t play_count_events(const Sim *sim, BoardEventKind kind) {
    int32_t count = 0;
    for (int32_t i = 0; i < sim->round.events.count; i++) {
        count += sim->round.events.items[i].kind == kind;
    }
    return count;
}

const BoardEvent *play_event(const Sim *sim, BoardEventKind kind) {
    assert_true(play_count_events(sim, kind) > 0);
    const BoardEvent *event = sim->round.events.items;
    while (event->kind != kind) {
        event++;
    }
    return event;
}

void assert_same_grid(const GemGrid *grid, const GemGrid *wanted) {
    char texts[2][GRID_TEXT_CAPACITY];
    gem_grid_to_text(grid, texts[0]);
    gem_grid_to_text(wanted, texts[1]);
    assert_string_equal(texts[0], texts[1]);
}

void assert_cell(Cell cell, int32_t row, int32_t column) {
    assert_int_equal(cell.row, row);
    assert_int_equal(cell.column, column);
}
