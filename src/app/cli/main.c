// gemreel-sim: the game without a window.
#include "app/cli/commands.h"

#include <string.h>

static const char program[] = "gemreel-sim";

static const char help[] =
    "Usage: gemreel-sim COMMAND [OPTION]...\n"
    "Gemreel without a window.\n"
    "\n"
    "  check PATH... [--junit FILE]\n"
    "                           run replays, or all in a folder, and judge their\n"
    "                           expect, always and hash lines\n"
    "  state FILE [--at TICK]   print the state after that tick (default: the end)\n"
    "  trace FILE PATH...       print those values at every tick; * is any text\n"
    "  update FILE... [--cut | --force]\n"
    "                           rewrite the hashes and checkpoints of recordings; if\n"
    "                           swaps no longer stay, cut it there, or force it\n"
    "  shrink FILE --record OUT write a short scenario that fails as FILE does\n"
    "  config [FILE]            print the settings in force\n"
    "  config --template        print a settings file with every key\n"
    "  tables                   print the tables as they are read\n"
    "  lint                     check tables, clips, levels and settings; exit 1 for a warning\n"
    "  bot --mode M --seed N --ticks T [--record FILE]\n"
    "                           let the bot play (default: blitz, seed 0, 6000 ticks);\n"
    "                           --level FILE in place of --mode plays that level\n"
    "  rate PATH... [--player P] [--games N] [--seed N] [--jobs N] [--target PERCENT]\n"
    "                           how often random, casual and expert win each level\n"
    "  solve FILE [--seed N] [--record OUT]\n"
    "                           print a win; for a puzzle, a shortest one\n"
    "\n"
    "Every command takes:\n"
    "  --config FILE            settings to use in place of the defaults\n"
    "  --tables DIR             a table found here replaces the shipped one\n"
    "  --mod DIR                a folder like assets/, whose files replace or add to those\n"
    "  --help, --version\n"
    "\n"
    "A tick is 10 ms. Exit status: 0 done, 1 a check failed, 2 bad usage or bad input.\n";

#define COMMON_OPTIONS (OPTION_BIT(CONFIG) | OPTION_BIT(TABLES) | OPTION_BIT(MOD))

typedef struct Subcommand {
    const char *name;
    Status (*run)(const Job *job);
    const char *operands;
    int32_t min_operands;
    int32_t max_operands;
    uint32_t options;
} Subcommand;

static const Subcommand subcommands[] = {
    {"check", command_check, "PATH...", 1, INT32_MAX, OPTION_BIT(JUNIT)},
    {"state", command_state, "one FILE", 1, 1, OPTION_BIT(AT)},
    {"trace", command_trace, "FILE PATH...", 2, INT32_MAX, 0},
    {"update", command_update, "FILE...", 1, INT32_MAX, OPTION_BIT(CUT) | OPTION_BIT(FORCE)},
    {"shrink", command_shrink, "one FILE", 1, 1, OPTION_BIT(RECORD)},
    {"config", command_config, "at most one FILE", 0, 1, OPTION_BIT(TEMPLATE)},
    {"tables", command_tables, "only options", 0, 0, 0},
    {"lint", command_lint, "only options", 0, 0, 0},
    {"rate", command_rate, "PATH...", 1, INT32_MAX,
     OPTION_BIT(PLAYER) | OPTION_BIT(GAMES) | OPTION_BIT(SEED) | OPTION_BIT(JOBS) |
         OPTION_BIT(TARGET)},
    {"solve", command_solve, "one FILE", 1, 1, OPTION_BIT(SEED) | OPTION_BIT(RECORD)},
    {"bot", command_bot, "only options", 0, 0,
     OPTION_BIT(MODE) | OPTION_BIT(LEVEL) | OPTION_BIT(SEED) | OPTION_BIT(TICKS) |
         OPTION_BIT(RECORD)},
};

static Status run_subcommand(const Subcommand *subcommand, int argc, char **argv, Errors *errors) {
    Options options;
    const uint32_t allowed = subcommand->options | COMMON_OPTIONS;
    if (!options_read(&options, program, allowed, argc, argv, errors)) {
        return STATUS_BAD_INPUT;
    }
    if (options_answer(&options, program, help)) {
        return STATUS_DONE;
    }
    if (options.operand_count < subcommand->min_operands ||
        options.operand_count > subcommand->max_operands) {
        error_at(errors, (FileLocation){program, 0}, "'%s' takes %s; try --help", subcommand->name,
                 subcommand->operands);
        return STATUS_BAD_INPUT;
    }
    Settings settings;
    const Job job = {&options, {&settings, .tables = options_table_sources(&options)}, errors};
    const bool lints = subcommand->run == command_lint; // which goes on, to tell all at once
    if (!options_check_assets(&options, errors) ||
        (!options_read_settings(&options, &settings, errors) && !lints)) {
        return STATUS_BAD_INPUT;
    }
    if (!lints) {
        Errors unused = {.warns = true};
        tables_note_unused(&job.defaults.tables, &unused);
        errors_report(&unused);
    }
    return subcommand->run(&job);
}

static Status dispatch(int argc, char **argv, Errors *errors) {
    if (argc > 1 && argv[1][0] != '-') {
        for (int32_t i = 0; i < COUNT_OF(subcommands); i++) {
            if (strcmp(argv[1], subcommands[i].name) == 0) {
                return run_subcommand(&subcommands[i], argc - 1, argv + 1, errors);
            }
        }
        error_at(errors, (FileLocation){program, 0}, "unknown command '%.60s'; try --help",
                 argv[1]);
        return STATUS_BAD_INPUT;
    }
    Options options;
    if (!options_read(&options, program, COMMON_OPTIONS, argc, argv, errors)) {
        return STATUS_BAD_INPUT;
    }
    if (options_answer(&options, program, help)) {
        return STATUS_DONE;
    }
    error_at(errors, (FileLocation){program, 0},
             "a command comes first, such as 'check'; try --help");
    return STATUS_BAD_INPUT;
}

int main(int argc, char **argv) {
    static Errors errors;
    system_prepare_streams();
    Status status = dispatch(argc, argv, &errors);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        error_errno(&errors, program, "write its output");
        status = STATUS_BAD_INPUT;
    }
    errors_report(&errors);
    return (int)status;
}
