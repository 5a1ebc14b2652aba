#include "audio/audio.h"

#include "audio/music.h"
#include "base/basics.h"
#include "platform/files.h"

#include <SDL.h>
#include <SDL_mixer.h>

const char *const sound_files[SOUND_FILE_COUNT] = {
    [SOUND_HOVER] = "hover.ogg",
    [SOUND_PRESS] = "press.ogg",
    [SOUND_BACK] = "back.ogg",
    [SOUND_POPUP] = "popup.ogg",
    [SOUND_ROW] = "row.ogg",
    [SOUND_SELECT] = "select.ogg",
    [SOUND_SWAP] = "swap.ogg",
    [SOUND_REVERT] = "revert.ogg",
    [SOUND_LAND] = "land.ogg",
    [SOUND_MATCH] = "match-1.ogg",
    [SOUND_SPECIAL_MADE] = "special-made.ogg",
    [SOUND_LINE] = "line.ogg",
    [SOUND_BOMB] = "bomb.ogg",
    [SOUND_PRISM] = "prism.ogg",
    [SOUND_CROSS] = "cross.ogg",
    [SOUND_BIG_CROSS] = "big-cross.ogg",
    [SOUND_BIG_BOMB] = "big-bomb.ogg",
    [SOUND_PRISM_LINES] = "prism-lines.ogg",
    [SOUND_PRISM_BOMBS] = "prism-bombs.ogg",
    [SOUND_PRISM_PRISM] = "prism-prism.ogg",
    [SOUND_SHUFFLE] = "shuffle.ogg",
    [SOUND_HINT] = "hint.ogg",
    [SOUND_UNDO] = "undo.ogg",
    [SOUND_FEVER] = "fever.ogg",
    [SOUND_CLOCK] = "clock.ogg",
    [SOUND_TIME_UP] = "time-up.ogg",
    [SOUND_LEVEL_UP] = "level-up.ogg",
    [SOUND_RECORD] = "record.ogg",
    [SOUND_SWING] = "swing.ogg",
    [SOUND_HEAVY_SWING] = "heavy-swing.ogg",
    [SOUND_HIT] = "hit.ogg",
    [SOUND_HURT] = "hurt.ogg",
    [SOUND_BLOCK] = "block.ogg",
    [SOUND_PARRY] = "parry.ogg",
    [SOUND_GUARD_BREAK] = "guard-break.ogg",
    [SOUND_ROLL] = "roll.ogg",
    [SOUND_WIND_UP] = "wind-up.ogg",
    [SOUND_VICTORY] = "victory.ogg",
    [SOUND_DEFEAT] = "defeat.ogg",
    [SOUND_RUNE_LIFT] = "rune-lift.ogg",
    [SOUND_RUNE_TURN] = "rune-turn.ogg",
    [SOUND_RUNE_PLACE] = "rune-place.ogg",
    [SOUND_RUNE_REFUSE] = "rune-refuse.ogg",
    [SOUND_ICE] = "ice.ogg",
    [SOUND_CRATE] = "crate.ogg",
    [SOUND_CRATE_BREAK] = "crate-break.ogg",
    [SOUND_CHAIN] = "chain.ogg",
    [SOUND_KEY] = "key.ogg",
    [SOUND_GOAL] = "goal.ogg",
    [SOUND_CHARGE] = "charge.ogg",
    [SOUND_LEVEL_WON] = "level-won.ogg",
    [SOUND_LEVEL_LOST] = "level-lost.ogg",
    [SOUND_STAR] = "star.ogg",
    [SOUND_COUNT] = "match-2.ogg",
    "match-3.ogg",
    "match-4.ogg",
    "match-5.ogg",
    "match-6.ogg",
    "match-7.ogg",
    "match-8.ogg",
};

enum {
    SAMPLE_RATE = MUSIC_SAMPLE_RATE, // that of the files, so that nothing is resampled here
    STEREO = 2,
    BUFFER_FRAMES = 512,
    VOICES = 16,
    ALL_VOICES = -1,
    ANY_VOICE = -1,
    REPEAT_MS = 40,
    RUNAWAY_SPEED = 50,     // times real time, which no device that plays sound comes near
    RUNAWAY_GRACE_MS = 200, // for the buffers that a device fills at once when it opens
    FIRST_RETRY_MS = 250,
    // Room for the decoded sounds of ordinary play. All of them would take three times as much.
    DECODED_BYTES = 1 << 20,
};

_Static_assert(BUFFER_FRAMES * 1000 <= 25 * SAMPLE_RATE, "a sound starts within 25 ms");

typedef struct Effect {
    Mix_Chunk *chunk; // NULL until it is needed
    uint64_t quiet_until_ms;
    bool unusable;
} Effect;

