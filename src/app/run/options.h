// The command-line options of both programs.
#pragma once

#include "formats/replay.h"
#include "match/players.h"

typedef enum Status { STATUS_DONE, STATUS_CHECK_FAILED, STATUS_BAD_INPUT } Status;

typedef enum OptionId {
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_BOT,
    OPTION_TEMPLATE,
    OPTION_CUT,
    OPTION_FORCE,
    // These take a value.
    OPTION_MODE,
    OPTION_SEED,
    OPTION_CONFIG,
    OPTION_TABLES,
    OPTION_MOD,
    OPTION_USER_DIR,
    OPTION_RECORD,
    OPTION_RECORD_INPUT,
    OPTION_REPLAY,
    OPTION_AT,
    OPTION_TICKS,
    OPTION_SCREENSHOT,
    OPTION_WINDOW,
    OPTION_RENDERER,
    OPTION_LEVEL,
    OPTION_JUNIT,
    OPTION_EXPORT,
    OPTION_FROM,
    OPTION_TO,
    OPTION_COMPARE,
    OPTION_PLAYER,
    OPTION_GAMES,
    OPTION_JOBS,
    OPTION_TARGET,
    OPTION_COUNT
} OptionId;

#define OPTION_BIT(name) (1U << OPTION_##name)

typedef struct Options {
    const char *given[OPTION_COUNT]; // each one's text, "" for a flag, or NULL
    ModeId mode;
    bool daily; // the mode is today's Daily
    uint64_t seed;
    Tick at;
    Tick ticks;
    Tick from;
    Tick to;
    bool to_loop; // --to is one loop of the carousel
    Skill skill;
    int32_t games; // these three are 0 unless given
    int32_t jobs;
    int32_t target;
    int32_t width;
    int32_t height;
    int32_t renderer; // 0 auto, 1 gpu, 2 software
    char *const *operands;
    int32_t operand_count;
    Path assets;
} Options;

// `allowed` has an OPTION_BIT for each that the program takes beside --help and --version. The last
// of two that are the same wins.
bool options_read(Options *options, const char *program, uint32_t allowed, int argc, char **argv,
                  Errors *errors);
// Prints the help or the version if one was asked for.
bool options_answer(const Options *options, const char *program, const char *help);

// The defaults, with --config over them if it is given and valid.
bool options_read_settings(const Options *options, Settings *settings, Errors *errors);
Assets options_assets(const Options *options);
TableSources options_table_sources(const Options *options);
// False, with an error, if another option has the program write to that file.
bool options_protect(const Options *options, const char *path, Errors *errors);
// The same for the settings, the saves and the best rounds' recordings there.
bool options_protect_user_folder(const Options *options, const char *folder, Errors *errors);
// The same for the pictures in the card folders that the settings name.
bool options_protect_cards(const Options *options, const Settings *settings, Errors *errors);
// False, with an error, if the assets are not where they should be.
bool options_check_assets(const Options *options, Errors *errors);
