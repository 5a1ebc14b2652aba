#include "audio/voices.h"

#include "audio/music.h"
#include "platform/files.h"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

enum {
    STEREO = 2,
    REPEAT_MS = 40,
    RATE_LIMIT = 192000,
    // Room for the decoded sounds of ordinary play. All of them would take three times as much.
    DECODED_BYTES = 1 << 20,
};

// The cause, or NULL. Only the first of several streams that are joined in one file is read.
static const char *read_samples(OggVorbis_File *ogg, SoundFile *file) {
    const vorbis_info *info = ov_info(ogg, 0);
    const int64_t frames = ov_pcm_total(ogg, 0);
    SDL_AudioCVT convert;
    if (frames <= 0) {
        return "it is cut short";
    }
    if (info->rate > RATE_LIMIT ||
        SDL_BuildAudioCVT(&convert, AUDIO_S16SYS, (Uint8)info->channels, (int)info->rate,
                          AUDIO_S16SYS, STEREO, MUSIC_SAMPLE_RATE) < 0) {
        return "it has too many channels, or too high a rate";
    }
    if (frames > EFFECT_SECONDS_LIMIT * info->rate) {
        return "it lasts more than 30 seconds";
    }
    convert.len = (int)frames * info->channels * (int)sizeof(int16_t);
    convert.buf = SDL_malloc((size_t)convert.len * (size_t)convert.len_mult);
    long count = convert.buf != NULL;
    for (int done = 0; count > 0 && done < convert.len; done += (int)count) {
        count = ov_read(ogg, (char *)convert.buf + done, convert.len - done,
                        SDL_BYTEORDER == SDL_BIG_ENDIAN, sizeof(int16_t), true, &(int){0});
    }
    if (count <= 0 || SDL_ConvertAudio(&convert) != 0) {
        SDL_free(convert.buf);
        return "it is damaged";
    }
    file->size = (uint32_t)convert.len_cvt;
    file->samples = SDL_realloc(convert.buf, file->size);
    return file->samples ? NULL : "there is not enough memory";
}

static const char *decode(const char *path, SoundFile *file) {
    OggVorbis_File ogg;
    if (system_file_info(path).kind != FILE_KIND_PLAIN) {
        return "it is missing";
    }
    if (ov_fopen(path, &ogg) != 0) {
        return "it is unreadable, or not Ogg Vorbis";
    }
    const char *cause = read_samples(&ogg, file);
    ov_clear(&ogg);
    return cause;
}

static void free_idle(Voices *voices) {
    for (SoundFile *file = voices->files; file < voices->files + SOUND_FILE_COUNT; file++) {
        bool sounds = false;
        for (int32_t i = 0; i < VOICE_COUNT; i++) {
            sounds |= voices->items[i].file == file;
        }
        if (!sounds) {
            SDL_free(file->samples);
            file->samples = NULL;
            file->size = 0;
        }
    }
}

static bool load(Voices *voices, int32_t index) {
    SoundFile *file = &voices->files[index];
    if (!file->samples && !file->unusable) {
        const Path path = asset_path(voices->assets, path_join("sounds", sound_files[index]).text);
        const char *cause = decode(path.text, file);
        if (cause) {
            Errors errors = {0};
            error_at(&errors, (FileLocation){path.text, 0}, "cannot play this sound: %s", cause);
            errors_report(&errors);
            file->unusable = true;
        }
    }
    return !file->unusable;
}

void voices_play(Voices *voices, SDL_AudioDeviceID device, int32_t file) {
    if (SDL_GetTicks64() < voices->files[file].quiet_until_ms || !load(voices, file)) {
        return;
    }
    voices->files[file].quiet_until_ms = SDL_GetTicks64() + REPEAT_MS;
    size_t decoded = 0;
    for (int32_t i = 0; i < SOUND_FILE_COUNT; i++) {
        decoded += voices->files[i].size;
    }
    SDL_LockAudioDevice(device);
    // With every voice busy, the oldest is the nearest to having died away.
    Voice *chosen = voices->items;
    for (Voice *voice = chosen; chosen->file && voice < voices->items + VOICE_COUNT; voice++) {
        chosen = !voice->file || voice->played > chosen->played ? voice : chosen;
    }
    *chosen = (Voice){&voices->files[file], 0};
    if (decoded > DECODED_BYTES) {
        free_idle(voices);
    }
    SDL_UnlockAudioDevice(device);
}

void voices_set_volume(Voices *voices, int32_t volume) {
    SDL_AtomicSet(&voices->volume, volume);
}

void voices_mix(Voices *voices, uint8_t *samples, uint32_t size) {
    for (Voice *voice = voices->items; voice < voices->items + VOICE_COUNT; voice++) {
        if (voice->file) {
            const uint32_t count = SDL_min(size, voice->file->size - voice->played);
            SDL_MixAudioFormat(samples, voice->file->samples + voice->played, AUDIO_S16SYS, count,
                               SDL_AtomicGet(&voices->volume));
            voice->played += count;
            voice->file = voice->played < voice->file->size ? voice->file : NULL;
        }
    }
}

void voices_stop(Voices *voices) {
    SDL_zeroa(voices->items);
    free_idle(voices);
}

void voices_forget_files(Voices *voices, SDL_AudioDeviceID device) {
    SDL_LockAudioDevice(device);
    voices_stop(voices);
    SDL_zeroa(voices->files);
    SDL_UnlockAudioDevice(device);
}

bool voices_are_sounding(const Voices *voices, SDL_AudioDeviceID device) {
    bool sounding = false;
    SDL_LockAudioDevice(device);
    for (int32_t i = 0; i < VOICE_COUNT; i++) {
        sounding |= voices->items[i].file != NULL;
    }
    SDL_UnlockAudioDevice(device);
    return sounding;
}
