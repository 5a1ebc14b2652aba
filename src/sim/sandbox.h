// A game apart from the real one, for a screen to show a move in. Its type keeps the two apart: a
// screen can change a sandbox, and still only read a Sim.
#pragma once

#include "sim/sim.h"

typedef struct Sandbox Sandbox;

typedef struct SandboxDef {
    ModeId mode;
    Match match;
    int32_t gauge; // a head start for Blitz's
} SandboxDef;

// It has the real game's settings, but the standard timing. NULL when memory runs out.
Sandbox *sandbox_create(const Sim *real, const SandboxDef *def);
void sandbox_destroy(Sandbox *sandbox);
const Sim *sandbox_sim(const Sandbox *sandbox);
void sandbox_swap(Sandbox *sandbox, Swap swap);
void sandbox_step(Sandbox *sandbox);
