#include "audio/audio.h"

#include "audio/music.h"
#include "audio/voices.h"
#include "base/basics.h"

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
    RUNAWAY_SPEED = 50,     // times real time, which no device that plays sound comes near
    RUNAWAY_GRACE_MS = 200, // for the buffers that a device fills at once when it opens
    FIRST_RETRY_MS = 250,
};

_Static_assert(BUFFER_FRAMES * 1000 <= 25 * SAMPLE_RATE, "a sound starts within 25 ms");

struct Audio {
    Voices voices;
    Music *music;
    bool music_playing; // changed only with the device locked
    int effects_volume; // up to SDL_MIX_MAXVOLUME
    int music_volume;
    bool suspended;
    SDL_AudioDeviceID device;   // 0 while it is closed
    SDL_atomic_t buffers_mixed; // since the device was opened
    uint64_t opened_ms;
    bool device_ran_away;
    bool device_missing; // it would not open, or has gone
    char driver[32];     // that a device last opened with
    uint64_t missed_ms;  // since when there has been none
    uint64_t retry_ms;
};

static void effect_play(Audio *audio, int32_t file) {
    if (audio && audio->device && audio->effects_volume > 0) {
        voices_play(&audio->voices, audio->device, file);
    }
}

static void mix(void *context, Uint8 *samples, int size) {
    Audio *audio = context;
    SDL_AtomicAdd(&audio->buffers_mixed, 1);
    SDL_memset(samples, 0, (size_t)size);
    if (audio->music_playing) {
        music_mix(audio->music, (int16_t *)(void *)samples, size / (int)sizeof(int16_t));
    }
    voices_mix(&audio->voices, samples, (uint32_t)size);
}

static void set_music_playing(Audio *audio, bool playing) {
    if (playing != audio->music_playing) {
        SDL_LockAudioDevice(audio->device);
        audio->music_playing = playing;
        if (playing) {
            music_resume(audio->music);
        }
        SDL_UnlockAudioDevice(audio->device);
    }
}

// A device such as ALSA's "null" takes sound as fast as it can be mixed, which would use a whole
// core.
static bool device_runs_away(Audio *audio) {
    const uint64_t mixed_ms =
        (uint64_t)SDL_AtomicGet(&audio->buffers_mixed) * BUFFER_FRAMES * 1000 / SAMPLE_RATE;
    return audio->device &&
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
    if (audio->device || audio->device_missing) {
        return audio->device != 0;
    }
    const SDL_AudioSpec wanted = {SAMPLE_RATE,     AUDIO_S16SYS,
                                  STEREO,          .samples = BUFFER_FRAMES,
                                  .callback = mix, .userdata = audio};
    audio->device = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
    if (!audio->device) {
        SDL_FlushEvent(SDL_AUDIODEVICEADDED); // those that there are have just been tried
        device_miss(audio);
        return false;
    }
    SDL_AtomicSet(&audio->buffers_mixed, 0);
    SDL_strlcpy(audio->driver, SDL_GetCurrentAudioDriver(), sizeof audio->driver);
    audio->opened_ms = SDL_GetTicks64();
    audio->missed_ms = 0;
    SDL_PauseAudioDevice(audio->device, false);
    return true;
}

static void device_close(Audio *audio) {
    if (audio->device) {
        SDL_CloseAudioDevice(audio->device);
        audio->device = 0;
        audio->music_playing = false;
        voices_stop(&audio->voices);
    }
}

// The device is closed whenever there is nothing to hear: even a paused one wakes 43 times a second
// to mix silence.
static void device_update(Audio *audio) {
    const bool muted = audio->effects_volume == 0 && audio->music_volume == 0;
    audio->device_ran_away |= device_runs_away(audio);
    if (audio->suspended || muted || audio->device_ran_away || !device_open(audio)) {
        device_close(audio);
        return;
    }
    voices_set_volume(&audio->voices, audio->effects_volume);
    music_set_volume(audio->music, audio->music_volume);
    set_music_playing(audio, audio->music_volume > 0);
    music_report(audio->music);
}

// Squared, so that the steps of a slider sound even; rounded up, so that only 0 is silent.
static int volume_of(int32_t percent) {
    const int32_t clamped = clamp_i32(percent, 0, 100);
    return (SDL_MIX_MAXVOLUME * clamped * clamped + 9999) / 10000;
}

Audio *audio_open(Assets assets) {
    Audio *audio = SDL_calloc(1, sizeof *audio);
    if (!audio || SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        SDL_free(audio);
        return NULL;
    }
    audio->voices.assets = assets;
    audio->music = music_create(assets);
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
