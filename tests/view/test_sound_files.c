// Effects from their files to the mix, with no device, on a clock that the test moves.
#include "audio/music.h"
#include "audio/voices.h"
#include "support/support.h"
#include "view/widgets.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { FRAME_BYTES = 4, FOREIGN_FRAMES = 24000 };

static Uint64 clock_ms;

WRAP(Uint64, SDL_GetTicks64, (void)) {
    return clock_ms;
}

static void put_number(uint8_t *bytes, uint32_t number) {
    for (int32_t i = 0; i < 4; i++) {
        bytes[i] = (uint8_t)(number >> 8 * i);
    }
}

// The same samples, at another rate. An Ogg file's first page holds that, and has a checksum.
static void write_at_rate(uint32_t rate) {
    enum { CHECKSUM_AT = 22, RATE_AT = 40, PAGE_BYTES = 58 };
    size_t size = 0;
    uint8_t *bytes = SDL_LoadFile(GEMREEL_SOURCE "/tests/view/foreign/sounds/hover.ogg", &size);
    assert_non_null(bytes);
    put_number(bytes + RATE_AT, rate);
    put_number(bytes + CHECKSUM_AT, 0);
    uint32_t sum = 0;
    for (int32_t bit = 0; bit < 8 * PAGE_BYTES; bit++) {
        sum ^= bit % 8 == 0 ? (uint32_t)bytes[bit / 8] << 24 : 0;
        sum = (sum & INT32_MAX) << 1 ^ (sum >> 31 ? 0x04c11db7 : 0);
    }
    put_number(bytes + CHECKSUM_AT, sum);
    write_bytes("sounds/hover.ogg", (char *)bytes, size);
    SDL_free(bytes);
}

static int divert_errors(void) {
    FILE *log = fopen("errors.txt", "w");
    assert_non_null(log);
    const int terminal = dup(STDERR_FILENO);
    dup2(fileno(log), STDERR_FILENO);
    fclose(log);
    return terminal;
}

static void assert_errors(int terminal, const char *wanted) {
    dup2(terminal, STDERR_FILENO);
    close(terminal);
    assert_file_holds("errors.txt", wanted);
}

// Gives its frames. `cause` is NULL for a file that must play.
static int32_t load_hover(const char *cause) {
    Voices voices = {.assets.shipped = "."};
    const int terminal = divert_errors();
    voices_play(&voices, 0, SOUND_HOVER);
    assert_errors(terminal,
                  cause ? label_of("./sounds/hover.ogg: cannot play this sound: %s\n", cause).text
                        : "");
    assert_int_equal(voices.items[0].file == NULL, cause != NULL);
    const int32_t frames = (int32_t)(voices.files[SOUND_HOVER].size / FRAME_BYTES);
    voices_stop(&voices);
    return frames;
}

static void a_file_plays_up_to_its_limits_or_says_what_is_wrong(void **state) {
    (void)state;
    assert_true(make_folders("sounds", &(Errors){0}));
    write_at_rate(FOREIGN_FRAMES / 30);
    assert_int_equal((load_hover(NULL) + 100) / MUSIC_SAMPLE_RATE, 30);
    write_at_rate(FOREIGN_FRAMES / 30 - 1);
    load_hover("it lasts more than 30 seconds");
    write_at_rate(192000);
    assert_in_range(load_hover(NULL), MUSIC_SAMPLE_RATE / 8 - 2, MUSIC_SAMPLE_RATE / 8 + 2);
    write_at_rate(192001);
    load_hover("it has too many channels, or too high a rate");
    write_text("sounds/hover.ogg", "RIFF");
    load_hover("it is unreadable, or not Ogg Vorbis");
    assert_int_equal(remove("sounds/hover.ogg"), 0);
    load_hover("it is missing");
}

static void music_says_whether_it_is_missing_or_damaged(void **state) {
    (void)state;
    assert_true(make_folders("sounds/music", &(Errors){0}));
    write_text("sounds/music/volcano.mp3", "ID3");
    Music *music = music_create((Assets){".", NULL});
    static int16_t samples[MUSIC_SAMPLE_RATE];
    for (int32_t i = 0; i < 2; i++) {
        music_choose(music, i ? "volcano" : "blitz", true);
        music_mix(music, samples, COUNT_OF(samples));
    }
    const int terminal = divert_errors();
    music_report(music);
    assert_errors(
        terminal,
        "./sounds/music/blitz-fever.mp3: cannot play this music: it is missing or unreadable\n"
        "./sounds/music/volcano.mp3: cannot play this music: it is damaged or cut short\n");
    music_destroy(music);
}

static void only_the_same_sound_waits_and_for_40_ms(void **state) {
    (void)state;
    Voices voices = {.assets.shipped = GEMREEL_ASSETS};
    static const struct {
        Uint64 ms;
        Sound sound;
        bool plays;
    } asks[] = {{1000, SOUND_LAND, true}, {1001, SOUND_SWAP, true},  {1039, SOUND_LAND, false},
                {1040, SOUND_LAND, true}, {1040, SOUND_SWAP, false}, {1079, SOUND_LAND, false}};
    const Voice *next = voices.items;
    for (int32_t i = 0; i < COUNT_OF(asks); i++) {
        clock_ms = asks[i].ms;
        voices_play(&voices, 0, (int32_t)asks[i].sound);
        assert_ptr_equal(next->file, asks[i].plays ? &voices.files[asks[i].sound] : NULL);
        next += asks[i].plays;
    }
    voices_stop(&voices);
}

static int32_t sample_of(const SoundFile *file, int32_t index) {
    const bool within = index >= 0 && (uint32_t)index < file->size / sizeof(int16_t);
    return within ? ((const int16_t *)(const void *)file->samples)[index] : 0;
}

static void sounds_are_added_whole_to_what_is_there(void **state) {
    (void)state;
    enum { BLOCK = 1000, UNDER = 7 };
    Voices voices = {.assets.shipped = GEMREEL_ASSETS};
    voices_set_volume(&voices, SDL_MIX_MAXVOLUME);
    for (int32_t start = 0; start < 4 * MUSIC_SAMPLE_RATE; start += BLOCK) {
        if (start <= BLOCK) {
            voices_play(&voices, 0, start ? SOUND_HIT : SOUND_SWAP);
        }
        int16_t mixed[BLOCK];
        for (int32_t i = 0; i < BLOCK; i++) {
            mixed[i] = UNDER;
        }
        voices_mix(&voices, (uint8_t *)mixed, sizeof mixed);
        for (int32_t i = 0; i < BLOCK; i++) {
            assert_int_equal(mixed[i] - UNDER,
                             sample_of(&voices.files[SOUND_SWAP], start + i) +
                                 sample_of(&voices.files[SOUND_HIT], start + i - BLOCK));
        }
    }
    assert_true(!voices.items[0].file && !voices.items[1].file);
    voices_stop(&voices);
    assert_null(voices.files[SOUND_HIT].samples);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_plays_up_to_its_limits_or_says_what_is_wrong),
        cmocka_unit_test(music_says_whether_it_is_missing_or_damaged),
        cmocka_unit_test(only_the_same_sound_waits_and_for_40_ms),
        cmocka_unit_test(sounds_are_added_whole_to_what_is_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
