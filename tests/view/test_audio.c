// Listens through SDL's disk driver, which writes what a device would play to a file. The tests
// wait for amounts of output, not for the clock.
#include "audio/audio.h"
#include "audio/music.h"
#include "platform/files.h"
#include "support/sound.h"
#include "support/support.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define OUTPUT "output.raw"
#define ERRORS "errors.txt"
#define SHIPPED GEMREEL_ASSETS "/sounds/"

enum { RATE = 22050, FRAME_BYTES = 4, PATIENCE = 30000 };
enum { AUDIBLE = 500, UNFLUSHED_FRAMES = 4096 };

// The left side of some output, and the sum of its squares.
typedef struct Heard {
    int16_t *samples;
    int64_t count;
    int32_t peak;
    double energy;
} Heard;

static int64_t frames_written(void) {
    SDL_RWops *file = SDL_RWFromFile(OUTPUT, "rb");
    assert_non_null(file);
    const int64_t frames = SDL_RWsize(file) / FRAME_BYTES;
    SDL_RWclose(file);
    return frames;
}

static void wait_for_frames(int64_t count) {
    const int64_t wanted = frames_written() + count;
    for (int32_t tries = 0; frames_written() < wanted; tries++) {
        assert_true(tries < PATIENCE);
        SDL_Delay(1);
    }
}

static void wait_for_effects(const Audio *audio) {
    while (sounding_bytes(audio) > 0) {
        wait_for_frames(1);
    }
    wait_for_frames(UNFLUSHED_FRAMES);
}

// Two devices would write over each other's file, so here there is only one, as in a browser.
WRAP(SDL_AudioDeviceID, SDL_OpenAudioDevice,
     (const char *name, int capture, const SDL_AudioSpec *wanted, SDL_AudioSpec *got,
      int changes)) {
    return device_is_open() ? 0 : real_SDL_OpenAudioDevice(name, capture, wanted, got, changes);
}

static Audio *open_paced(const char *assets, const char *buffer_ms) {
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", OUTPUT, 1);
    SDL_setenv("SDL_DISKAUDIODELAY", buffer_ms, 1);
    Audio *audio = audio_open((Assets){assets, NULL});
    assert_non_null(audio);
    return audio;
}

static Audio *open_at(int32_t effects, int32_t music) {
    Audio *audio = open_paced(GEMREEL_ASSETS, "1");
    audio_set_music(audio, "menu", false);
    audio_set_volumes(audio, effects, music);
    return audio;
}

// The caller frees the samples.
static Heard close_and_listen(Audio *audio) {
    audio_close(audio);
    size_t bytes = 0;
    Heard heard = {.samples = SDL_LoadFile(OUTPUT, &bytes)};
    assert_non_null(heard.samples);
    heard.count = (int64_t)bytes / FRAME_BYTES;
    for (int64_t i = 0; i < heard.count; i++) {
        const int16_t sample = heard.samples[i] = heard.samples[2 * i];
        heard.peak = max_i32(heard.peak, abs(sample));
        heard.energy += (double)sample * sample;
    }
    return heard;
}

// Lets the effects end, and keeps only the peak and the energy.
static Heard close_and_measure(Audio *audio) {
    wait_for_effects(audio);
    Heard heard = close_and_listen(audio);
    SDL_free(heard.samples);
    heard.samples = NULL;
    return heard;
}

static Heard measure_sound(Sound sound, int32_t effects, int32_t times) {
    Audio *audio = open_at(effects, 0);
    for (int32_t i = 0; i < times; i++) {
        audio_play(audio, sound);
    }
    return close_and_measure(audio);
}

// The Goertzel algorithm: how much of one frequency there is.
static double power_at(const Heard *heard, double hertz) {
    const double feedback = 2 * SDL_cos(2 * M_PI * hertz / RATE);
    double last = 0;
    double before = 0;
    for (int64_t i = 0; i < heard->count; i++) {
        const double next = heard->samples[i] + feedback * last - before;
        before = last;
        last = next;
    }
    return last * last + before * before - feedback * last * before;
}

