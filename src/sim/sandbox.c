#include "sim/sandbox.h"

#include "sim/modes/blitz.h"

#include <stdlib.h>

struct Sandbox {
    Sim *sim;
};

Sandbox *sandbox_create(const Sim *real, const SandboxDef *def) {
    SimDef sim_def = {.mode = def->mode, .settings = real->settings, .tables = real->tables};
    settings_use_standard_board(&sim_def.settings);
    Sandbox *sandbox = malloc(sizeof *sandbox);
    Sim *sim = sandbox ? sim_create(&sim_def) : NULL;
    if (!sim) {
        free(sandbox);
        return NULL;
    }
    round_begin_match(sim, &sim_def.settings, &def->match);
    Blitz *blitz = sim->states[MODE_BLITZ];
    blitz->gauge = def->gauge;
    sandbox->sim = sim;
    return sandbox;
}

void sandbox_destroy(Sandbox *sandbox) {
    if (sandbox) {
        sim_destroy(sandbox->sim);
        free(sandbox);
    }
}

const Sim *sandbox_sim(const Sandbox *sandbox) {
    return sandbox->sim;
}

void sandbox_swap(Sandbox *sandbox, Swap swap) {
    sim_apply(sandbox->sim, &(Command){COMMAND_SWAP, .cells = {swap.first, swap.second}});
}

void sandbox_step(Sandbox *sandbox) {
    sim_step(sandbox->sim);
}
