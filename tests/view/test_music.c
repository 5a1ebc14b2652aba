// Takes the music's samples as the sound thread does, and compares them with the files.
#include "audio/music.h"
#include "platform/files.h"
#include "sim/mode.h"
#include "support/support.h"

#include <SDL.h>
#include <math.h>
#include <mpg123.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define SOUNDS GEMREEL_ASSETS "/sounds"

// Times are counts of samples, of both sides.
enum { SECOND = 2 * MUSIC_SAMPLE_RATE, BUFFER = 1024, FADE = 16 * BUFFER, LONGEST = 110 * SECOND };
enum { FULL_VOLUME = 128 };

static const char *const PIECES[] = {"menu",   "blitz", "zen",   "duel",  "puzzles",
                                     "meadow", "crypt", "peaks", "marsh", "volcano"};

static int16_t heard[LONGEST];
static int32_t heard_count;
static int16_t first[LONGEST];
static int16_t second[LONGEST];

static Path file_of(const char *name) {
    char file[32];
    snprintf(file, sizeof file, "%s.mp3", name);
    return path_join(SOUNDS "/music", file);
}

// Gives the length of the loop, which is a second short of the file's.
static int32_t decode(const char *name, int16_t samples[LONGEST]) {
    mpg123_handle *decoder = mpg123_new(NULL, NULL);
    assert_int_equal(
        mpg123_open_fixed(decoder, file_of(name).text, MPG123_STEREO, MPG123_ENC_SIGNED_16),
        MPG123_OK);
    size_t size = 0;
    assert_int_equal(mpg123_read(decoder, samples, LONGEST * sizeof *samples, &size), MPG123_DONE);
    mpg123_delete(decoder);
    return (int32_t)(size / sizeof *samples) - SECOND;
}

static Music *start(const char *piece, bool intense) {
    Music *music = music_create((Assets){GEMREEL_ASSETS, NULL});
    assert_non_null(music);
    music_set_volume(music, FULL_VOLUME);
    music_choose(music, piece, intense);
    heard_count = 0;
    return music;
}

// Gives where it stopped.
static int32_t listen_for(Music *music, int32_t count) {
    for (const int32_t end = heard_count + count; heard_count < end; heard_count += BUFFER) {
        music_mix(music, heard + heard_count, BUFFER);
    }
    return heard_count;
}

static double rms(const int16_t *samples, int32_t count) {
    double sum = 0;
    for (int32_t i = 0; i < count; i++) {
        sum += (double)samples[i] * samples[i];
    }
    return sqrt(sum / count);
}

// After a seek, the decoder may round the other way.
static void assert_same(const int16_t *one, const int16_t *other, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        assert_in_range(abs(one[i] - other[i]), 0, 1);
    }
}

static void assert_fades(const int16_t *mixed, const int16_t *from, const int16_t *to) {
    for (int32_t i = 0; i < FADE; i++) {
        const int32_t leaving = from ? from[i] : 0;
        assert_in_range(abs(mixed[i] - leaving - (to[i] - leaving) * i / FADE), 0, 2);
    }
    assert_same(mixed + FADE, to + FADE, FADE);
}

static void assert_loops(const char *piece, bool intense, const char *file) {
    const int32_t loop = decode(file, first);
    assert_true(loop >= 90 * SECOND);
    Music *music = start(piece, intense);
    const int32_t seam = listen_for(music, loop);
    listen_for(music, SECOND);
    music_destroy(music);
    assert_same(heard + FADE, first + FADE, seam - FADE);
    assert_fades(heard + seam, first + seam, first + seam - loop);

    // What it fades between is the same music, but for the noise of encoding.
    for (int32_t i = 0; i < FADE; i++) {
        second[i] = (int16_t)(first[loop + i] - first[i]);
    }
    assert_true(rms(second, FADE) < rms(first, FADE) / 4);
}

static void every_piece_lasts_90_seconds_and_loops_without_a_seam(void **state) {
    (void)state;
    for (int32_t i = 0; i < COUNT_OF(PIECES); i++) {
        assert_loops(PIECES[i], false, PIECES[i]);
    }
    assert_loops("blitz", true, "blitz-fever");
}

static void the_pieces_are_as_loud_as_each_other_leave_headroom_and_fit_in_8_mb(void **state) {
    (void)state;
    struct stat file;
    assert_int_equal(stat(file_of("blitz-fever").text, &file), 0);
    int64_t bytes = file.st_size;
    for (int32_t i = 0; i < COUNT_OF(PIECES); i++) {
        const int32_t loop = decode(PIECES[i], first);
        assert_in_range((int32_t)rms(first, loop), 1000, 1350);
        int32_t peak = 0;
        for (int32_t at = 0; at < loop; at++) {
            peak = max_i32(peak, abs(first[at]));
        }
        assert_true(peak < INT16_MAX / 2);
        assert_int_equal(stat(file_of(PIECES[i]).text, &file), 0);
        bytes += file.st_size;
    }
    assert_true(bytes < 8000000);
}

