#include "app/run/options.h"

#include "base/text.h"
#include "formats/settings_file.h"
#include "formats/standings.h"
#include "formats/table_files.h"
#include "platform/files.h"

#include <getopt.h>
#include <string.h>

enum { FIRST_OPTION_CODE = 256, SCREEN_SIDE_MAX = 8192 };

static const char *const option_names[OPTION_COUNT] = {
    "help",   "version",    "bot",    "template", "cut",    "force",        "mode",   "seed",
    "config", "tables",     "mod",    "user-dir", "record", "record-input", "replay", "at",
    "ticks",  "screenshot", "window", "renderer", "level",  "junit",        "export", "from",
    "to",     "compare",    "player", "games",    "jobs",   "target",
};

// Beside the program in the build tree, and in its prefix's data folder once it is installed.
static Path find_assets(void) {
    const Path folder = path_folder(system_program_path().text);
    const Path beside = path_join(folder.text, "assets");
    return system_file_info(beside.text).kind == FILE_KIND_FOLDER
               ? beside
               : system_real_path(path_join(folder.text, GEMREEL_DATA_FROM_BIN).text);
}

static bool read_numbers(Options *options, FileLocation where, Errors *errors) {
    enum { GAMES_MAX = 1000000000 };
    const struct {
        OptionId id;
        NumberRule rule;
        int32_t *value;
    } numbers[] = {
        {OPTION_AT, {"--at", false, 0, LAST_TICK}, &options->at},
        {OPTION_TICKS, {"--ticks", false, 0, LAST_TICK}, &options->ticks},
        {OPTION_FROM, {"--from", false, 0, LAST_TICK}, &options->from},
        {OPTION_TO, {"--to", false, 0, LAST_TICK}, options->to_loop ? NULL : &options->to},
        {OPTION_GAMES, {"--games", false, 1, GAMES_MAX}, &options->games},
        {OPTION_JOBS, {"--jobs", false, 1, THREADS_MAX}, &options->jobs},
        {OPTION_TARGET, {"--target", false, 1, 100}, &options->target},
    };
    bool read = true;
    for (int32_t i = 0; read && i < COUNT_OF(numbers); i++) {
        const char *text = options->given[numbers[i].id];
        read = !text || !numbers[i].value ||
               read_int32(text, numbers[i].rule, numbers[i].value, where, errors);
    }
    return read;
}

static bool read_window(Options *options, const char *text, FileLocation where, Errors *errors) {
    char width[NUMBER_TEXT_CAPACITY];
    const size_t split = strcspn(text, "xX");
    snprintf(width, sizeof width, "%.*s", (int)split, text);
    int64_t sides[2] = {0, 0};
    const bool read = text[split] && text_to_integer(width, &sides[0]) &&
                      text_to_integer(text + split + 1, &sides[1]);
    for (int32_t i = 0; i < 2; i++) {
        if (!read || sides[i] < WINDOW_SIDE_MIN || sides[i] > SCREEN_SIDE_MAX) {
            return error_at(errors, where, "--window must be WxH, each from %d to %d, not '%.60s'",
                            WINDOW_SIDE_MIN, SCREEN_SIDE_MAX, text);
        }
    }
    options->width = (int32_t)sides[0];
    options->height = (int32_t)sides[1];
    return true;
}

static bool read_mode(Options *options, const char *text, FileLocation where, Errors *errors) {
    int32_t mode = MODE_BLITZ;
    options->daily = text_equal(text, "daily");
    const bool read = options->daily || text_to_word(text, &mode_words, &mode);
    options->mode = (ModeId)mode;
    return read || error_at(errors, where, "--mode must be daily, %s, not '%.60s'",
                            text_from_words(&mode_words).text, text);
}

static bool read_level_options(Options *options, FileLocation where, Errors *errors) {
    const char *const *given = options->given;
    int32_t skill = 0;
    const bool read = !given[OPTION_PLAYER] || read_word(given[OPTION_PLAYER], "--player",
                                                         &skill_words, &skill, where, errors);
    options->skill = (Skill)skill;
    if (given[OPTION_LEVEL] && !given[OPTION_MODE]) {
        options->mode = MODE_LEVEL;
    }
    return read && (mode_of(options->mode)->needs_level == (given[OPTION_LEVEL] != NULL) ||
                    error_at(errors, where,
                             "--level FILE and --mode level go together, and the first is enough"));
}

