// A scenario that a test goes on with by hand, and what its mode shows, as text.
#pragma once

#include "sim/sim.h"

#include <stdio.h>

// A replay without its first and last lines, played on the frozen tables. It lasts until the next.
#define SCENE(...) (fprintf(scene_begin(), __VA_ARGS__), scene_play())
FILE *scene_begin(void);
Sim *scene_play(void);
// A group's teardown.
int scene_close(void **state);

void scene_do(CommandKind kind, int32_t number);
void scene_press(const char *input);
void scene_swap(Swap swap);
void scene_wait(Tick ticks);
void scene_wait_for_result(void);
// By a blow that the other does not survive, and on to the result.
void scene_end_duel(Side winner);

// Each part that is not zero, as "name=value", with a phrase's blanks left open.
const char *scene_hud(void);
const char *scene_result(void);
