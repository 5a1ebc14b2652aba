// The menu, with the cards going by behind it.
#include "sim/sim.h"

static void step(Sim *sim) {
    carousel_step(&sim->carousel, &sim->settings);
}

static void visit(const Sim *sim, Visitor *visitor) {
    carousel_visit(&sim->carousel, visitor);
}

const Mode title_mode = {
    .title = N_("Main menu"),
    .screen = "title",
    .music = "menu",
    .is_home = true,
    .uses_tables = true,
    .always_hashed = true,
    .commands = {RUNE_COMMANDS},
    .step = step,
    .visit = visit,
};