static bool is_folder(const Options *options, OptionId id, Errors *errors) {
    const char *path = options->given[id];
    return !path || system_file_info(path).kind == FILE_KIND_FOLDER ||
           error_at(errors, (FileLocation){path, 0}, "--%s needs a folder, and this is not one",
                    option_names[id]);
}

static bool read_values(Options *options, FileLocation where, Errors *errors) {
    static const char *const renderers[] = {"auto", "gpu", "software"};
    const char *const *given = options->given;
    options->to_loop = given[OPTION_TO] && text_equal(given[OPTION_TO], "loop");
    return (!given[OPTION_MODE] || read_mode(options, given[OPTION_MODE], where, errors)) &&
           (!given[OPTION_SEED] || read_seed(given[OPTION_SEED], &options->seed, where, errors)) &&
           read_numbers(options, where, errors) &&
           (!given[OPTION_WINDOW] || read_window(options, given[OPTION_WINDOW], where, errors)) &&
           (!given[OPTION_RENDERER] || read_word(given[OPTION_RENDERER], "--renderer",
                                                 &(Words){renderers, COUNT_OF(renderers)},
                                                 &options->renderer, where, errors)) &&
           is_folder(options, OPTION_TABLES, errors) && is_folder(options, OPTION_MOD, errors);
}

static const OptionId written[] = {OPTION_RECORD, OPTION_RECORD_INPUT, OPTION_SCREENSHOT,
                                   OPTION_EXPORT, OPTION_JUNIT};
static const char *const user_files[] = {
    "gemreel.ini",  "progress.save", "zen.save",    "scores.save",  "stars.save",
    "journey.save", "puzzles.save",  "window.save", "records.save", "saves.lock"};

bool options_protect(const Options *options, const char *path, Errors *errors) {
    for (int32_t i = 0; path && i < COUNT_OF(written); i++) {
        const char *other = options->given[written[i]];
        if (other && other != path && paths_name_one_file(path, other)) {
            return error_at(errors, (FileLocation){path, 0}, "--%s would write over this same file",
                            option_names[written[i]]);
        }
    }
    return true;
}

// The file in `folder` that has the name of the one that this option writes, if there is one.
static bool find_same_name(const Options *options, OptionId id, const char *folder, Path *path) {
    if (!options->given[id] || !folder[0]) {
        return false;
    }
    *path = path_join(folder, path_name(system_real_path(options->given[id]).text));
    return system_file_info(path->text).kind == FILE_KIND_PLAIN;
}

bool options_protect_user_folder(const Options *options, const char *folder, Errors *errors) {
    bool safe = true;
    for (int32_t i = 0; safe && i < COUNT_OF(user_files); i++) {
        safe = options_protect(options, path_join(folder, user_files[i]).text, errors);
    }
    for (int32_t i = 0; safe && i < COUNT_OF(written); i++) {
        Path path;
        safe = !find_same_name(options, written[i], path_join(folder, "recordings").text, &path) ||
               !recording_is_of_a_best(folder, path_name(path.text)) ||
               options_protect(options, path.text, errors);
    }
    return safe;
}

bool options_protect_cards(const Options *options, const Settings *settings, Errors *errors) {
    bool safe = true;
    for (SettingId id = SETTING_GAME_CARDS; safe && id <= SETTING_MEMBER_CARDS; id++) {
        Path path;
        const OptionId picture = options->given[OPTION_EXPORT] ? OPTION_EXPORT : OPTION_SCREENSHOT;
        safe = !find_same_name(options, picture, settings_text(settings, id), &path) ||
               options_protect(options, path.text, errors);
    }
    return safe;
}

// A run that has no user's folder knows the files of one by their names.
static bool protects_game_files(const Options *options, OptionId id, Errors *errors) {
    const char *path = options->given[id];
    const Words names = {user_files, COUNT_OF(user_files)};
    const char *tables = options->given[OPTION_TABLES];
    const bool is_table = tables && is_spreadsheet(path) && path_is_inside(path, tables);
    const char *mod = options->given[OPTION_MOD];
    bool in_mod = false;
    for (int32_t i = 0; mod && i < asset_folders.count; i++) {
        in_mod = in_mod || path_is_inside(path, path_join(mod, asset_folders.names[i]).text);
    }
    return !(in_mod || is_table || path_is_inside(path, options->assets.text) ||
             text_to_word(path_name(path), &names, &(int32_t){0})) ||
           error_at(errors, (FileLocation){path, 0},
                    "--%s would write over one of the game's own files", option_names[id]);
}

