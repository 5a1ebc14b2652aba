// The subcommands for levels: rate and solve.
#include "app/cli/commands.h"

#include "app/run/runner.h"
#include "formats/level_file.h"
#include "match/rating.h"
#include "match/solver.h"
#include "platform/files.h"

#include <inttypes.h>
#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

static bool read_level(const char *path, LevelReader *reader, Errors *errors) {
    Errors warnings = {.warns = true};
    const bool read = level_file_read(path, reader, errors);
    if (read) {
        level_warn(reader, path, &warnings);
    }
    errors_report(&warnings);
    return read;
}

// rate

enum {
    USUAL_GAMES = 1000,
    USUAL_TARGET = 50,
    GAMES_PER_CLAIM = 8,
    PROGRESS_EVERY_MS = 100,
    SECOND_STAR_PERCENT = 35,
    THIRD_STAR_PERCENT = 80
};

// One player at one level. Game N has seed + N whichever thread claims it, so the sums do not
// depend on how many there are.
typedef struct Batch {
    Task task;
    const char *path;
    const Level *level;
    Skill skill;
    uint64_t seed;
    int32_t games;
    int32_t target; // percent; 0 for the tally alone, which is quicker
    bool shows_progress;
    int64_t progress_due_ms;
    atomic_int_fast32_t claimed;
    Rating *ratings; // one for each thread
} Batch;

static void show_progress(Batch *batch, int32_t done) {
    if (system_uptime_ms() >= batch->progress_due_ms) {
        batch->progress_due_ms = system_uptime_ms() + PROGRESS_EVERY_MS;
        fprintf(stderr, "  %s: %d of %d games\r", skill_words.names[batch->skill], (int)done,
                (int)batch->games);
    }
}

static void play_games(Task *task, int32_t thread) {
    Batch *batch = (Batch *)task;
    Rating *rating = &batch->ratings[thread];
    for (int32_t first;
         (first = (int32_t)atomic_fetch_add(&batch->claimed, GAMES_PER_CLAIM)) < batch->games;) {
        for (int32_t game = first; game < min_i32(first + GAMES_PER_CLAIM, batch->games); game++) {
            Trial trial = trial_begin(batch->level, batch->skill, batch->seed + (uint64_t)game);
            while (trial.outcome == OUTCOME_PLAYING) {
                trial_move(&trial);
            }
            if (batch->target) {
                rating_add(rating, &trial);
            } else {
                tally_add(&rating->tally, &trial);
            }
        }
        if (thread == 0 && batch->shows_progress) {
            show_progress(batch, first);
        }
    }
}

// Half the width of Wilson's 95% interval, which stays honest near 0 and 100%.
static double margin_of_error(const Tally *tally) {
    const double z = 1.96;
    const double games = (double)tally->games;
    const double share = (double)tally->wins / games;
    return z * sqrt(share * (1 - share) * games + z * z / 4) / (games + z * z);
}

static void print_heading(const Batch *batch) {
    utf8_print(batch->path, stdout);
    fputs(batch->level->name[0] ? ": " : "", stdout);
    utf8_print(batch->level->name, stdout);
    printf(", %d moves\n  player    wins  margin  moves to spare  moves for %2d%%  stars\n",
           (int)batch->level->start.moves_left, (int)batch->target);
}

static void print_row(const Batch *batch, const Rating *rating) {
    const Tally *tally = &rating->tally;
    const int32_t moves = rating_moves_for(rating, batch->target);
    printf(
        "  %-6s  %5.1f%%  +-%4.1f  %14s  %13s", skill_words.names[batch->skill],
        100.0 * (double)tally->wins / (double)tally->games, 100 * margin_of_error(tally),
        tally->wins
            ? text_from_fixed(rating_moves_to_spare(rating, batch->level->start.moves_left), 1).text
            : "-",
        moves ? text_from_fixed(moves, 0).text : "-");
    if (tally->wins) {
        printf("  %d %d", (int)rating_score_at(rating, SECOND_STAR_PERCENT),
               (int)rating_score_at(rating, THIRD_STAR_PERCENT));
    }
    putchar('\n');
}

static void print_fields(const Batch *batch, const Rating *rating) {
    const Tally *tally = &rating->tally;
    utf8_print(batch->path, stdout);
    printf("\t%s\t%" PRId64 "\t%" PRId64 "\t%" PRId64, skill_words.names[batch->skill], tally->wins,
           tally->games, tally->moves);
    if (batch->target) {
        printf("\t%d\t%d\t%d", (int)rating_moves_for(rating, batch->target),
               (int)rating_score_at(rating, SECOND_STAR_PERCENT),
               (int)rating_score_at(rating, THIRD_STAR_PERCENT));
    }
    putchar('\n');
}

