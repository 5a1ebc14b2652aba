// Turns the pieces under assets/sounds/music into one endless stream of samples, looping each and
// fading from one to the next.
#pragma once

#include "platform/assets.h"

#include <stdbool.h>
#include <stdint.h>

enum { MUSIC_SAMPLE_RATE = 22050 };

typedef struct Music Music;

// `folder` holds music/. NULL when memory runs out.
Music *music_create(Assets assets);
void music_destroy(Music *music);
// Makes it as new. No thread may be mixing it.
void music_forget_files(Music *music);

// For the sound thread: the next `count` samples, left and right in turn. Only this reads files.
void music_mix(Music *music, int16_t *samples, int32_t count);

// Before mixing starts again after a pause: the piece fades in where it was, if it is still wanted.
void music_resume(Music *music);

// These never wait, and may be called while the sound thread mixes.
void music_choose(Music *music, const char *piece, bool intense); // as audio_set_music
void music_set_volume(Music *music, int32_t volume);              // up to SDL_MIX_MAXVOLUME
void music_report(Music *music); // on stderr, once, each file that could not be played