static bool files_differ(const Options *options, Errors *errors) {
    static const OptionId files[] = {OPTION_REPLAY, OPTION_CONFIG, OPTION_LEVEL, OPTION_RECORD,
                                     OPTION_COMPARE};
    bool differ = true;
    for (int32_t i = 0; differ && i < COUNT_OF(files); i++) {
        differ = options_protect(options, options->given[files[i]], errors);
    }
    const char *tables = options->given[OPTION_TABLES];
    PathList beside = tables ? paths_in(tables, &(Errors){0}) : (PathList){0};
    for (int32_t i = 0; differ && i < beside.count; i++) {
        differ =
            !is_spreadsheet(beside.items[i]) || options_protect(options, beside.items[i], errors);
    }
    paths_free(&beside);
    for (int32_t i = 0; differ && i < COUNT_OF(written); i++) {
        differ = !options->given[written[i]] || protects_game_files(options, written[i], errors);
    }
    const char *folder = options->given[OPTION_USER_DIR];
    return differ && (!folder || options_protect_user_folder(options, folder, errors));
}

bool options_read(Options *options, const char *program, uint32_t allowed, int argc, char **argv,
                  Errors *errors) {
    const FileLocation where = {program, 0};
    *options = (Options){.mode = MODE_TITLE,
                         .width = STANDARD_WIDTH,
                         .height = STANDARD_HEIGHT,
                         .assets = find_assets()};
    struct option known[OPTION_COUNT + 1] = {0};
    struct option *next = known;
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if ((allowed | OPTION_BIT(HELP) | OPTION_BIT(VERSION)) >> id & 1U) {
            *next++ = (struct option){option_names[id],
                                      id >= OPTION_MODE ? required_argument : no_argument, NULL,
                                      FIRST_OPTION_CODE + (int)id};
        }
    }
    optind = 0;
    for (int code = 0; (code = getopt_long(argc, argv, ":h", known, NULL)) != -1;) {
        if (code == '?' && optopt > 0 && optopt < FIRST_OPTION_CODE) {
            return error_at(errors, where, "unknown option '-%c'; try --help", optopt);
        }
        if (code == '?') {
            return error_at(errors, where, "unknown option '%.60s'; try --help", argv[optind - 1]);
        }
        const OptionId id =
            code < FIRST_OPTION_CODE ? OPTION_HELP : (OptionId)(code - FIRST_OPTION_CODE);
        if (code == ':' || (id >= OPTION_MODE && !optarg[0])) {
            return error_at(errors, where, "--%s needs a value",
                            option_names[(code == ':' ? optopt : code) - FIRST_OPTION_CODE]);
        }
        options->given[id] = id >= OPTION_MODE ? optarg : "";
    }
    options->operands = argv + optind;
    options->operand_count = argc - optind;
    return read_values(options, where, errors) && read_level_options(options, where, errors) &&
           files_differ(options, errors);
}

bool options_answer(const Options *options, const char *program, const char *help) {
    if (options->given[OPTION_HELP]) {
        fputs(help, stdout);
    } else if (options->given[OPTION_VERSION]) {
        printf("%s %s (rules %d, replay format %d)\n", program, GEMREEL_VERSION, RULES_VERSION,
               REPLAY_FORMAT);
    }
    return options->given[OPTION_HELP] || options->given[OPTION_VERSION];
}

bool options_read_settings(const Options *options, Settings *settings, Errors *errors) {
    settings_reset(settings);
    return !options->given[OPTION_CONFIG] ||
           settings_file_read(options->given[OPTION_CONFIG], settings, errors);
}

Assets options_assets(const Options *options) {
    return (Assets){options->assets.text, options->given[OPTION_MOD]};
}

TableSources options_table_sources(const Options *options) {
    return (TableSources){.assets = options_assets(options),
                          .replacements = options->given[OPTION_TABLES]};
}

bool options_check_assets(const Options *options, Errors *errors) {
    return system_file_info(options->assets.text).kind == FILE_KIND_FOLDER ||
           error_at(errors, (FileLocation){options->assets.text, 0},
                    "the assets are missing: build or install Gemreel again");
}
