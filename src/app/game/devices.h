// SDL's events as raw input: the mouse, the keyboard, and gamepads that come and go.
#pragma once

#include "formats/raw_input.h"
#include "gfx/window.h"

enum { PAD_CAPACITY = 8, RAW_LIST_CAPACITY = 2 };

// Starts zeroed.
typedef struct Devices {
    SDL_GameController *pads[PAD_CAPACITY];
    bool pad_held[KEY_COUNT];
} Devices;

typedef struct RawList {
    RawInput items[RAW_LIST_CAPACITY];
    int32_t count;
} RawList;

// Looking for gamepads takes a while, so this waits until the first frame is up.
void devices_start_pads(void);
void devices_close(Devices *devices);
bool devices_have_pad(const Devices *devices);
// What the event means, which is often nothing.
RawList devices_translate(Devices *devices, const Canvas *canvas, const SDL_Event *event);