// In semitones above middle C.
static int32_t match_pitch(int32_t cascade_step) {
    Audio *audio = open_at(100, 0);
    audio_play_match(audio, cascade_step);
    wait_for_effects(audio);
    const Heard heard = close_and_listen(audio);
    int32_t strongest = 0;
    double max = 0;
    for (int32_t pitch = 0; pitch < 48; pitch++) {
        const double power = power_at(&heard, 440 * SDL_pow(2, (pitch - 9) / 12.0));
        if (power > max) {
            max = power;
            strongest = pitch;
        }
    }
    SDL_free(heard.samples);
    return strongest;
}

static void every_sound_is_heard_is_its_own_and_leaves_headroom(void **state) {
    (void)state;
    double energies[SOUND_COUNT];
    for (int32_t sound = 0; sound < SOUND_COUNT; sound++) {
        const Heard heard = measure_sound((Sound)sound, 100, 1);
        assert_in_range(heard.peak, AUDIBLE, INT16_MAX / 2);
        energies[sound] = heard.energy;
        for (int32_t other = 0; other < sound; other++) {
            assert_true(energies[other] != heard.energy);
        }
    }
}

static void a_cascade_climbs_the_pentatonic_scale_and_stays_at_the_top(void **state) {
    (void)state;
    const int32_t scale[AUDIO_MATCH_PITCHES] = {12, 14, 16, 19, 21, 24, 26, 28};
    for (int32_t step = 0; step < AUDIO_MATCH_PITCHES; step++) {
        assert_int_equal(match_pitch(step), scale[step]);
    }
    assert_int_equal(match_pitch(INT32_MIN), scale[0]);
    assert_int_equal(match_pitch(INT32_MAX), scale[AUDIO_MATCH_PITCHES - 1]);
}

static void the_effects_volume_is_squared_and_clamped(void **state) {
    (void)state;
    const int32_t full = measure_sound(SOUND_HIT, 100, 1).peak;
    assert_in_range(measure_sound(SOUND_HIT, 50, 1).peak, full / 4 - 1, full / 4 + 1);
    assert_in_range(measure_sound(SOUND_HIT, 1, 1).peak, 1, full / 100);
    assert_int_equal(measure_sound(SOUND_HIT, INT32_MAX, 1).peak, full);
}

static int32_t music_peak(int32_t effects, int32_t music) {
    Audio *audio = open_at(effects, music);
    wait_for_frames(RATE);
    return close_and_measure(audio).peak;
}

static void the_volumes_are_separate(void **state) {
    (void)state;
    assert_int_equal(music_peak(100, 0), 0);
    assert_true(music_peak(0, 100) > AUDIBLE);
    assert_in_range(music_peak(100, 1), 1, AUDIBLE);

    Audio *audio = open_at(0, 1);
    audio_play(audio, SOUND_BOMB);
    assert_true(close_and_measure(audio).peak < AUDIBLE);
}

static void a_burst_of_one_sound_plays_once(void **state) {
    (void)state;
    const double once = measure_sound(SOUND_LAND, 100, 1).energy;
    // A machine that stalls in the burst may rightly play it twice.
    assert_true(measure_sound(SOUND_LAND, 100, 64).energy <= 4 * once);
}

static void a_sound_plays_again_later(void **state) {
    (void)state;
    const double once = measure_sound(SOUND_LAND, 100, 1).energy;
    Audio *audio = open_at(100, 0);
    audio_play(audio, SOUND_LAND);
    wait_for_frames(2 * (int64_t)RATE); // over 80 buffers, each of a millisecond at least
    audio_play(audio, SOUND_LAND);
    assert_true(close_and_measure(audio).energy == 2 * once);
}

static void a_busy_move_does_not_clip_at_full_volume(void **state) {
    (void)state;
    const Sound sounds[] = {SOUND_LAND, SOUND_MATCH, SOUND_SPECIAL_MADE, SOUND_LINE, SOUND_BOMB};
    Audio *audio = open_paced(GEMREEL_ASSETS, "10");
    audio_set_volumes(audio, 100, 0);
    for (int32_t i = 0; i < COUNT_OF(sounds); i++) {
        audio_play(audio, sounds[i]);
    }
    assert_in_range(close_and_measure(audio).peak, AUDIBLE, INT16_MAX - 1);
}

