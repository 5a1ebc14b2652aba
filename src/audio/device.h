// One stream to the default sound device, and what its thread mixes.
#pragma once

#include "audio/music.h"
#include "audio/voices.h"

// Starts zeroed, and must not move while it is open.
typedef struct Device {
    SDL_AudioDeviceID id; // 0 while it is closed
    Voices *voices;       // either of these may be NULL
    Music *music;
    int32_t buffer_frames;
    SDL_atomic_t buffers_mixed;
    uint64_t opened_ms;
} Device;

bool device_open(Device *device, int32_t buffer_frames, Voices *voices);
// Waits for about three buffers.
void device_close(Device *device);
// NULL stops the music, which then keeps its place.
void device_set_music(Device *device, Music *music);
// One such as ALSA's "null" takes sound as fast as it can be mixed, which would use a whole core.
bool device_runs_away(Device *device);
