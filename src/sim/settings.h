// Every setting's value, and the one table that drives reading, checking, the template, the tuner
// and the options.
#pragma once

#include "base/basics.h"

// What a key or a button can be bound to. Each has one setting in [keys] and one in [pad].
typedef enum Intent {
    INTENT_UP,
    INTENT_DOWN,
    INTENT_LEFT,
    INTENT_RIGHT,
    INTENT_CONFIRM,
    INTENT_BACK,
    INTENT_PAUSE,
    INTENT_HINT,
    INTENT_UNDO,
    INTENT_TUNER,
    INTENT_HERO_UP,
    INTENT_HERO_DOWN,
    INTENT_HERO_LEFT,
    INTENT_HERO_RIGHT,
    INTENT_DODGE,
    INTENT_GUARD,
    INTENT_ATTACK,
    INTENT_SPRINT,
    INTENT_WALK,
    INTENT_WEAPON,
    INTENT_TURN_RUNE,
    INTENT_REMOVE_RUNE,
    INTENT_COUNT
} Intent;

typedef enum SettingId {
    // Text comes first, since these ids also index `Settings.texts`.
    SETTING_GAME_CARDS,
    SETTING_MEMBER_CARDS,
    SETTING_RUNE_GRID,

    SETTING_GAME_START_X,
    SETTING_GAME_START_Y,
    SETTING_MEMBER_START_X,
    SETTING_MEMBER_START_Y,
    SETTING_UP_X,
    SETTING_UP_Y,
    SETTING_SPEED,
    SETTING_CARD_DISTANCE,
    SETTING_CARD_HEIGHT,
    SETTING_CARD_ROTATION,
    SETTING_OPACITY,
    SETTING_REPEAT_COUNT,
    SETTING_CARD_CROP,
    SETTING_OVERLAY,

    SETTING_ROWS,
    SETTING_COLUMNS,
    SETTING_COLOURS,
    SETTING_SPECIALS,
    SETTING_FALL,
    SETTING_CELL_MS,
    SETTING_CLEAR_MS,
    SETTING_BLAST_MS,
    SETTING_HINTS,

    SETTING_STAMINA_REGEN,
    SETTING_GENTLE_PACE,
    SETTING_FOV_WALK,
    SETTING_FOV_RUN,
    SETTING_FOV_SPRINT,
    SETTING_LEAN,

    SETTING_EFFECTS_VOLUME,
    SETTING_MUSIC_VOLUME,

    SETTING_FULL_SCREEN,
    SETTING_REDUCED_MOTION,
    SETTING_HIGH_CONTRAST,
    SETTING_ANIMATION_SPEED,
    SETTING_LANGUAGE,

    SETTING_FIRST_KEY,
    SETTING_FIRST_BUTTON = SETTING_FIRST_KEY + INTENT_COUNT,
    SETTING_COUNT = SETTING_FIRST_BUTTON + INTENT_COUNT
} SettingId;

enum { TEXT_SETTING_COUNT = SETTING_RUNE_GRID + 1, SETTING_TEXT_CAPACITY = 2048 };

typedef enum Fall { FALL_ACCELERATE, FALL_LINEAR } Fall;
typedef enum Language { LANGUAGE_SYSTEM, LANGUAGE_ENGLISH, LANGUAGE_KOREAN } Language;

typedef enum SettingType {
    SETTING_TYPE_INTEGER,
    SETTING_TYPE_DECIMAL, // in thousandths
    SETTING_TYPE_SWITCH,
    SETTING_TYPE_WORD,
    SETTING_TYPE_KEY,
    SETTING_TYPE_BUTTON,
    SETTING_TYPE_FOLDER,
    SETTING_TYPE_GRID,
} SettingType;

// Whose a setting is, which decides whether a recording carries it.
typedef enum SettingScope {
    SCOPE_RUN,     // part of what happened: every recording
    SCOPE_INPUT,   // changes what input means: recordings of raw input
    SCOPE_MACHINE, // the watcher's own: never
} SettingScope;

typedef struct SettingSpec {
    const char *section;
    const char *key;
    SettingType type;
    SettingScope scope;
    int32_t initial;
    int32_t min;
    int32_t max;
    const char *help;
    const Words *words;
    const char *initial_text;
} SettingSpec;

typedef struct Settings {
    int32_t values[SETTING_COUNT];
    char texts[TEXT_SETTING_COUNT][SETTING_TEXT_CAPACITY];
} Settings;

enum { BOARD_SETTING_COUNT = SETTING_BLAST_MS - SETTING_ROWS + 1, GEM_SPEED_COUNT = 4 };

// The values of `board.cell_ms` that Options offers, slowest first.
extern const int32_t gem_speeds_ms[GEM_SPEED_COUNT];

// Rounds can be compared when their boards are of one kind: the [board] settings are the same, but
// for a speed that Options offers.
typedef struct BoardKind {
    int32_t values[BOARD_SETTING_COUNT]; // from SETTING_ROWS on
} BoardKind;

const SettingSpec *setting_spec(SettingId id);

// `first` is SETTING_FIRST_KEY or SETTING_FIRST_BUTTON.
static inline SettingId setting_of_binding(SettingId first, Intent intent) {
    return (SettingId)((int32_t)first + (int32_t)intent);
}

void settings_reset(Settings *settings);
// `text` is read for a text setting, and `value` for any other.
void settings_put(Settings *settings, SettingId id, int32_t value, const char *text);
// The text of a text setting, and NULL for any other.
const char *settings_text(const Settings *settings, SettingId id);
bool settings_agree(const Settings *a, const Settings *b, SettingId id);

BoardKind board_kind_of(const Settings *settings);
BoardKind board_kind_standard(void);
bool board_kind_equal(BoardKind a, BoardKind b);
static inline int32_t board_kind_value(BoardKind kind, SettingId id) {
    return kind.values[id - SETTING_ROWS];
}
// Changes those of the [board] settings that make it another kind than the standard one.
void settings_use_standard_board(Settings *settings);