static void rate_level(const Options *options, Batch *batch, int32_t threads, bool as_table) {
    if (as_table) {
        print_heading(batch);
    }
    for (batch->skill = 0; batch->skill < SKILL_COUNT; batch->skill++) {
        if (options->given[OPTION_PLAYER] && batch->skill != options->skill) {
            continue;
        }
        memset(batch->ratings, 0, (size_t)threads * sizeof(Rating));
        batch->claimed = 0;
        system_run_in_parallel(&batch->task, threads);
        for (int32_t i = 1; i < threads; i++) {
            rating_merge(batch->ratings, &batch->ratings[i]);
        }
        if (batch->shows_progress) {
            fprintf(stderr, "%48s\r", "");
        }
        (as_table ? print_row : print_fields)(batch, batch->ratings);
        fflush(stdout);
    }
}

Status command_rate(const Job *job) {
    const Options *options = job->options;
    const bool as_table = system_is_terminal(stdout);
    const int32_t threads =
        options->jobs ? options->jobs : min_i32(system_core_count(), THREADS_MAX);
    LevelReader reader;
    Batch batch = {
        .task = {play_games},
        .level = &reader.level,
        .seed = options->seed,
        .games = options->games ? options->games : USUAL_GAMES,
        .target = options->target ? options->target
                  : as_table      ? USUAL_TARGET
                                  : 0,
        .shows_progress = system_is_terminal(stderr),
        .ratings = calloc((size_t)threads, sizeof(Rating)),
    };
    bool sound = batch.ratings || error_errno(job->errors, "gemreel-sim", "start");
    for (int32_t i = 0; batch.ratings && i < options->operand_count; i++) {
        PathList paths;
        sound &= paths_find(options->operands[i], ".level", &paths, job->errors);
        for (int32_t found = 0; found < paths.count; found++) {
            batch.path = paths.items[found];
            if (read_level(batch.path, &reader, job->errors)) {
                rate_level(options, &batch, threads, as_table);
            } else {
                sound = false;
                errors_report(job->errors);
            }
        }
        paths_free(&paths);
    }
    free(batch.ratings);
    return sound ? STATUS_DONE : STATUS_BAD_INPUT;
}

// solve

enum { POSITION_LIMIT = 20000000 };

static bool record_solution(const Job *job, const Level *level, const Solution *solution) {
    SimDef def = {.mode = MODE_LEVEL,
                  .seed = job->options->seed,
                  .settings = *job->defaults.settings,
                  .level = *level,
                  .optional_rules = ALL_OPTIONAL_RULES};
    Tables *tables = tables_load(&job->defaults.tables, job->errors);
    Runner *run = tables ? runner_create(&def, tables, job->errors) : NULL;
    const bool ready = run && runner_record(run, job->options->given[OPTION_RECORD],
                                            RECORDING_OF_COMMANDS, &def, job->errors);
    for (int32_t made = 0; ready && !run->sim->finished && run->sim->tick < LAST_TICK;
         runner_step(run)) {
        // With a pause before each, so that it can be watched.
        if (made < solution->count && board_is_at_rest(&run->sim->round.board) &&
            run->sim->tick % (TICKS_PER_SECOND / 2) == TICKS_PER_SECOND / 4) {
            const Swap swap = solution->swaps[made++];
            runner_apply(run, &(Command){.kind = COMMAND_SWAP, .cells = {swap.first, swap.second}});
        }
    }
    return runner_destroy(run, job->errors) && ready;
}

Status command_solve(const Job *job) {
    const Options *options = job->options;
    const FileLocation file = {options->operands[0], 0};
    LevelReader reader;
    if (!options_protect(options, file.file, job->errors) ||
        !read_level(file.file, &reader, job->errors)) {
        return STATUS_BAD_INPUT;
    }
    const Trial start = trial_begin(&reader.level, SKILL_EXPERT, options->seed);
    Solution solution;
    const Verdict verdict = solver_solve(&start.match, &(int64_t){POSITION_LIMIT}, &solution);
    if (verdict == VERDICT_GAVE_UP) {
        error_at(job->errors, file,
                 "gave up at the limit of %d positions: there may still be a solution",
                 POSITION_LIMIT);
        return STATUS_BAD_INPUT;
    }
    if (verdict == VERDICT_NONE) {
        error_at(job->errors, file,
                 level_is_puzzle(&reader.level)
                     ? "there is no solution within %d moves"
                     : "found no win within %d moves, though there may be one",
                 (int)start.match.moves_left);
        return STATUS_CHECK_FAILED;
    }
    if (options->given[OPTION_RECORD] && !record_solution(job, &reader.level, &solution)) {
        return STATUS_BAD_INPUT;
    }
    for (const Swap *swap = solution.swaps; swap < solution.swaps + solution.count; swap++) {
        printf("swap %d,%d %d,%d\n", (int)swap->first.row, (int)swap->first.column,
               (int)swap->second.row, (int)swap->second.column);
    }
    return STATUS_DONE;
}
