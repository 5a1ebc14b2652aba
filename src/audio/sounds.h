// The sound effects, and their files under assets/sounds.
#ifndef AUDIO_SOUNDS_H
#define AUDIO_SOUNDS_H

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
    SOUND_COUNT
} Sound;

enum { AUDIO_MATCH_PITCHES = 8 };

// One for each Sound, then the higher pitches of SOUND_MATCH.
enum { SOUND_FILE_COUNT = SOUND_COUNT + AUDIO_MATCH_PITCHES - 1 };
extern const char *const sound_files[SOUND_FILE_COUNT];

#endif
