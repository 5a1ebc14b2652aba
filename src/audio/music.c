#include "audio/music.h"

#include "base/basics.h"
#include "platform/fetch.h"
#include "platform/files.h"

#include <SDL.h>
#include <mpg123.h>
#include <stdio.h>
#include <string.h>

// Each is a file. A piece's intense arrangement has the same bars, and follows it here.
typedef struct Arrangement {
    const char *piece;
    bool intense;
} Arrangement;

static const Arrangement ARRANGEMENTS[] = {
    {"", false}, // silence
    {"menu", false},  {"blitz", false},   {"blitz", true},    {"zen", false},
    {"duel", false},  {"puzzles", false}, {"meadow", false},  {"crypt", false},
    {"peaks", false}, {"marsh", false},   {"volcano", false},
};

enum {
    SILENCE = 0,
    ARRANGEMENT_COUNT = COUNT_OF(ARRANGEMENTS),
    FADE_SAMPLES = 1 << 14, // of both sides: 0.37 seconds
    BLOCK_SAMPLES = 1024,
    OVERLAP_FRAMES = MUSIC_SAMPLE_RATE, // each file ends with its first second again
};

_Static_assert(2 * (FADE_SAMPLES + BLOCK_SAMPLES) < 2 * OVERLAP_FRAMES,
               "the overlap outlasts a fade that has waited for another");

typedef enum Health { HEALTH_GOOD, HEALTH_MISSING, HEALTH_DAMAGED, HEALTH_REPORTED } Health;

typedef struct Stream {
    int32_t arrangement;
    mpg123_handle *decoder; // NULL is silence
    off_t loop_frames;
} Stream;

struct Music {
    Assets assets;
    // Both threads use these.
    SDL_atomic_t wanted; // an arrangement
    SDL_atomic_t volume;
    SDL_atomic_t health[ARRANGEMENT_COUNT];
    // The sound thread's.
    Stream playing;
    Stream leaving;
    int32_t fade_left; // samples
};

static bool same_piece(int32_t one, int32_t other) {
    return strcmp(ARRANGEMENTS[one].piece, ARRANGEMENTS[other].piece) == 0;
}

static Path path_of(const Music *music, int32_t arrangement) {
    char name[32];
    snprintf(name, sizeof name, "%s%s.mp3", ARRANGEMENTS[arrangement].piece,
             ARRANGEMENTS[arrangement].intense ? "-fever" : "");
    return asset_path(music->assets, path_join("sounds/music", name).text);
}

// SDL's files are buffered, where mpg123's own make two system calls for each frame.
static mpg123_ssize_t file_read(void *file, void *bytes, size_t count) {
    return (mpg123_ssize_t)SDL_RWread(file, bytes, 1, count);
}

static off_t file_seek(void *file, off_t offset, int whence) {
    return (off_t)SDL_RWseek(file, offset, whence);
}

static void file_close(void *file) {
    SDL_RWclose(file);
}

// A file that was cut short still opens, but has fewer frames than its header says.
static bool is_whole(mpg123_handle *decoder) {
    const off_t promised = mpg123_length(decoder);
    return promised > OVERLAP_FRAMES && mpg123_scan(decoder) == MPG123_OK &&
           mpg123_length(decoder) == promised;
}

static Health decoder_open(mpg123_handle *decoder, const char *path) {
    SDL_RWops *file = decoder ? SDL_RWFromFile(path, "rb") : NULL;
    if (!file) {
        return HEALTH_MISSING;
    }
    mpg123_param(decoder, MPG123_ADD_FLAGS, MPG123_QUIET, 0);
    mpg123_format_none(decoder);
    mpg123_format(decoder, MUSIC_SAMPLE_RATE, MPG123_STEREO, MPG123_ENC_SIGNED_16);
    mpg123_replace_reader_handle(decoder, file_read, file_seek, file_close);
    const bool opened = mpg123_open_handle(decoder, file) == MPG123_OK &&
                        mpg123_getformat(decoder, NULL, NULL, NULL) == MPG123_OK;
    return opened && is_whole(decoder) ? HEALTH_GOOD : HEALTH_DAMAGED;
}

static void stream_close(Stream *stream) {
    mpg123_delete(stream->decoder);
    stream->decoder = NULL;
}

static void stream_fail(Music *music, Stream *stream, Health health) {
    SDL_AtomicCAS(&music->health[stream->arrangement], HEALTH_GOOD, (int)health);
    stream_close(stream);
}

static Stream stream_open(Music *music, int32_t arrangement) {
    Stream stream = {.arrangement = arrangement};
    if (arrangement != SILENCE) {
        stream.decoder = mpg123_new(NULL, NULL);
        const Health health = decoder_open(stream.decoder, path_of(music, arrangement).text);
        if (health == HEALTH_GOOD) {
            stream.loop_frames = mpg123_length(stream.decoder) - OVERLAP_FRAMES;
        } else {
            stream_fail(music, &stream, health);
        }
    }
    return stream;
}

