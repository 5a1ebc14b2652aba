// The bot subcommand.
#include "app/cli/commands.h"

#include "app/run/runner.h"

#include <inttypes.h>

static void print_round(const Sim *sim, const char *ending) {
    const char *own = sim->finished ? sim_mode(sim)->result(sim).ending : NULL;
    printf("tick %" PRId32 ": %s, score %" PRId64 ", %s\n", sim->tick, mode_words.names[sim->mode],
           sim->round.score, own ? own : ending);
}

static void play(Runner *run, Bot *bot, Tick ticks) {
    const Sim *sim = run->sim;
    while (sim->tick < ticks) {
        runner_let_bot_play(run, bot);
        const bool in_round = !sim->finished;
        runner_step(run);
        if (in_round && sim->finished) {
            print_round(sim, "finished");
        }
    }
    if (!sim->finished) {
        print_round(sim, "still playing");
    }
}

Status command_bot(const Job *job) {
    const Options *options = job->options;
    const char *recording = options->given[OPTION_RECORD];
    SimDef def = {
        .mode = options->given[OPTION_MODE] ? options->mode : MODE_BLITZ,
        .seed = options->seed,
        .optional_rules = ALL_OPTIONAL_RULES,
        .settings = *job->defaults.settings,
        .own_all_runes = mode_of(options->mode)->wants_runes,
    };
    Tables *tables = tables_load(&job->defaults.tables, job->errors);
    Runner *run = tables ? runner_create(&def, tables, job->errors) : NULL;
    const bool ready = run && (!recording || runner_record(run, recording, RECORDING_OF_COMMANDS,
                                                           &def, job->errors));
    if (ready) {
        if (options->daily) {
            runner_apply(run, &(Command){.kind = COMMAND_DAILY, .numbers = {date_today()}});
        }
        Bot bot = bot_create(def.seed, def.mode);
        play(run, &bot, options->given[OPTION_TICKS] ? options->ticks : 60 * TICKS_PER_SECOND);
    }
    return runner_destroy(run, job->errors) && ready ? STATUS_DONE : STATUS_BAD_INPUT;
}
