// The test is the sound device: it takes the mix itself, may refuse to open, and moves the clock.
#include "audio/music.h"
#include "support/sound.h"
#include "support/support.h"

#include <string.h>

enum { SAMPLES = 20 * 1024 }; // longer than a fade

static SDL_AudioSpec asked; // by the last device to be opened
static bool refusing;
static int32_t tries;
static Uint64 clock_ms;

static void play_nothing(void *unused, Uint8 *samples, int size) {
    (void)unused;
    memset(samples, 0, (size_t)size);
}

WRAP(SDL_AudioDeviceID, SDL_OpenAudioDevice,
     (const char *name, int capture, const SDL_AudioSpec *wanted, SDL_AudioSpec *got,
      int changes)) {
    assert_true(!name && !capture && changes == 0);
    asked = *wanted;
    tries++;
    SDL_AudioSpec silent = *wanted;
    silent.callback = play_nothing;
    return refusing ? 0 : real_SDL_OpenAudioDevice(name, capture, &silent, got, changes);
}

WRAP(Uint64, SDL_GetTicks64, (void)) {
    return clock_ms;
}

static Audio *open_audio(void) {
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1); // "dummy" has room for only one device
    SDL_setenv("SDL_DISKAUDIOFILE", "unheard.raw", 1);
    refusing = false;
    clock_ms = 10000;
    return audio_open((Assets){GEMREEL_ASSETS, NULL});
}

static void assert_plays(Music *music) {
    static int16_t heard[SAMPLES];
    static int16_t wanted[SAMPLES];
    memset(heard, 1, sizeof heard);
    asked.callback(asked.userdata, (Uint8 *)heard, sizeof heard);
    music_mix(music, wanted, SAMPLES);
    assert_int_equal(memcmp(heard, wanted, sizeof heard), 0);
}

static void it_is_opened_for_the_files_format_and_given_the_music_asked_for(void **state) {
    (void)state;
    Audio *audio = open_audio();
    Music *music = music_create((Assets){GEMREEL_ASSETS, NULL});
    static const struct {
        const char *piece;
        bool intense;
        int32_t percent, volume;
    } steps[] = {{"blitz", false, 100, 128}, {"blitz", true, 50, 32}, {"zen", false, 10, 2}};
    for (int32_t i = 0; i < COUNT_OF(steps); i++) {
        audio_set_music(audio, steps[i].piece, steps[i].intense);
        audio_set_volumes(audio, 80, steps[i].percent);
        music_choose(music, steps[i].piece, steps[i].intense);
        music_set_volume(music, steps[i].volume);
        assert_plays(music);
    }
    assert_true(asked.freq == 22050 && asked.channels == 2 && asked.format == AUDIO_S16SYS);
    assert_int_equal(SDL_GetAudioDeviceStatus(SOUND_DEVICE), SDL_AUDIO_PLAYING);

    audio_set_suspended(audio, true);
    audio_set_suspended(audio, false);
    music_resume(music);
    assert_plays(music);
    audio_set_volumes(audio, 80, 0);
    asked.callback(asked.userdata, (Uint8 *)(int16_t[64]){0}, 128);
    audio_set_volumes(audio, 80, 10);
    music_resume(music);
    assert_plays(music);
    music_destroy(music);
    audio_close(audio);
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
}

static bool is_silent(const SDL_AudioSpec *device) {
    static const int16_t silence[1024];
    int16_t heard[COUNT_OF(silence)];
    device->callback(device->userdata, (Uint8 *)heard, sizeof heard);
    return memcmp(heard, silence, sizeof heard) == 0;
}

static bool slow_one_is_open(void) {
    return SDL_GetAudioDeviceStatus(SOUND_DEVICE + 1) == SDL_AUDIO_PLAYING;
}

static void at_rest_only_the_musics_slow_one_is_open_until_an_effect_comes(void **state) {
    (void)state;
    Audio *audio = open_audio();
    const SDL_AudioSpec quick = asked;
    audio_set_music(audio, "blitz", false);
    audio_set_volumes(audio, 100, 100);
    const SDL_AudioSpec slow = asked;
    assert_true(slow.samples >= 4 * quick.samples);
    assert_true(is_silent(&quick) && !is_silent(&slow));

    audio_set_resting(audio, true);
    audio_set_volumes(audio, 100, 100);
    assert_true(!device_is_open() && slow_one_is_open() && !is_silent(&slow));
    audio_play(audio, SOUND_BOMB);
    audio_set_resting(audio, true);
    assert_true(device_is_open() && !is_silent(&quick));
    while (sounding_bytes(audio) > 0) {
        is_silent(&quick);
    }
    audio_set_volumes(audio, 100, 100);
    assert_false(device_is_open());

    audio_set_resting(audio, false);
    audio_set_volumes(audio, 0, 100);
    assert_true(!device_is_open() && slow_one_is_open());
    audio_set_volumes(audio, 0, 0);
    assert_true(slow_one_is_open() && is_silent(&slow));
    audio_set_resting(audio, true);
    assert_false(device_is_open() || slow_one_is_open());
    audio_close(audio);
}

