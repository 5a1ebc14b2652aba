// A scenario that a test goes on with by hand, and what its mode shows, as text.
#pragma once

#include "app/run/runner.h"

#include <stdio.h>

#define WINDOWS "table windows Tid,ActionAnimationTid,WindowType,StartTime,EndTime,Payload\n"
#define RUNES "own all\ntable runes Id,Name,Shape,Effect,Amount,PerTouch\n"
// A ladder of one, with the cells from `Health` on.
#define MONSTER(cells)                                                                   \
    "table monsters "                                                                    \
    "Tid,Name,Look,MovesetKey,Health,Speed,Power,RestMin,RestMax,Inputs,Phase2,Phase3\n" \
    "table monsters 9,Dummy,dummy,Dummy,100,0,100,0,0,Attack\ntable monsters "           \
    "1,Post,goblin,Goblin," cells "\n"

// A replay without its first and last lines, played on the frozen tables. It lasts until the next.
#define SCENE(...) (fprintf(scene_begin(), __VA_ARGS__), scene_play())
FILE *scene_begin(void);
Sim *scene_play(void);
// A group's teardown.
int scene_close(void **state);

void scene_observe(Observer *observer);
void scene_apply(Command command);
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
