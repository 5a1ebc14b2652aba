#include "audio/device.h"

enum {
    SAMPLE_RATE = MUSIC_SAMPLE_RATE, // that of the files, so that nothing is resampled here
    STEREO = 2,
    RUNAWAY_SPEED = 50,     // times real time, which no device that plays sound comes near
    RUNAWAY_GRACE_MS = 200, // for the buffers that a device fills at once when it opens
};

static void mix(void *context, Uint8 *samples, int size) {
    Device *device = context;
    SDL_AtomicAdd(&device->buffers_mixed, 1);
    SDL_memset(samples, 0, (size_t)size);
    if (device->music) {
        music_mix(device->music, (int16_t *)(void *)samples, size / (int)sizeof(int16_t));
    }
    if (device->voices) {
        voices_mix(device->voices, samples, (uint32_t)size);
    }
}

bool device_open(Device *device, int32_t buffer_frames, Voices *voices) {
    const SDL_AudioSpec wanted = {SAMPLE_RATE,     AUDIO_S16SYS,
                                  STEREO,          .samples = (Uint16)buffer_frames,
                                  .callback = mix, .userdata = device};
    const SDL_AudioDeviceID id = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
    if (id) {
        *device =
            (Device){id, voices, .buffer_frames = buffer_frames, .opened_ms = SDL_GetTicks64()};
        SDL_PauseAudioDevice(id, false);
    }
    return id != 0;
}

void device_close(Device *device) {
    if (device->id) {
        SDL_CloseAudioDevice(device->id);
        if (device->voices) {
            voices_stop(device->voices);
        }
        *device = (Device){0};
    }
}

void device_set_music(Device *device, Music *music) {
    if (device->id && music != device->music) {
        SDL_LockAudioDevice(device->id);
        device->music = music;
        if (music) {
            music_resume(music);
        }
        SDL_UnlockAudioDevice(device->id);
    }
}

bool device_runs_away(Device *device) {
    const uint64_t mixed_ms = (uint64_t)SDL_AtomicGet(&device->buffers_mixed) *
                              (uint64_t)device->buffer_frames * 1000 / SAMPLE_RATE;
    return mixed_ms > RUNAWAY_SPEED * (SDL_GetTicks64() - device->opened_ms + RUNAWAY_GRACE_MS);
}
