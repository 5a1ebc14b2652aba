// What the sound device is doing.
#pragma once

#include "audio/voices.h"

// SDL gives out the lowest free id from 2, and the device for effects is opened first.
enum { SOUND_DEVICE = 2 };

static inline bool device_is_open(void) {
    return SDL_GetAudioDeviceStatus(SOUND_DEVICE) != SDL_AUDIO_STOPPED;
}

// The size of the longest effect that is sounding, or 0. An Audio starts with its Voices.
static inline uint32_t sounding_bytes(const Audio *audio) {
    const Voices *voices = (const Voices *)audio;
    uint32_t size = 0;
    SDL_LockAudioDevice(SOUND_DEVICE);
    for (const Voice *voice = voices->items; voice < voices->items + VOICE_COUNT; voice++) {
        size = voice->file && voice->file->size > size ? voice->file->size : size;
    }
    SDL_UnlockAudioDevice(SOUND_DEVICE);
    return size;
}
