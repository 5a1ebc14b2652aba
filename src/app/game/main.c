// gemreel: the game.
#include "app/game/capture.h"
#include "app/game/game.h"
#include "app/game/window_save.h"

static const char program[] = "gemreel";

static const char help[] =
    "Usage: gemreel [OPTION]...\n"
    "A match-3 with a card carousel, a rune board and duels.\n"
    "\n"
    "  --mode M              open title (default), journey, puzzles, blitz, daily, zen, duel,\n"
    "                        yard or runes\n"
    "  --level FILE          play a level, and start it anew each time that it is saved\n"
    "  --seed N              the same seed deals the same boards (default: a new one)\n"
    "  --config FILE         the settings file, in place of gemreel.ini in the user's folder\n"
    "  --tables DIR          a table found here replaces the shipped one\n"
    "  --mod DIR             a folder like assets/, whose files replace or add to those\n"
    "  --user-dir DIR        the user's folder: gemreel.ini, saves and recordings\n"
    "  --record FILE         record this run's commands\n"
    "  --record-input FILE   record this run's pointer and key input\n"
    "  --replay FILE         watch a replay\n"
    "  --at TICK             with --replay: start paused at that tick\n"
    "  --screenshot OUT.png  with --replay: write that frame and exit; needs no display\n"
    "  --compare GOLDEN.png  with --replay: exit 1 if that frame differs, and show where\n"
    "  --export OUT          with --replay: write an animation, as .webp or .gif\n"
    "  --from TICK           where it starts (default: 0)\n"
    "  --to TICK             where it ends (default: the end); 'loop' is one turn of the carousel\n"
    "  --window WxH          the window's size (default: as you left it, or to suit the\n"
    "                        display), or the picture's (default: 1280x720)\n"
    "  --renderer R          auto (default), gpu or software\n"
    "  --bot                 the bot plays\n"
    "  --help, --version\n"
    "\n"
    "gemreel-sim checks and inspects replays without a window.\n";

static bool captures(const Options *options) {
    const char *const *given = options->given;
    return given[OPTION_SCREENSHOT] || given[OPTION_COMPARE] || given[OPTION_EXPORT];
}

static bool options_agree(const Options *options, Errors *errors) {
    const char *const *given = options->given;
    const FileLocation where = {program, 0};
    if (options->operand_count > 0) {
        return error_at(errors, where, "'%.60s' is not an option; a replay goes after --replay",
                        options->operands[0]);
    }
    if (!given[OPTION_REPLAY] && (given[OPTION_AT] || captures(options))) {
        return error_at(errors, where,
                        "--compare, --export, --at and --screenshot need --replay FILE");
    }
    if (given[OPTION_EXPORT] ? given[OPTION_AT] || given[OPTION_SCREENSHOT] || given[OPTION_COMPARE]
                             : given[OPTION_FROM] || given[OPTION_TO]) {
        return error_at(
            errors, where,
            "--export goes with --from and --to, and --screenshot and --compare with --at");
    }
    if (given[OPTION_REPLAY] &&
        (given[OPTION_MODE] || given[OPTION_LEVEL] || given[OPTION_SEED] || given[OPTION_BOT])) {
        return error_at(errors, where,
                        "a replay has its own mode, seed and player: leave out "
                        "--mode, --level, --seed and --bot");
    }
    if (captures(options) && (given[OPTION_RECORD] || given[OPTION_RECORD_INPUT])) {
        return error_at(errors, where,
                        "--export, --compare or --screenshot records nothing: leave out --record "
                        "and --record-input");
    }
    return options_check_assets(options, errors);
}

// What is wrong with the file matters more than that there is no window to watch it in.
static void report_bad_replay(const Options *options, Errors *errors) {
    Settings settings;
    settings_reset(&settings);
    const ReplayDefaults defaults = {&settings, .tables = options_table_sources(options)};
    const char *path = options->given[OPTION_REPLAY];
    Errors own = {0};
    if (path && !playback_validate(path, &defaults, options->at, &(Tick){0}, &own)) {
        *errors = own;
    }
}

static bool play(const Options *options, Errors *errors) {
    static Game game;
    static WindowSave window;
    system_prepare_for_window();
    CanvasDef def = window_save_load(&window, options, errors);
    def.may_appear_later = true;
    errors_report(errors);
    Canvas *canvas = canvas_open(&def, errors);
    if (!canvas) {
        report_bad_replay(options, errors);
        return false;
    }
    if (game_open(&game, options, canvas)) {
        game_run(&game);
        window_save_store(&window, canvas, errors);
        canvas_hide(canvas); // closing the sound takes a third of a second
    }
    const bool done = game_close(&game);
    canvas_close(canvas);
    return done;
}

static Status run(const Options *options, Errors *errors) {
    if (!captures(options) || options->given[OPTION_EXPORT]) {
        system_catch_quit_signals();
    }
    const Status status = !options_agree(options, errors) ? STATUS_BAD_INPUT
                          : captures(options)             ? capture_replay(options, errors)
                          : play(options, errors)         ? STATUS_DONE
                                                          : STATUS_BAD_INPUT;
    SDL_Quit();
    return status;
}

int main(int argc, char **argv) {
    static Errors errors;
    system_prepare_streams();
    const uint32_t allowed = ~(OPTION_BIT(TEMPLATE) | OPTION_BIT(CUT) | OPTION_BIT(FORCE) |
                               OPTION_BIT(JUNIT) | OPTION_BIT(TICKS) | OPTION_BIT(PLAYER) |
                               OPTION_BIT(GAMES) | OPTION_BIT(JOBS) | OPTION_BIT(TARGET));
    Options options;
    const bool read = options_read(&options, program, allowed, argc, argv, &errors);
    const Status status = !read                                     ? STATUS_BAD_INPUT
                          : options_answer(&options, program, help) ? STATUS_DONE
                                                                    : run(&options, &errors);
    errors_report(&errors);
    if (status != STATUS_DONE) {
        system_show_unseen_errors();
    }
    return (int)status;
}