static void if_there_is_room_for_only_one_it_plays_the_music_at_rest_too(void **state) {
    (void)state;
    Audio *audio = open_audio();
    const SDL_AudioSpec quick = asked;
    refusing = true;
    tries = 0;
    audio_set_music(audio, "blitz", false);
    audio_set_volumes(audio, 100, 100);
    audio_set_resting(audio, true);
    audio_set_volumes(audio, 100, 100);
    assert_true(device_is_open() && !is_silent(&quick));
    assert_int_equal(tries, 1);
    audio_close(audio);
}

static void changed_files_are_read_again_with_no_device_closed(void **state) {
    (void)state;
    Audio *audio = open_audio();
    const Voices *voices = (const Voices *)audio;
    for (int32_t i = 0; i < 2; i++) {
        tries = 0;
        audio_set_music(audio, "blitz", false);
        audio_set_volumes(audio, 100, 100);
        assert_int_equal(tries, i == 0);
        Music *from_its_start = music_create((Assets){GEMREEL_ASSETS, NULL});
        music_choose(from_its_start, "blitz", false);
        music_set_volume(from_its_start, SDL_MIX_MAXVOLUME);
        assert_plays(from_its_start);
        music_destroy(from_its_start);
        audio_play(audio, SOUND_BOMB);
        assert_non_null(voices->files[SOUND_BOMB].samples);
        audio_forget_files(audio);
        assert_null(voices->files[SOUND_BOMB].samples);
    }
    audio_close(audio);
}

// Trying again starts the driver anew, which would close the other behind the game's back.
static void when_one_will_not_open_again_both_are_given_up(void **state) {
    (void)state;
    Audio *audio = open_audio();
    audio_set_volumes(audio, 100, 100);
    audio_set_resting(audio, true);
    refusing = true;
    audio_play(audio, SOUND_BOMB);
    assert_false(slow_one_is_open());
    refusing = false;
    clock_ms += 1000;
    audio_set_volumes(audio, 100, 100);
    assert_true(device_is_open() && slow_one_is_open());
    audio_close(audio);
}

static bool is_tried_after(Audio *audio, Uint64 ms) {
    clock_ms += ms;
    tries = 0;
    audio_set_volumes(audio, 100, 0);
    return tries > 0;
}

static void a_lost_one_is_tried_ever_more_seldom_and_at_once_on_the_players_return(void **state) {
    (void)state;
    Audio *audio = open_audio();
    for (int32_t losses = 0; losses < 2; losses++) {
        is_tried_after(audio, 0);
        refusing = true;
        audio_handle_event(audio, &(SDL_Event){.type = SDL_AUDIODEVICEREMOVED});
        for (Uint64 wait_ms = 250; wait_ms <= 2000; wait_ms *= 2) {
            assert_false(is_tried_after(audio, wait_ms - 1));
            assert_true(is_tried_after(audio, 1));
        }
        refusing = false;
        SDL_Event event = {.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
        audio_handle_event(audio, &event);
        assert_false(is_tried_after(audio, 1));
        event.window.event = SDL_WINDOWEVENT_FOCUS_GAINED;
        audio_handle_event(audio, &event);
        assert_true(is_tried_after(audio, 1) && device_is_open());
    }
    audio_close(audio);
}

// Buffers last 23 ms. One that takes 50 times as much as it could play is given up.
static void one_that_is_merely_quick_is_kept(void **state) {
    (void)state;
    Audio *audio = open_audio();
    is_tried_after(audio, 0);
    for (int32_t buffers = 1; buffers <= 2000; buffers++) {
        asked.callback(asked.userdata, (Uint8 *)(int16_t[2]){0}, 4);
        is_tried_after(audio, buffers > 100);
        assert_true(device_is_open());
    }
    audio_close(audio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_opened_for_the_files_format_and_given_the_music_asked_for),
        cmocka_unit_test(a_lost_one_is_tried_ever_more_seldom_and_at_once_on_the_players_return),
        cmocka_unit_test(at_rest_only_the_musics_slow_one_is_open_until_an_effect_comes),
        cmocka_unit_test(if_there_is_room_for_only_one_it_plays_the_music_at_rest_too),
        cmocka_unit_test(changed_files_are_read_again_with_no_device_closed),
        cmocka_unit_test(when_one_will_not_open_again_both_are_given_up),
        cmocka_unit_test(one_that_is_merely_quick_is_kept),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}