static void another_piece_fades_in_from_its_start(void **state) {
    (void)state;
    decode("menu", first);
    decode("zen", second);
    Music *music = start("menu", false);
    const int32_t change = listen_for(music, 5 * SECOND);
    music_choose(music, "zen", false);
    listen_for(music, SECOND);
    music_destroy(music);
    assert_fades(heard, NULL, first);
    assert_fades(heard + change, first + change, second);
}

static void blitz_tightens_and_eases_without_losing_its_place(void **state) {
    (void)state;
    assert_int_equal(decode("blitz", first), decode("blitz-fever", second));
    Music *music = start("blitz", false);
    const int32_t rise = listen_for(music, 50 * SECOND);
    music_choose(music, "blitz", true);
    const int32_t fall = listen_for(music, 8 * SECOND);
    music_choose(music, "blitz", false);
    listen_for(music, SECOND);
    music_destroy(music);
    assert_fades(heard + rise, first + rise, second + rise);
    assert_fades(heard + fall, second + fall, first + fall);
}

static void a_piece_with_one_arrangement_ignores_intensity(void **state) {
    (void)state;
    decode("zen", first);
    Music *music = start("zen", true);
    listen_for(music, SECOND);
    music_destroy(music);
    assert_fades(heard, NULL, first);
}

static void a_change_during_a_fade_waits_for_its_end(void **state) {
    (void)state;
    decode("menu", first);
    decode("duel", second);
    Music *music = start("menu", false);
    listen_for(music, BUFFER);
    music_choose(music, "zen", false);
    listen_for(music, BUFFER);
    music_choose(music, "duel", false);
    listen_for(music, 2 * SECOND);
    music_destroy(music);
    assert_fades(heard + FADE, first + FADE, second);
}

static void it_resumes_where_it_was_unless_the_piece_has_changed(void **state) {
    (void)state;
    decode("menu", first);
    decode("zen", second);
    Music *music = start("menu", false);
    const int32_t pause = listen_for(music, 5 * SECOND);
    music_resume(music);
    const int32_t change = listen_for(music, SECOND);
    music_choose(music, "zen", false);
    music_resume(music);
    listen_for(music, SECOND);
    music_destroy(music);
    assert_fades(heard + pause, NULL, first + pause);
    assert_fades(heard + change, NULL, second);
}

static bool is_heard(const char *piece) {
    Music *music = start(piece, false);
    listen_for(music, SECOND);
    music_destroy(music);
    return rms(heard, SECOND) > 0;
}

static void every_mode_names_a_piece_and_other_names_are_silence(void **state) {
    (void)state;
    for (ModeId id = 0; id < MODE_COUNT; id++) {
        assert_true(is_heard(mode_of(id)->music));
    }
    assert_false(is_heard(NULL));
    assert_false(is_heard("polka"));
}

static void a_piece_that_stopped_at_its_end_resumes_from_its_start(void **state) {
    (void)state;
    const int32_t loop = decode("zen", first);
    Music *music = start("zen", false);
    music_mix(music, heard, loop);
    music_resume(music);
    listen_for(music, SECOND);
    music_destroy(music);
    assert_fades(heard, NULL, first);
}

static void a_mods_piece_is_played_at_the_volume_in_blocks_of_any_size(void **state) {
    (void)state;
    decode("duel", first);
    size_t size = 0;
    char *bytes = SDL_LoadFile(file_of("duel").text, &size);
    assert_true(make_folders("mod/sounds/music", &(Errors){0}));
    write_bytes("mod/sounds/music/zen.mp3", bytes, size);
    SDL_free(bytes);
    Music *music = music_create((Assets){GEMREEL_ASSETS, "mod"});
    music_set_volume(music, FULL_VOLUME / 4);
    music_choose(music, "zen", false);
    for (int32_t done = 0; done < 2 * FADE; done += 1500) {
        music_mix(music, heard + done, 1500);
    }
    music_destroy(music);
    for (int32_t i = 0; i < 2 * FADE; i++) {
        first[i] /= 4;
    }
    assert_fades(heard, NULL, first);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_piece_lasts_90_seconds_and_loops_without_a_seam),
        cmocka_unit_test(the_pieces_are_as_loud_as_each_other_leave_headroom_and_fit_in_8_mb),
        cmocka_unit_test(another_piece_fades_in_from_its_start),
        cmocka_unit_test(blitz_tightens_and_eases_without_losing_its_place),
        cmocka_unit_test(a_piece_with_one_arrangement_ignores_intensity),
        cmocka_unit_test(a_change_during_a_fade_waits_for_its_end),
        cmocka_unit_test(it_resumes_where_it_was_unless_the_piece_has_changed),
        cmocka_unit_test(every_mode_names_a_piece_and_other_names_are_silence),
        cmocka_unit_test(a_piece_that_stopped_at_its_end_resumes_from_its_start),
        cmocka_unit_test(a_mods_piece_is_played_at_the_volume_in_blocks_of_any_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
