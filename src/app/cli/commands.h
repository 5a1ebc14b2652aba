// The subcommands of gemreel-sim. Each reports what it can as it goes, and leaves the rest in
// `errors`.
#pragma once

#include "app/run/options.h"

typedef struct Job {
    const Options *options;
    ReplayDefaults defaults;
    Errors *errors;
} Job;

Status command_check(const Job *job);
Status command_update(const Job *job);
Status command_shrink(const Job *job);
Status command_state(const Job *job);
Status command_trace(const Job *job);
Status command_config(const Job *job);
Status command_tables(const Job *job);
Status command_lint(const Job *job);
Status command_bot(const Job *job);
Status command_rate(const Job *job);
Status command_solve(const Job *job);