// What it cannot fill stays as it was.
static void stream_read(Music *music, Stream *stream, int16_t *samples, int32_t count) {
    if (stream->decoder && mpg123_read(stream->decoder, (uint8_t *)samples,
                                       (size_t)count * sizeof *samples, NULL) != MPG123_OK) {
        stream_fail(music, stream, HEALTH_DAMAGED);
    }
}

static bool stream_has_ended(const Stream *stream) {
    return stream->decoder && mpg123_tell(stream->decoder) >= stream->loop_frames;
}

// Within one piece it keeps its place, which is also how a piece loops.
static void start_fade(Music *music, int32_t arrangement) {
    const Stream old = music->leaving = music->playing;
    music->playing = stream_open(music, arrangement);
    music->fade_left = FADE_SAMPLES;
    if (old.decoder && music->playing.decoder && same_piece(old.arrangement, arrangement)) {
        mpg123_seek(music->playing.decoder, mpg123_tell(old.decoder) % old.loop_frames, SEEK_SET);
    }
}

// The fade is linear, so what two arrangements share stays level all through it.
static void mix_block(Music *music, int16_t *out, int32_t count) {
    const int32_t wanted = SDL_AtomicGet(&music->wanted);
    if (music->fade_left == 0 &&
        (wanted != music->playing.arrangement || stream_has_ended(&music->playing))) {
        start_fade(music, wanted);
    }
    int16_t playing[BLOCK_SAMPLES] = {0};
    stream_read(music, &music->playing, playing, count);
    if (music->fade_left > 0) {
        int16_t leaving[BLOCK_SAMPLES] = {0};
        stream_read(music, &music->leaving, leaving, count);
        for (int32_t i = 0; i < count && music->fade_left > 0; i++, music->fade_left--) {
            playing[i] =
                (int16_t)(playing[i] + (leaving[i] - playing[i]) * music->fade_left / FADE_SAMPLES);
        }
        if (music->fade_left == 0) {
            stream_close(&music->leaving);
        }
    }
    const int32_t volume = SDL_AtomicGet(&music->volume);
    for (int32_t i = 0; i < BLOCK_SAMPLES; i++) { // a fixed count lets the compiler vectorise it
        playing[i] = (int16_t)(playing[i] * volume / SDL_MIX_MAXVOLUME);
    }
    memcpy(out, playing, (size_t)count * sizeof *out);
}

void music_mix(Music *music, int16_t *samples, int32_t count) {
    for (int32_t done = 0; done < count; done += BLOCK_SAMPLES) {
        mix_block(music, samples + done, min_i32(count - done, BLOCK_SAMPLES));
    }
}

Music *music_create(Assets assets) {
    Music *music = SDL_calloc(1, sizeof *music);
    if (music) {
        music->assets = assets;
    }
    return music;
}

void music_forget_files(Music *music) {
    stream_close(&music->playing);
    stream_close(&music->leaving);
    *music = (Music){.assets = music->assets};
}

void music_destroy(Music *music) {
    if (music) {
        music_forget_files(music);
        SDL_free(music);
    }
}

void music_choose(Music *music, const char *piece, bool intense) {
    int32_t found = SILENCE;
    for (int32_t i = 0; piece && i < ARRANGEMENT_COUNT; i++) {
        if (strcmp(ARRANGEMENTS[i].piece, piece) == 0 && (intense || !ARRANGEMENTS[i].intense)) {
            found = i;
        }
    }
    // The last piece plays on until this one has come.
    if (found != SDL_AtomicGet(&music->wanted) &&
        (found == SILENCE || system_fetch(path_of(music, found).text))) {
        SDL_AtomicSet(&music->wanted, found);
    }
}

void music_resume(Music *music) {
    stream_close(&music->leaving);
    if (!same_piece(music->playing.arrangement, SDL_AtomicGet(&music->wanted)) ||
        stream_has_ended(&music->playing)) {
        stream_close(&music->playing);
        music->playing.arrangement = SILENCE;
    }
    music->fade_left = music->playing.decoder ? FADE_SAMPLES : 0;
}

void music_set_volume(Music *music, int32_t volume) {
    SDL_AtomicSet(&music->volume, volume);
}

void music_report(Music *music) {
    for (int32_t i = 0; i < ARRANGEMENT_COUNT; i++) {
        const Health health = (Health)SDL_AtomicGet(&music->health[i]);
        if (health == HEALTH_MISSING || health == HEALTH_DAMAGED) {
            SDL_AtomicSet(&music->health[i], HEALTH_REPORTED);
            Errors errors = {0};
            error_at(&errors, (FileLocation){path_of(music, i).text, 0},
                     "cannot play this music: it is %s",
                     health == HEALTH_MISSING ? "missing or unreadable" : "damaged or cut short");
            errors_report(&errors);
        }
    }
}
