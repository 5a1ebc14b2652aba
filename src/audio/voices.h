// The sound effects: each is decoded when it is first wanted, and played by one of a few voices.
// SDL_mixer would do this, but loading its twenty libraries slows every start by a tenth.
#pragma once

#include "audio/audio.h"

#include <SDL.h>

enum { VOICE_COUNT = 16, EFFECT_SECONDS_LIMIT = 30 };

typedef struct SoundFile {
    uint8_t *samples; // as the device takes them; NULL until they are needed
    uint32_t size;
    uint64_t quiet_until_ms;
    bool unusable;
} SoundFile;

typedef struct Voice {
    const SoundFile *file; // NULL while it is free
    uint32_t played;       // bytes
} Voice;

// Starts zeroed, but for its assets.
typedef struct Voices {
    Assets assets;
    SoundFile files[SOUND_FILE_COUNT];
    SDL_atomic_t volume;
    Voice items[VOICE_COUNT]; // changed only with the device locked
} Voices;

// `file` is an index of sound_files.
void voices_play(Voices *voices, SDL_AudioDeviceID device, int32_t file);
void voices_set_volume(Voices *voices, int32_t volume); // up to SDL_MIX_MAXVOLUME
// For the sound thread: adds the next `size` bytes to `samples`.
void voices_mix(Voices *voices, uint8_t *samples, uint32_t size);
// With the device closed or locked. It frees what was decoded.
void voices_stop(Voices *voices);
// These two lock the device, if it is open.
void voices_forget_files(Voices *voices, SDL_AudioDeviceID device);
bool voices_are_sounding(const Voices *voices, SDL_AudioDeviceID device);
