// Sound effects and music. Every function accepts a NULL Audio and does nothing, so a
// game with no sound device plays on in silence.
#pragma once

#include "platform/assets.h"

#include <SDL_events.h>
#include <stdbool.h>
#include <stdint.h>

typedef enum Sound {
    // Menus.
    SOUND_HOVER,
    SOUND_PRESS,
    SOUND_BACK,
    SOUND_POPUP,
    SOUND_ROW,
    // The board.
    SOUND_SELECT,
    SOUND_SWAP,
    SOUND_REVERT,
    SOUND_LAND,
    SOUND_MATCH, // the first pitch of a cascade: see audio_play_match
    SOUND_SPECIAL_MADE,
    SOUND_LINE,
    SOUND_BOMB,
    SOUND_PRISM,
    SOUND_CROSS,     // line + line
    SOUND_BIG_CROSS, // line + bomb
    SOUND_BIG_BOMB,  // bomb + bomb
    SOUND_PRISM_LINES,
    SOUND_PRISM_BOMBS,
    SOUND_PRISM_PRISM,
    SOUND_SHUFFLE,
    SOUND_HINT,
    SOUND_UNDO,
    // A round.
    SOUND_FEVER,
    SOUND_CLOCK, // one of the last seconds
    SOUND_TIME_UP,
    SOUND_LEVEL_UP,
    SOUND_RECORD,
    // Duels.
    SOUND_SWING,
    SOUND_HEAVY_SWING,
    SOUND_HIT,
    SOUND_HURT,
    SOUND_BLOCK,
    SOUND_PARRY,
    SOUND_GUARD_BREAK,
    SOUND_ROLL,
    SOUND_WIND_UP,
    SOUND_VICTORY,
    SOUND_DEFEAT,
    // Runes.
    SOUND_RUNE_LIFT,
    SOUND_RUNE_TURN,
    SOUND_RUNE_PLACE,
    SOUND_RUNE_REFUSE,
    // Levels.
    SOUND_ICE,
    SOUND_CRATE, // hit, and still standing
    SOUND_CRATE_BREAK,
    SOUND_CHAIN,
    SOUND_KEY,    // collected
    SOUND_GOAL,   // something reaches its counter
    SOUND_CHARGE, // a move left over becomes a line gem
    SOUND_LEVEL_WON,
    SOUND_LEVEL_LOST,
    SOUND_STAR,
    SOUND_COUNT
} Sound;

enum { AUDIO_MATCH_PITCHES = 8 };

// One for each Sound, then the higher pitches of SOUND_MATCH. They are under assets/sounds.
enum { SOUND_FILE_COUNT = SOUND_COUNT + AUDIO_MATCH_PITCHES - 1 };
extern const char *const sound_files[SOUND_FILE_COUNT];

typedef struct Audio Audio;

// Opens the default device. NULL if SDL has no sound driver that starts. Both volumes start at 0,
// so nothing is heard until audio_set_volumes. Files are read from sounds/ when first needed; one
// that is missing or damaged is reported once on stderr, and stays silent.
Audio *audio_open(Assets assets);
void audio_close(Audio *audio);
// For when they have changed. It stops all that is playing, and the music must be set again.
void audio_forget_files(Audio *audio);
// Give it every event. A device that is missing is then opened when it comes, by audio_set_volumes.
void audio_handle_event(Audio *audio, const SDL_Event *event);

// A sound asked for again within 40 ms of starting plays once.
void audio_play(Audio *audio, Sound sound);

// A match, a note higher for each step of a cascade: from 0, clamped to the pitches there are.
void audio_play_match(Audio *audio, int32_t cascade_step);

// Fades to the piece of that name in assets/sounds/music; NULL or an unknown name is silence. While
// `intense`, a piece with a fever arrangement plays that, from the same place. It may be called in
// every frame, and never waits.
void audio_set_music(Audio *audio, const char *piece, bool intense);

// Each from 0 to 100, clamped. The music plays while its volume is above 0.
void audio_set_volumes(Audio *audio, int32_t effects_percent, int32_t music_percent);

// For a minimised window: effects are dropped, and the music waits where it is.
void audio_set_suspended(Audio *audio, bool suspended);
// For a game in which nothing has moved for a while. Once the effects have ended their device
// closes, which takes some 70 ms; the next effect opens it again.
void audio_set_resting(Audio *audio, bool resting);