static void sounds_come_back_after_more_were_played_than_are_kept(void **state) {
    (void)state;
    Audio *audio = open_at(100, 0);
    for (int32_t sound = 0; sound < SOUND_COUNT; sound++) {
        audio_play(audio, (Sound)sound);
    }
    wait_for_frames(2 * (int64_t)RATE);
    wait_for_effects(audio);
    const int64_t start = frames_written();
    audio_play(audio, SOUND_HOVER);
    wait_for_effects(audio);
    const Heard heard = close_and_listen(audio);
    int32_t peak = 0;
    for (int64_t i = start; i < heard.count; i++) {
        peak = max_i32(peak, abs(heard.samples[i]));
    }
    SDL_free(heard.samples);
    assert_int_equal(peak, measure_sound(SOUND_HOVER, 100, 1).peak);
}

// Where the piece's left side from `first` on is found in the output, or -1.
static int64_t find_music(const Heard *heard, const int16_t *music, int64_t first) {
    for (int64_t at = 0; at + RATE <= heard->count; at++) {
        int64_t same = 0;
        while (same < RATE && heard->samples[at + same] == music[2 * (first + same)]) {
            same++;
        }
        if (same == RATE) {
            return at;
        }
    }
    return -1;
}

static void the_music_waits_where_it_was_while_suspended(void **state) {
    (void)state;
    static int16_t whole[2 * 30 * RATE];
    Music *music = music_create((Assets){GEMREEL_ASSETS, NULL});
    music_choose(music, "menu", false);
    music_set_volume(music, SDL_MIX_MAXVOLUME);
    music_mix(music, whole, COUNT_OF(whole));
    music_destroy(music);

    Audio *audio = open_at(0, 100);
    wait_for_frames(10 * (int64_t)RATE);
    audio_set_suspended(audio, true);
    audio_set_suspended(audio, false); // which starts a new output file
    wait_for_frames(20 * (int64_t)RATE);
    const Heard heard = close_and_listen(audio);
    assert_in_range(find_music(&heard, whole, 28 * (int64_t)RATE), 0, 19 * RATE);
    SDL_free(heard.samples);
}

static void the_device_is_closed_while_suspended_or_muted(void **state) {
    (void)state;
    Audio *audio = open_at(100, 100);
    audio_set_suspended(audio, true);
    audio_set_volumes(audio, 50, 0);
    audio_play(audio, SOUND_BOMB);
    assert_false(device_is_open());
    audio_set_suspended(audio, false);
    assert_true(device_is_open());
    audio_set_volumes(audio, 0, -5);
    assert_false(device_is_open());
    audio_set_volumes(audio, 50, 0);
    audio_play(audio, SOUND_HIT);
    const int32_t peak = close_and_measure(audio).peak;
    assert_int_equal(peak, measure_sound(SOUND_HIT, 50, 1).peak);
}

static void use_everything(Audio *audio) {
    audio_set_volumes(audio, 100, 100);
    audio_play(audio, SOUND_MATCH);
    const char *const pieces[] = {"menu", NULL, "menu"};
    for (int32_t i = 0; i < COUNT_OF(pieces); i++) {
        audio_set_music(audio, pieces[i], false);
        if (audio) {
            wait_for_frames(RATE);
        }
        audio_set_volumes(audio, 100, 100);
    }
    audio_set_suspended(audio, true);
    audio_set_suspended(audio, false);
    audio_play_match(audio, 0);
    audio_close(audio);
}

static void with_no_driver_there_is_no_audio_and_no_harm(void **state) {
    (void)state;
    SDL_setenv("SDL_AUDIODRIVER", "none-such", 1);
    assert_null(audio_open((Assets){GEMREEL_ASSETS, NULL}));
    assert_int_equal(SDL_WasInit(SDL_INIT_AUDIO), 0);
    use_everything(NULL);
}

