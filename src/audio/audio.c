#include "audio/audio.h"

#include "audio/device.h"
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
    QUICK_FRAMES = 512,
    SLOW_FRAMES = 2048,
    FIRST_RETRY_MS = 250,
};

_Static_assert(QUICK_FRAMES * 1000 <= 25 * MUSIC_SAMPLE_RATE, "a sound starts within 25 ms");

// Nearly all the cost of sound is in waking for each buffer. So music, which can be late, has a
// device with long buffers, and the quick one closes while the game rests. Where there can be only
// one device, as in a browser, the quick one plays both.
struct Audio {
    Voices voices;
    Music *music;
    Device quick;
    Device slow;
    int effects_volume; // up to SDL_MIX_MAXVOLUME
    int music_volume;
    bool suspended;
    bool resting;
    bool device_ran_away;
    bool device_missing; // it would not open, or has gone
    char driver[32];     // that a device last opened with
    uint64_t missed_ms;  // since when there has been none
    uint64_t retry_ms;
};

static void close_devices(Audio *audio) {
    device_close(&audio->quick);
    device_close(&audio->slow);
}

// Each wait is as long as all those before it.
static void miss_device(Audio *audio) {
    close_devices(audio);
    const uint64_t now = SDL_GetTicks64();
    audio->device_missing = true;
    audio->missed_ms = audio->missed_ms > 0 ? audio->missed_ms : now;
    audio->retry_ms = now + FIRST_RETRY_MS + (now - audio->missed_ms);
}

// A sound server that has restarted announces nothing, and SDL's connection to it is dead. Only the
// driver that worked is tried: another could take the sound card from under the server.
static void reconnect_driver(Audio *audio) {
    if (audio->device_missing && audio->driver[0] && SDL_GetTicks64() >= audio->retry_ms) {
        miss_device(audio);
        audio->device_missing = SDL_AudioInit(audio->driver) != 0;
    }
}

static void open_quick_device(Audio *audio) {
    reconnect_driver(audio);
    if (audio->quick.id || audio->device_missing) {
        return;
    }
    if (!device_open(&audio->quick, QUICK_FRAMES, &audio->voices)) {
        SDL_FlushEvent(SDL_AUDIODEVICEADDED); // those that there are have just been tried
        miss_device(audio);
        return;
    }
    SDL_strlcpy(audio->driver, SDL_GetCurrentAudioDriver(), sizeof audio->driver);
    audio->missed_ms = 0;
}

// Even a paused device wakes to mix silence, so one with nothing to play is closed. The slow one
// takes a third of a second over that, and waits for a rest.
static void update_devices(Audio *audio) {
    Music *music = audio->music_volume > 0 ? audio->music : NULL;
    audio->device_ran_away |= device_runs_away(&audio->quick) || device_runs_away(&audio->slow);
    if (audio->suspended || audio->device_ran_away) {
        close_devices(audio);
        return;
    }
    const bool resting = audio->resting && !voices_are_sounding(&audio->voices, audio->quick.id);
    if (resting && !music) {
        device_close(&audio->slow);
    }
    if ((audio->effects_volume > 0 && !resting) || (music && !audio->slow.id)) {
        open_quick_device(audio);
    } else {
        device_close(&audio->quick);
    }
    if (music && audio->quick.id && !audio->quick.music && !audio->slow.id) {
        device_open(&audio->slow, SLOW_FRAMES, NULL);
    }
    voices_set_volume(&audio->voices, audio->effects_volume);
    music_set_volume(audio->music, audio->music_volume);
    device_set_music(audio->slow.id ? &audio->slow : &audio->quick, music);
    music_report(audio->music);
}

static void effect_play(Audio *audio, int32_t file) {
    if (audio && audio->effects_volume > 0) {
        audio_set_resting(audio, false);
        if (audio->quick.id) {
            voices_play(&audio->voices, audio->quick.id, file);
        }
    }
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
    open_quick_device(audio);
    return audio;
}

void audio_close(Audio *audio) {
    if (audio) {
        close_devices(audio);
        music_destroy(audio->music);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        SDL_free(audio);
    }
}

void audio_forget_files(Audio *audio) {
    if (audio) {
        device_set_music(&audio->quick, NULL);
        device_set_music(&audio->slow, NULL);
        music_forget_files(audio->music);
        voices_forget_files(&audio->voices, audio->quick.id);
    }
}

void audio_handle_event(Audio *audio, const SDL_Event *event) {
    if (!audio) {
        return;
    }
    if (event->type == SDL_AUDIODEVICEADDED && !event->adevice.iscapture) {
        audio->device_missing = !SDL_GetCurrentAudioDriver();
    } else if (event->type == SDL_AUDIODEVICEREMOVED && !event->adevice.iscapture) {
        miss_device(audio); // sdl2-compat does not say whether it was an open one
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
        update_devices(audio);
    }
}

void audio_set_suspended(Audio *audio, bool suspended) {
    if (audio) {
        audio->suspended = suspended;
        update_devices(audio);
    }
}

void audio_set_resting(Audio *audio, bool resting) {
    if (audio && audio->resting != resting) {
        audio->resting = resting;
        update_devices(audio);
    }
}