struct Audio {
    Assets assets;
    Effect effects[SOUND_FILE_COUNT];
    Music *music;
    bool music_playing;
    int effects_volume; // up to MIX_MAX_VOLUME
    int music_volume;
    bool suspended;
    bool device_open;
    SDL_atomic_t buffers_mixed; // since the device was opened
    uint64_t opened_ms;
    bool device_ran_away;
    bool device_missing; // it would not open, or has gone
    char driver[32];     // that a device last opened with
    uint64_t missed_ms;  // since when there has been none
    uint64_t retry_ms;
};

static SDL_RWops *file_open(const Audio *audio, const char *name) {
    const Path path = asset_path(audio->assets, path_join("sounds", name).text);
    SDL_RWops *file = SDL_RWFromFile(path.text, "rb");
    if (!file) {
        SDL_SetError("it is missing or unreadable");
    }
    return file;
}

static void file_report(const Audio *audio, const char *name) {
    const Path path = asset_path(audio->assets, path_join("sounds", name).text);
    Errors errors = {0};
    error_at(&errors, (FileLocation){path.text, 0}, "cannot play this sound: %s", SDL_GetError());
    errors_report(&errors);
}

static bool is_sounding(const Mix_Chunk *chunk) {
    for (int voice = 0; voice < VOICES; voice++) {
        if (Mix_Playing(voice) && Mix_GetChunk(voice) == chunk) {
            return true;
        }
    }
    return false;
}

static size_t effects_decoded_bytes(const Audio *audio) {
    size_t bytes = 0;
    for (int32_t i = 0; i < SOUND_FILE_COUNT; i++) {
        bytes += audio->effects[i].chunk ? audio->effects[i].chunk->alen : 0;
    }
    return bytes;
}

static void effects_free_idle(Audio *audio) {
    for (int32_t i = 0; i < SOUND_FILE_COUNT; i++) {
        Effect *effect = &audio->effects[i];
        if (effect->chunk && !is_sounding(effect->chunk)) {
            Mix_FreeChunk(effect->chunk);
            effect->chunk = NULL;
        }
    }
}

static Mix_Chunk *effect_decode(const Audio *audio, const char *name) {
    SDL_RWops *file = file_open(audio, name);
    Mix_Chunk *chunk = file ? Mix_LoadWAV_RW(file, SDL_TRUE) : NULL;
    if (chunk && chunk->alen == 0) {
        Mix_FreeChunk(chunk);
        SDL_SetError("it is cut short");
        return NULL;
    }
    return chunk;
}

static bool effect_load(Audio *audio, int32_t index) {
    Effect *effect = &audio->effects[index];
    if (effect->chunk || effect->unusable) {
        return !effect->unusable;
    }
    if (effects_decoded_bytes(audio) > DECODED_BYTES) {
        effects_free_idle(audio);
    }
    effect->chunk = effect_decode(audio, sound_files[index]);
    if (!effect->chunk) {
        file_report(audio, sound_files[index]);
        effect->unusable = true;
    }
    return !effect->unusable;
}

static void effect_play(Audio *audio, int32_t index) {
    if (!audio || !audio->device_open || audio->effects_volume == 0) {
        return;
    }
    Effect *effect = &audio->effects[index];
    if (SDL_GetTicks64() < effect->quiet_until_ms || !effect_load(audio, index)) {
        return;
    }
    // With every voice busy, the oldest is the nearest to having died away.
    const int voice = Mix_Playing(ALL_VOICES) < VOICES ? ANY_VOICE : Mix_GroupOldest(ALL_VOICES);
    Mix_PlayChannel(voice, effect->chunk, 0);
    effect->quiet_until_ms = SDL_GetTicks64() + REPEAT_MS;
}

static void mix_music(void *music, Uint8 *samples, int size) {
    music_mix(music, (int16_t *)(void *)samples, size / (int)sizeof(int16_t));
}

static void set_music_playing(Audio *audio, bool playing) {
    if (playing != audio->music_playing) {
        audio->music_playing = playing;
        if (playing) {
            music_resume(audio->music);
        }
        Mix_HookMusic(playing ? mix_music : NULL, audio->music);
    }
}

// NOLINTNEXTLINE(readability-non-const-parameter): SDL_mixer fixes the signature
static void count_buffer(void *context, Uint8 *samples, int size) {
    (void)samples;
    (void)size;
    Audio *audio = context;
    SDL_AtomicAdd(&audio->buffers_mixed, 1);
}

// A device such as ALSA's "null" takes sound as fast as it can be mixed, which would use a whole
// core.
static bool device_runs_away(Audio *audio) {
    const uint64_t mixed_ms =
        (uint64_t)SDL_AtomicGet(&audio->buffers_mixed) * BUFFER_FRAMES * 1000 / SAMPLE_RATE;
    return audio->device_open &&
           mixed_ms > RUNAWAY_SPEED * (SDL_GetTicks64() - audio->opened_ms + RUNAWAY_GRACE_MS);
}

