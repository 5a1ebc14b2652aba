#include "app/run/runner.h"

#include "formats/tables.h"
#include "screens/screens.h"
#include "sim/ticks.h"

#include <assert.h>
#include <stdlib.h>

int64_t pacer_gap_us(int64_t then_us, int64_t now_us) {
    const int64_t gap_us = now_us - then_us;
    return gap_us < 0 ? 0 : gap_us < CATCH_UP_US ? gap_us : CATCH_UP_US;
}

int32_t pacer_take_steps(Pacer *pacer, int64_t elapsed_us) {
    const int64_t owed_us = pacer->ahead_us + elapsed_us;
    pacer->ahead_us = owed_us % TICK_US;
    return (int32_t)(owed_us / TICK_US);
}

bool interval_is_due(Interval *interval, int64_t now_ms, int64_t every_ms) {
    const bool due = now_ms >= interval->next_ms;
    interval->next_ms = due ? now_ms + every_ms : interval->next_ms;
    return due;
}

Runner *runner_create(SimDef *def, Tables *tables, Errors *errors) {
    def->tables = tables;
    Runner *run = calloc(1, sizeof *run);
    Sim *sim = sim_create(def);
    if (!run || !sim) {
        error_errno(errors, "gemreel", "start");
        free(run);
        sim_destroy(sim);
        tables_free(tables);
        return NULL;
    }
    run->sim = sim;
    run->tables = tables;
    run->progress_changed = sim->progress_changed;
    input_start(&run->input, sim, screen_table);
    run->input.commands.count = 0;
    return run;
}

bool runner_destroy(Runner *run, Errors *errors) {
    bool whole = true;
    if (run) {
        for (int32_t i = 0; i < run->recorder_count; i++) {
            Recorder *recorder = &run->recorders[i];
            whole = (recorder_close(recorder, run->sim, errors) || recorder->unasked) && whole;
        }
        sim_destroy(run->sim);
        tables_free(run->tables);
        free(run);
    }
    return whole;
}

bool runner_record(Runner *run, const char *path, RecordingKind kind, const SimDef *def,
                   Errors *errors) {
    assert(run->recorder_count < RECORDER_CAPACITY && run->sim->tick == 0);
    const bool opened =
        recorder_open(&run->recorders[run->recorder_count], path, kind, def, errors);
    run->recorder_count += opened;
    return opened;
}

bool runner_flush(Runner *run, Errors *errors) {
    bool flushed = true;
    for (int32_t i = 0; i < run->recorder_count; i++) {
        flushed = recorder_flush(&run->recorders[i], errors) && flushed;
    }
    return flushed;
}

static void note_change(Runner *run, bool stepped) {
    const Sim *sim = run->sim;
    run->progress_changed |= sim->progress_changed;
    run->round_ended |= sim->round_ended;
    if (run->scorer) {
        run->scorer->changed(run->scorer, stepped);
    }
    if (run->observer) {
        run->observer->changed(run->observer, stepped);
    }
}

static void apply(Runner *run, const Command *command, bool from_input) {
    sim_apply(run->sim, command);
    for (int32_t i = 0; i < run->recorder_count; i++) {
        recorder_command(&run->recorders[i], run->sim, command, from_input);
    }
    if (command->kind == COMMAND_SWAP && run->sim->round.events.count > 0) {
        run->last_swap = *command;
        run->swapped_at = run->sim->tick;
    }
    input_follow(&run->input);
    note_change(run, false);
}

// The list may grow meanwhile: a command can change the page, which releases held keys.
static void apply_input_commands(Runner *run) {
    CommandList *commands = &run->input.commands;
    for (int32_t i = 0; run->has_input && i < commands->count; i++) {
        apply(run, &commands->items[i], true);
    }
    commands->count = 0;
}

void runner_apply(Runner *run, const Command *command) {
    apply(run, command, false);
    apply_input_commands(run);
}

void runner_take_machine_settings(Runner *run, const Settings *own) {
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        if (setting_spec(id)->scope == SCOPE_MACHINE &&
            !settings_agree(&run->sim->settings, own, id)) {
            const Command set = command_set(own, id);
            runner_apply(run, &set);
        }
    }
}

void runner_handle(Runner *run, const RawInput *raw) {
    for (int32_t i = 0; i < run->recorder_count; i++) {
        recorder_raw(&run->recorders[i], run->sim, raw);
    }
    run->has_input = true;
    sim_forget_events(run->sim);
    input_handle(&run->input, raw);
    note_change(run, false);
    apply_input_commands(run);
    if (input_follow(&run->input)) { // an overlay has opened or closed
        sim_forget_events(run->sim);
        note_change(run, false);
        apply_input_commands(run);
    }
}

void runner_change_tables(Runner *run, Tables *tables) {
    Tables *old = run->tables;
    run->tables = tables;
    runner_apply(run, &(Command){.kind = COMMAND_TABLES, .tables = tables});
    tables_free(old);
}

void runner_let_bot_play(Runner *run, Bot *bot) {
    CommandList commands;
    commands.count = 0;
    bot_play(bot, run->sim, &commands);
    for (int32_t i = 0; i < commands.count; i++) {
        runner_apply(run, &commands.items[i]);
    }
}

void runner_step(Runner *run) {
    // A hash comes after all the other lines of its tick.
    for (int32_t i = 0; i < run->recorder_count && run->sim->tick % TICKS_PER_SECOND == 0; i++) {
        recorder_mark(&run->recorders[i], run->sim);
    }
    sim_step(run->sim);
    input_step(&run->input);
    note_change(run, true);
    apply_input_commands(run);
}