static bool opens_in_a_frame(Audio *audio) {
    audio_set_volumes(audio, 100, 0);
    return device_is_open();
}

static void a_missing_device_is_tried_again_only_when_one_is_plugged_in(void **state) {
    (void)state;
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", "no/such/folder", 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "1", 1);
    Audio *audio = audio_open((Assets){GEMREEL_ASSETS, NULL});
    assert_false(opens_in_a_frame(audio));
    audio_play(audio, SOUND_PRESS);

    SDL_setenv("SDL_DISKAUDIOFILE", OUTPUT, 1);
    audio_handle_event(audio, &(SDL_Event){.adevice = {SDL_AUDIODEVICEADDED, .iscapture = 1}});
    assert_false(opens_in_a_frame(audio));
    audio_handle_event(audio, &(SDL_Event){.type = SDL_AUDIODEVICEADDED});
    assert_true(opens_in_a_frame(audio));
    audio_play(audio, SOUND_PRESS);
    assert_true(close_and_measure(audio).peak > AUDIBLE);
}

static void a_device_that_is_lost_is_opened_again(void **state) {
    (void)state;
    Audio *audio = open_at(100, 0);
    audio_handle_event(audio, &(SDL_Event){.adevice = {SDL_AUDIODEVICEREMOVED, .iscapture = 1}});
    assert_true(device_is_open());
    audio_handle_event(audio, &(SDL_Event){.type = SDL_AUDIODEVICEREMOVED});
    assert_false(device_is_open());
    for (int32_t tries = 0; !opens_in_a_frame(audio); tries++) {
        assert_true(tries < PATIENCE);
        SDL_Delay(1);
    }
    audio_play(audio, SOUND_PRESS);
    assert_true(close_and_measure(audio).peak > AUDIBLE);
}

static void assert_one_line_about(const char *errors, const char *start) {
    const char *line = strstr(errors, start);
    assert_non_null(line);
    assert_true(line == errors || line[-1] == '\n');
    assert_null(strstr(line + 1, start));
}

static void use_with_errors_to_file(const char *assets) {
    Audio *audio = open_paced(assets, "1");
    FILE *log = fopen(ERRORS, "w");
    assert_non_null(log);
    const int terminal = dup(STDERR_FILENO);
    dup2(fileno(log), STDERR_FILENO);
    use_everything(audio);
    dup2(terminal, STDERR_FILENO);
    close(terminal);
    fclose(log);
}

static void assert_both_files_are_reported_once(const char *assets) {
    use_with_errors_to_file(assets);
    char *errors = read_text(ERRORS);
    assert_one_line_about(errors, path_join(assets, "sounds/match-1.ogg: ").text);
    assert_one_line_about(errors, path_join(assets, "sounds/music/menu.mp3: ").text);
    free(errors);
}

static void copy_damaged(const char *name, size_t skipped, size_t kept_percent) {
    size_t size = 0;
    char *bytes = SDL_LoadFile(path_join(SHIPPED, name).text, &size);
    assert_non_null(bytes);
    write_bytes(path_join("damaged/sounds", name).text, bytes + skipped,
                (size - skipped) * kept_percent / 100);
    SDL_free(bytes);
}

static void a_missing_or_damaged_file_is_reported_once(void **state) {
    (void)state;
    use_with_errors_to_file(GEMREEL_ASSETS);
    assert_file_holds(ERRORS, "");
    assert_both_files_are_reported_once("missing");

    Errors errors = {0};
    assert_true(make_folders("damaged/sounds/music", &errors));
    const size_t damages[][2] = {{0, 0}, {0, 1}, {0, 50}, {0, 90}, {100, 100}};
    for (int32_t i = 0; i < COUNT_OF(damages); i++) {
        copy_damaged("match-1.ogg", damages[i][0], damages[i][1]);
        copy_damaged("music/menu.mp3", damages[i][0], damages[i][1]);
        assert_both_files_are_reported_once("damaged");
    }
}

static void a_device_that_never_blocks_is_given_up(void **state) {
    (void)state;
    Audio *audio = open_paced(GEMREEL_ASSETS, "0");
    for (int32_t tries = 0; device_is_open(); tries++) {
        assert_true(tries < PATIENCE);
        audio_set_volumes(audio, 100, 0);
        SDL_Delay(1);
    }
    audio_close(audio);
}

