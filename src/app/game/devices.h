// SDL's events as raw input: the mouse, the keyboard, and gamepads that come and go.
#pragma once

#include "formats/raw_input.h"
#include "gfx/window.h"

enum { PAD_CAPACITY = 8, RAW_LIST_CAPACITY = 2 };

// Starts zeroed.
typedef struct Devices {
    SDL_GameController *pads[PAD_CAPACITY];
    bool pad_held[KEY_COUNT];
    SDL_JoystickID holders[KEY_COUNT]; // the pad that pressed each, and alone can release it
    int64_t awake_until_us;            // the screen saver is held off until then
    bool pad_used;                     // since devices_keep_screen_awake
} Devices;

typedef struct RawList {
    RawInput items[RAW_LIST_CAPACITY];
    int32_t count;
} RawList;

// Looking for gamepads takes a while, so this waits until the first frame is up.
void devices_start_pads(void);
void devices_close(Devices *devices);
// Desktops see only the mouse and the keyboard, and would blank the screen on a gamepad's player.
void devices_keep_screen_awake(Devices *devices, int64_t now_us);
// What the event means, which is often nothing.
RawList devices_translate(Devices *devices, const Canvas *canvas, const SDL_Event *event);
