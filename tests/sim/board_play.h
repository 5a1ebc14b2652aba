// Setting up and playing rounds, for the tests of the board and its modes.
#pragma once

#include "sim/bot.h"
#include "sim/sim.h"

// `cells` and `refill` are written as in a replay, or NULL.
void play_def(SimDef *def, ModeId mode, uint64_t seed, const char *cells, const char *refill);
// The caller destroys it.
Sim *play_create(const SimDef *def);
Sim *play_begin(ModeId mode, uint64_t seed, const char *cells, const char *refill);

void play_command(Sim *sim, CommandKind kind);
void play_swap(Sim *sim, Swap swap);
void play_ticks(Sim *sim, Tick ticks);
void play_until_refresh(Sim *sim);
void play_until_rest(Sim *sim);
// Makes the swap that the hint gives, and waits for the board to come to rest.
void play_hint(Sim *sim);
// Lets the bot have its say in this tick.
void play_bot(Sim *sim, BoardBot *bot, Random *random);
// Mostly side by side and on the board.
Swap play_random_swap(Random *random, const Board *board);

int32_t play_count_events(const Sim *sim, BoardEventKind kind);
// The first of its kind, which must be there.
const BoardEvent *play_event(const Sim *sim, BoardEventKind kind);
void assert_same_grid(const GemGrid *grid, const GemGrid *wanted);
void assert_cell(Cell cell, int32_t row, int32_t column);