// Each wait is as long as all those before it.
static void device_miss(Audio *audio) {
    const uint64_t now = SDL_GetTicks64();
    audio->device_missing = true;
    audio->missed_ms = audio->missed_ms > 0 ? audio->missed_ms : now;
    audio->retry_ms = now + FIRST_RETRY_MS + (now - audio->missed_ms);
}

// A sound server that has restarted announces nothing, and SDL's connection to it is dead. Only the
// driver that worked is tried: another could take the sound card from under the server.
static void driver_reconnect(Audio *audio) {
    if (audio->device_missing && audio->driver[0] && SDL_GetTicks64() >= audio->retry_ms) {
        device_miss(audio);
        audio->device_missing = SDL_AudioInit(audio->driver) != 0;
    }
}

static bool device_open(Audio *audio) {
    driver_reconnect(audio);
    if (audio->device_open || audio->device_missing) {
        return audio->device_open;
    }
    if (Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_S16SYS, STEREO, BUFFER_FRAMES, NULL, 0) != 0) {
        SDL_FlushEvent(SDL_AUDIODEVICEADDED); // those that there are have just been tried
        device_miss(audio);
        return false;
    }
    Mix_AllocateChannels(VOICES);
    SDL_AtomicSet(&audio->buffers_mixed, 0);
    Mix_SetPostMix(count_buffer, audio);
    SDL_strlcpy(audio->driver, SDL_GetCurrentAudioDriver(), sizeof audio->driver);
    audio->opened_ms = SDL_GetTicks64();
    audio->missed_ms = 0;
    audio->device_open = true;
    return true;
}

static void device_close(Audio *audio) {
    if (audio->device_open) {
        set_music_playing(audio, false);
        Mix_SetPostMix(NULL, NULL);
        Mix_HaltChannel(ALL_VOICES);
        effects_free_idle(audio);
        Mix_CloseAudio();
        audio->device_open = false;
    }
}

// SDL_mixer 2.6 cannot pause its device, so it is closed whenever there is nothing to hear: an
// open one wakes 43 times a second to mix silence.
static void device_update(Audio *audio) {
    const bool muted = audio->effects_volume == 0 && audio->music_volume == 0;
    audio->device_ran_away |= device_runs_away(audio);
    if (audio->suspended || muted || audio->device_ran_away || !device_open(audio)) {
        device_close(audio);
        return;
    }
    Mix_Volume(ALL_VOICES, audio->effects_volume);
    music_set_volume(audio->music, audio->music_volume);
    set_music_playing(audio, audio->music_volume > 0);
    music_report(audio->music);
}

// Squared, so that the steps of a slider sound even; rounded up, so that only 0 is silent.
static int volume_of(int32_t percent) {
    const int32_t clamped = clamp_i32(percent, 0, 100);
    return (MIX_MAX_VOLUME * clamped * clamped + 9999) / 10000;
}

Audio *audio_open(Assets assets) {
    Audio *audio = SDL_calloc(1, sizeof *audio);
    if (!audio || SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        SDL_free(audio);
        return NULL;
    }
    audio->assets = assets;
    audio->music = music_create(assets);
    // A decoder that is missing is reported with the first file that needs it.
    Mix_Init(MIX_INIT_OGG);
    if (!audio->music) {
        audio_close(audio);
        return NULL;
    }
    device_open(audio);
    return audio;
}

void audio_close(Audio *audio) {
    if (audio) {
        device_close(audio);
        music_destroy(audio->music);
        Mix_Quit();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        SDL_free(audio);
    }
}

void audio_handle_event(Audio *audio, const SDL_Event *event) {
    if (!audio) {
        return;
    }
    if (event->type == SDL_AUDIODEVICEADDED && !event->adevice.iscapture) {
        audio->device_missing = !SDL_GetCurrentAudioDriver();
    } else if (event->type == SDL_AUDIODEVICEREMOVED && !event->adevice.iscapture) {
        device_close(audio); // sdl2-compat does not say whether it was the open one
        device_miss(audio);
    } else if (event->type == SDL_WINDOWEVENT &&
               event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        audio->retry_ms = 0; // the player may have been away to mend it
    }
}

void audio_play(Audio *audio, Sound sound) {
    effect_play(audio, (int32_t)sound);
}

void audio_play_match(Audio *audio, int32_t cascade_step) {
    const int32_t pitch = clamp_i32(cascade_step, 0, AUDIO_MATCH_PITCHES - 1);
    effect_play(audio, pitch == 0 ? SOUND_MATCH : SOUND_COUNT + pitch - 1);
}

void audio_set_music(Audio *audio, const char *piece, bool intense) {
    if (audio) {
        music_choose(audio->music, piece, intense);
    }
}

void audio_set_volumes(Audio *audio, int32_t effects_percent, int32_t music_percent) {
    if (audio) {
        audio->effects_volume = volume_of(effects_percent);
        audio->music_volume = volume_of(music_percent);
        device_update(audio);
    }
}

void audio_set_suspended(Audio *audio, bool suspended) {
    if (audio) {
        audio->suspended = suspended;
        device_update(audio);
    }
}
