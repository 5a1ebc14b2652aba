#include "sim/settings.h"

#include "sim/keys.h"

#include <stdio.h>
#include <string.h>

static const char *const fall_names[] = {"accelerate", "linear"};
static const Words fall_words = {fall_names, COUNT_OF(fall_names)};
static const char *const language_names[] = {"system", "en", "ko"};
static const Words language_words = {language_names, COUNT_OF(language_names)};

#define ROW(section, key, type, scope, initial, min, max, help) \
    { section, key, SETTING_TYPE_##type, SCOPE_##scope, initial, min, max, help, NULL, NULL }
#define WORD(section, key, scope, words, help) \
    { section, key, SETTING_TYPE_WORD, SCOPE_##scope, 0, 0, 0, help, words, NULL }
#define TEXT(section, key, type, scope, initial, help) \
    { section, key, SETTING_TYPE_##type, SCOPE_##scope, 0, 0, 0, help, NULL, initial }
#define BINDING(intent, name, key, button, help)                                     \
    [SETTING_FIRST_KEY + (intent)] = ROW("keys", name, KEY, INPUT, key, 0, 0, help), \
                         [SETTING_FIRST_BUTTON + (intent)] =                         \
                             ROW("pad", name, BUTTON, INPUT, button, 0, 0, help)

enum { FAR = 1000 * MILLI };

// clang-format off
static const SettingSpec specs[SETTING_COUNT] = {
    [SETTING_GAME_START_X] = ROW("carousel", "game_start_x", DECIMAL, RUN, 1300, -FAR, FAR,
        N_("The game lane's start, right of the centre")),
    [SETTING_GAME_START_Y] = ROW("carousel", "game_start_y", DECIMAL, RUN, 0, -FAR, FAR,
        N_("The game lane's start, above the centre")),
    [SETTING_MEMBER_START_X] = ROW("carousel", "member_start_x", DECIMAL, RUN, 5450, -FAR, FAR,
        N_("The member lane's start, right of the centre")),
    [SETTING_MEMBER_START_Y] = ROW("carousel", "member_start_y", DECIMAL, RUN, 1000, -FAR, FAR,
        N_("The member lane's start, above the centre")),
    [SETTING_UP_X] = ROW("carousel", "up_x", DECIMAL, RUN, 213, -1000 * FAR, 1000 * FAR,
        N_("The lanes' direction: how far to the right")),
    [SETTING_UP_Y] = ROW("carousel", "up_y", DECIMAL, RUN, 1000, -1000 * FAR, 1000 * FAR,
        N_("The lanes' direction: how far up")),
    [SETTING_SPEED] = ROW("carousel", "speed", DECIMAL, RUN, 600, -100 * MILLI, 100 * MILLI,
        N_("Units a second; the window is 10 units high")),
    [SETTING_CARD_DISTANCE] = ROW("carousel", "card_distance", DECIMAL, RUN, 5200, 100, 100 * MILLI,
        N_("Units from one card's centre to the next")),
    [SETTING_CARD_HEIGHT] = ROW("carousel", "card_height", DECIMAL, RUN, 4800, 100, 10 * MILLI,
        N_("A card's height in units")),
    [SETTING_CARD_ROTATION] = ROW("carousel", "card_rotation", DECIMAL, RUN, -12 * MILLI,
        -3600 * MILLI, 3600 * MILLI, N_("Degrees anticlockwise")),
    [SETTING_OPACITY] = ROW("carousel", "opacity", DECIMAL, RUN, MILLI, 0, MILLI,
        N_("0 is invisible and 1 is solid")),
    [SETTING_REPEAT_COUNT] = ROW("carousel", "repeat_count", INTEGER, RUN, 0, 0, 1000,
        N_("Cards in one loop of a lane; 0 is one of each picture")),
    [SETTING_CARD_CROP] = ROW("carousel", "card_crop", SWITCH, MACHINE, false, 0, 1,
        N_("Crop your own pictures to the shape of a card")),
    [SETTING_GAME_CARDS] = TEXT("carousel", "game_cards", FOLDER, MACHINE, "",
        N_("A folder of pictures for the game lane; empty for the shipped ones")),
    [SETTING_MEMBER_CARDS] = TEXT("carousel", "member_cards", FOLDER, MACHINE, "",
        N_("A folder of pictures for the member lane; empty for the shipped ones")),
    [SETTING_OVERLAY] = ROW("title", "overlay", SWITCH, RUN, true, 0, 1,
        N_("Show the logo, the menu and their shading over the cards")),

    [SETTING_ROWS] = ROW("board", "rows", INTEGER, RUN, 8, 5, 12, N_("Rows of gems")),
    [SETTING_COLUMNS] = ROW("board", "columns", INTEGER, RUN, 8, 5, 12, N_("Columns of gems")),
    [SETTING_COLOURS] = ROW("board", "colours", INTEGER, RUN, 7, 4, 7, N_("Kinds of gem")),
    [SETTING_SPECIALS] = ROW("board", "specials", SWITCH, RUN, true, 0, 1,
        N_("Long runs make line gems, bombs and prisms")),
    [SETTING_FALL] = WORD("board", "fall", RUN, &fall_words,
        N_("Whether gems speed up as they fall")),
    [SETTING_CELL_MS] = ROW("board", "cell_ms", INTEGER, RUN, 200, 1, 10000,
        N_("Milliseconds for a gem to move one cell")),
    [SETTING_CLEAR_MS] = ROW("board", "clear_ms", INTEGER, RUN, 120, 0, 10000,
        N_("Milliseconds that gems wait to fall after a match")),
    [SETTING_BLAST_MS] = ROW("board", "blast_ms", INTEGER, RUN, 280, 0, 10000,
        N_("Milliseconds that gems wait to fall after a special goes off")),
    [SETTING_HINTS] = ROW("play", "hints", SWITCH, INPUT, true, 0, 1,
        N_("Show a move after a pause in play")),

    [SETTING_STAMINA_REGEN] = ROW("duel", "stamina_regen", DECIMAL, RUN, 25 * MILLI, 0, FAR,
        N_("Stamina that returns each second while no action runs")),
    [SETTING_GENTLE_PACE] = ROW("duel", "gentle_pace", SWITCH, RUN, false, 0, 1,
        N_("Time slows while a monster winds up, and it rests longer and strikes softer")),
    [SETTING_FOV_WALK] = ROW("duel", "fov_walk", DECIMAL, RUN, 50 * MILLI, 30 * MILLI, 110 * MILLI,
        N_("The camera's field of view at a walk, in degrees")),
    [SETTING_FOV_RUN] = ROW("duel", "fov_run", DECIMAL, RUN, 54 * MILLI, 30 * MILLI, 110 * MILLI,
        N_("The camera's field of view at a run, in degrees")),
    [SETTING_FOV_SPRINT] = ROW("duel", "fov_sprint", DECIMAL, RUN, 62 * MILLI, 30 * MILLI,
        110 * MILLI, N_("The camera's field of view at a sprint, in degrees")),
    [SETTING_LEAN] = ROW("duel", "lean", DECIMAL, RUN, 10 * MILLI, 0, 45 * MILLI,
        N_("Degrees of lean into a turn")),
    [SETTING_RUNE_GRID] = TEXT("runes", "grid", GRID, RUN, ".xxxx./xxxxxx/xx..xx/xxxxxx/.xxxx.",
        N_("The rune board: rows joined by /, with x for a cell and . for none")),

    [SETTING_EFFECTS_VOLUME] = ROW("sound", "effects", INTEGER, MACHINE, 80, 0, 100,
        N_("The effects' volume, in percent")),
    [SETTING_MUSIC_VOLUME] = ROW("sound", "music", INTEGER, MACHINE, 50, 0, 100,
        N_("The music's volume, in percent")),

    [SETTING_FULL_SCREEN] = ROW("display", "full_screen", SWITCH, MACHINE, false, 0, 1,
        N_("Fill the screen")),
    [SETTING_REDUCED_MOTION] = ROW("display", "reduced_motion", SWITCH, INPUT, false, 0, 1,
        N_("No shake, flash or sliding title")),
    [SETTING_HIGH_CONTRAST] = ROW("display", "high_contrast", SWITCH, MACHINE, false, 0, 1,
        N_("Flat, marked gems on a black board")),
    [SETTING_ANIMATION_SPEED] = ROW("display", "animation_speed", INTEGER, MACHINE, 100, 50, 300,
        N_("The speed of menus and effects, in percent")),
    [SETTING_LANGUAGE] = WORD("display", "language", MACHINE, &language_words,
        N_("The language of the game's text")),

    BINDING(INTENT_UP, "up", KEY_UP, KEY_PAD_UP, N_("Up")),
    BINDING(INTENT_DOWN, "down", KEY_DOWN, KEY_PAD_DOWN, N_("Down")),
    BINDING(INTENT_LEFT, "left", KEY_LEFT, KEY_PAD_LEFT, N_("Left")),
    BINDING(INTENT_RIGHT, "right", KEY_RIGHT, KEY_PAD_RIGHT, N_("Right")),
    BINDING(INTENT_CONFIRM, "confirm", KEY_RETURN, KEY_PAD_A, N_("Choose")),
    BINDING(INTENT_BACK, "back", KEY_ESCAPE, KEY_PAD_B, N_("Back")),
    BINDING(INTENT_PAUSE, "pause", KEY_P, KEY_PAD_START, N_("Pause")),
    BINDING(INTENT_HINT, "hint", KEY_H, KEY_PAD_Y, N_("Hint")),
    BINDING(INTENT_UNDO, "undo", KEY_Z, KEY_PAD_X, N_("Undo")),
    BINDING(INTENT_TUNER, "tuner", KEY_F1, KEY_PAD_BACK, N_("Tuner")),
    BINDING(INTENT_HERO_UP, "hero_up", KEY_W, KEY_STICK_UP, N_("Hero up")),
    BINDING(INTENT_HERO_DOWN, "hero_down", KEY_S, KEY_STICK_DOWN, N_("Hero down")),
    BINDING(INTENT_HERO_LEFT, "hero_left", KEY_A, KEY_STICK_LEFT, N_("Hero left")),
    BINDING(INTENT_HERO_RIGHT, "hero_right", KEY_D, KEY_STICK_RIGHT, N_("Hero right")),
    BINDING(INTENT_DODGE, "dodge", KEY_SPACE, KEY_PAD_RIGHT_SHOULDER, N_("Dodge")),
    BINDING(INTENT_GUARD, "guard", KEY_LEFT_SHIFT, KEY_PAD_LEFT_SHOULDER, N_("Guard")),
    BINDING(INTENT_ATTACK, "attack", KEY_F, KEY_PAD_RIGHT_TRIGGER, N_("Attack")),
    BINDING(INTENT_SPRINT, "sprint", KEY_E, KEY_PAD_LEFT_TRIGGER, N_("Sprint")),
    BINDING(INTENT_WALK, "walk", KEY_Q, KEY_PAD_LEFT_STICK, N_("Walk")),
    BINDING(INTENT_WEAPON, "weapon", KEY_C, KEY_PAD_X, N_("Weapon")),
    BINDING(INTENT_TURN_RUNE, "turn_rune", KEY_R, KEY_PAD_RIGHT_SHOULDER, N_("Turn rune")),
    BINDING(INTENT_REMOVE_RUNE, "remove_rune", KEY_DELETE, KEY_PAD_Y, N_("Remove rune")),
};
// clang-format on

const SettingSpec *setting_spec(SettingId id) {
    return &specs[id];
}

static bool setting_is_text(SettingId id) {
    return (int32_t)id < TEXT_SETTING_COUNT;
}

void settings_reset(Settings *settings) {
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        settings_put(settings, id, specs[id].initial, specs[id].initial_text);
    }
}

void settings_put(Settings *settings, SettingId id, int32_t value, const char *text) {
    settings->values[id] = setting_is_text(id) ? 0 : value;
    if (setting_is_text(id)) {
        snprintf(settings->texts[id], SETTING_TEXT_CAPACITY, "%s", text);
    }
}

const char *settings_text(const Settings *settings, SettingId id) {
    return setting_is_text(id) ? settings->texts[id] : NULL;
}

bool settings_agree(const Settings *a, const Settings *b, SettingId id) {
    return setting_is_text(id) ? strcmp(a->texts[id], b->texts[id]) == 0
                               : a->values[id] == b->values[id];
}

const int32_t gem_speeds_ms[GEM_SPEED_COUNT] = {300, 200, 140, 90};

static bool is_standard(const Settings *settings, SettingId id) {
    bool standard = settings->values[id] == specs[id].initial;
    for (int32_t i = 0; id == SETTING_CELL_MS && i < GEM_SPEED_COUNT; i++) {
        standard |= settings->values[id] == gem_speeds_ms[i];
    }
    return standard;
}

BoardKind board_kind_standard(void) {
    BoardKind kind;
    for (int32_t i = 0; i < BOARD_SETTING_COUNT; i++) {
        kind.values[i] = specs[SETTING_ROWS + i].initial;
    }
    return kind;
}

BoardKind board_kind_of(const Settings *settings) {
    BoardKind kind = board_kind_standard();
    for (SettingId id = SETTING_ROWS; id <= SETTING_BLAST_MS; id++) {
        if (!is_standard(settings, id)) {
            kind.values[id - SETTING_ROWS] = settings->values[id];
        }
    }
    return kind;
}

bool board_kind_equal(BoardKind a, BoardKind b) {
    return memcmp(a.values, b.values, sizeof a.values) == 0;
}

void settings_use_standard_board(Settings *settings) {
    for (SettingId id = SETTING_ROWS; id <= SETTING_BLAST_MS; id++) {
        if (!is_standard(settings, id)) {
            settings->values[id] = specs[id].initial;
        }
    }
}
