// The check subcommand.
#include "app/cli/commands.h"

#include "app/cli/explain.h"
#include "app/run/playback.h"
#include "app/run/state.h"
#include "base/text.h"

#include <inttypes.h>

// After this many, more failures in one file say nothing new.
enum { EXPLAINED_LIMIT = 20 };

typedef struct Checker {
    Judge judge;
    const Job *job;
    const Playback *playback;
    int32_t checks;
    int32_t failures;
    Tick first_failure;
} Checker;

// Whether this one is to be explained.
static bool count_failure(Checker *checker, Tick tick) {
    checker->first_failure = checker->failures == 0 ? tick : checker->first_failure;
    return checker->failures++ < EXPLAINED_LIMIT;
}

static bool judge_expect(Checker *checker, const Sim *sim, const Entry *entry, Errors *errors) {
    StateValue found;
    if (!state_read(sim, entry->path, &found, entry->where, errors)) {
        return false;
    }
    if (!field_values_agree(entry->text, found.text) && count_failure(checker, entry->tick)) {
        error_at(errors, entry->where, "at tick %" PRId32 ", %s: wanted %.400s, found %.400s",
                 entry->tick, entry->path, entry->text, found.text);
        errors_report(errors);
        explain_grids(entry->text, found.text);
    }
    return true;
}

// Once one hash differs all the later ones do, so only the first is reported.
static void judge_hash(Checker *checker, const Sim *sim, const Entry *entry) {
    const Playback *playback = checker->playback;
    if (playback->desync.found && playback->desync.where.line == entry->where.line) {
        count_failure(checker, entry->tick);
        explain_hash(checker->job, &playback->reader->header, sim, entry,
                     playback->desync.last_good);
    }
}

static bool see(Judge *judge, const Runner *run, const Entry *entry, Errors *errors) {
    Checker *checker = (Checker *)judge;
    checker->checks += entry->kind != ENTRY_CHECKPOINT;
    if (entry->kind == ENTRY_HASH) {
        judge_hash(checker, run->sim, entry);
    }
    return entry->kind != ENTRY_EXPECT || judge_expect(checker, run->sim, entry, errors);
}

static Status check_file(const Job *job, const char *path) {
    Playback playback;
    Checker checker = {{see}, job, .playback = &playback};
    if (playback_open(&playback, path, &job->defaults, job->errors)) {
        playback.judge = &checker.judge;
        if (playback_play_to(&playback, LAST_TICK, job->errors)) {
            playback_note_cut(&playback, job->errors);
        }
        if (job->errors->count == 0 && checker.checks == 0) {
            error_at(job->errors, playback.next.where,
                     "nothing to check: there is no expect or hash line");
        }
    }
    playback_close(&playback);
    const bool bad_input = job->errors->count > 0;
    if (checker.failures > EXPLAINED_LIMIT) {
        error_at(job->errors, (FileLocation){path, 0}, "and %" PRId32 " more failures",
                 checker.failures - EXPLAINED_LIMIT);
    }
    errors_report(job->errors);
    if (checker.failures > 0 && !bad_input) {
        explain_how_to_watch(job->options, path, checker.first_failure);
    }
    return bad_input ? STATUS_BAD_INPUT : checker.failures > 0 ? STATUS_CHECK_FAILED : STATUS_DONE;
}

Status command_check(const Job *job) {
    const Options *options = job->options;
    Status worst = STATUS_DONE;
    int32_t passed = 0;
    for (int32_t i = 0; i < options->operand_count; i++) {
        const Status status = check_file(job, options->operands[i]);
        utf8_print_line(status == STATUS_DONE ? "ok   " : "FAIL ", options->operands[i], stdout);
        passed += status == STATUS_DONE;
        worst = status > worst ? status : worst;
    }
    printf("%" PRId32 " passed, %" PRId32 " failed\n", passed, options->operand_count - passed);
    return worst;
}
