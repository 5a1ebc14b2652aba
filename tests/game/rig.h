// The real game on an offscreen canvas, with a clock that the test moves. Its user's folder is
// "user", in the working directory.
#pragma once

#include "app/game/game.h"

typedef struct Rig {
    char words[512];
    char *argv[32];
    Options options;
    Canvas *canvas;
    Game game;
    int64_t now_us;
} Rig;

// For cmocka: begins each test with an empty user's folder.
int rig_set_up(void **state);

// Makes it noon of that day, as in 20240229, until the next test is set up. The clock runs on.
void rig_set_date(int32_t date);

// `arguments` are parted by spaces, and give `def` its assets and size.
Rig *rig_open(const char *arguments, CanvasDef def);
// The same offscreen, with a first frame.
Rig *rig_start(const char *arguments);
// Whether the game would exit with 0; rig_stop asserts that it would.
bool rig_end(Rig *rig);
void rig_stop(Rig *rig);

const Sim *rig_sim(const Rig *rig);
void rig_frame(Rig *rig, int64_t after_us);
// In frames of 50 ms.
void rig_wait(Rig *rig, int32_t ms);
// The scenery is made on a thread, by the real clock, and keeps the loop awake until it has come.
void rig_await_scenery(Rig *rig);
void rig_key(Rig *rig, SDL_Scancode key, bool down);
void rig_tap(Rig *rig, SDL_Scancode key);
// The left one. It takes effect in the next frame.
void rig_button(Point at, bool down);
void rig_drop(Rig *rig, const char *path);
// Drags the hint's swap with the mouse, and waits until the board is at rest.
void rig_play_move(Rig *rig);

int32_t count_files(const char *folder);