// The disk driver announces itself at every opening.
static void ignore_log(void *user, int category, SDL_LogPriority priority, const char *message) {
    (void)user, (void)category, (void)priority, (void)message;
}

static void a_sound_takes_the_oldest_voice_when_all_are_busy(void **state) {
    (void)state;
    Voices voices = {.assets = {GEMREEL_ASSETS, NULL}};
    for (int32_t file = 0; file < VOICE_COUNT + 2; file++) {
        voices_play(&voices, 0, file);
        voices_mix(&voices, (uint8_t[FRAME_BYTES]){0}, FRAME_BYTES);
    }
    for (int32_t i = 0; i < VOICE_COUNT; i++) {
        assert_int_equal(voices.items[i].file - voices.files, i < 2 ? VOICE_COUNT + i : i);
    }
    voices_stop(&voices);
}

// Its hover is half a second of A at 48 kHz in mono, and its press is 31 seconds of silence.
static void a_mods_sound_keeps_its_pitch_and_length_within_the_limit(void **state) {
    (void)state;
    Voices voices = {.assets = {GEMREEL_ASSETS, GEMREEL_SOURCE "/tests/view/foreign"}};
    voices_play(&voices, 0, SOUND_PRESS);
    assert_true(voices.files[SOUND_PRESS].unusable);
    voices_play(&voices, 0, SOUND_HOVER);
    const SoundFile *file = &voices.files[SOUND_HOVER];
    assert_in_range(file->size / FRAME_BYTES, RATE / 2 - 2, RATE / 2 + 2);
    const Heard both_sides = {.samples = (int16_t *)(void *)file->samples, .count = file->size / 2};
    assert_true(power_at(&both_sides, 220) > 100 * power_at(&both_sides, 233));
    voices_stop(&voices);
}

static void making_room_cuts_no_sound_short(void **state) {
    (void)state;
    Voices voices = {.assets = {GEMREEL_ASSETS, NULL}};
    voices_play(&voices, 0, SOUND_VICTORY);
    for (int32_t sound = 0; sound < SOUND_COUNT; sound++) {
        voices_play(&voices, 0, sound);
        voices.items[1].file = NULL;
    }
    assert_non_null(voices.files[SOUND_VICTORY].samples);
    assert_null(voices.files[SOUND_HOVER].samples);
    voices_stop(&voices);
}

int main(void) {
    SDL_LogSetOutputFunction(ignore_log, NULL);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sound_is_heard_is_its_own_and_leaves_headroom),
        cmocka_unit_test(a_mods_sound_keeps_its_pitch_and_length_within_the_limit),
        cmocka_unit_test(a_cascade_climbs_the_pentatonic_scale_and_stays_at_the_top),
        cmocka_unit_test(the_effects_volume_is_squared_and_clamped),
        cmocka_unit_test(the_volumes_are_separate),
        cmocka_unit_test(a_burst_of_one_sound_plays_once),
        cmocka_unit_test(a_sound_plays_again_later),
        cmocka_unit_test(a_busy_move_does_not_clip_at_full_volume),
        cmocka_unit_test(sounds_come_back_after_more_were_played_than_are_kept),
        cmocka_unit_test(the_music_waits_where_it_was_while_suspended),
        cmocka_unit_test(the_device_is_closed_while_suspended_or_muted),
        cmocka_unit_test(a_device_that_never_blocks_is_given_up),
        cmocka_unit_test(with_no_driver_there_is_no_audio_and_no_harm),
        cmocka_unit_test(a_missing_device_is_tried_again_only_when_one_is_plugged_in),
        cmocka_unit_test(a_device_that_is_lost_is_opened_again),
        cmocka_unit_test(a_missing_or_damaged_file_is_reported_once),
        cmocka_unit_test(a_sound_takes_the_oldest_voice_when_all_are_busy),
        cmocka_unit_test(making_room_cuts_no_sound_short),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failures;
}
