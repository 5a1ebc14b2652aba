// Sound effects and the music loop. Every function accepts a NULL Audio and does nothing, so a
// game with no sound device plays on in silence.
#ifndef AUDIO_AUDIO_H
#define AUDIO_AUDIO_H

#include "audio/sounds.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct Audio Audio;

// Opens the default device, or returns NULL when there is none. Both volumes start at 0, so nothing
// is heard until audio_set_volumes. Files are read from `assets_folder`/sounds when first needed;
// one that is missing or damaged is reported once on stderr, and stays silent.
Audio *audio_open(const char *assets_folder);
void audio_close(Audio *audio);

// A sound asked for again within 40 ms of starting plays once.
void audio_play(Audio *audio, Sound sound);

// A match, a note higher for each step of a cascade: from 0, clamped to the pitches there are.
void audio_play_match(Audio *audio, int32_t cascade_step);

// Each from 0 to 100, clamped. The music plays while its volume is above 0.
void audio_set_volumes(Audio *audio, int32_t effects_percent, int32_t music_percent);

// For a minimised window: effects are dropped, and the music waits where it is.
void audio_set_suspended(Audio *audio, bool suspended);

#endif
