#include "sim/modes/yard.h"

#include "sim/actions/arena.h"
#include "sim/sim.h"

// Far larger than a duel's arena, so that no wall spoils the measuring of a long roll.
enum { HALF_WIDTH = 12 * MILLI, HALF_DEPTH = 6 * MILLI, DUMMY_X = 4 * MILLI };

void yard_enter(Sim *sim) {
    sim->yard = (Yard){.random = random_seeded(sim->round_seed, RANDOM_ARENA)};
    arena_open(sim, &(ArenaDef){
                        .monster = action_tables_dummy(&sim->tables->actions),
                        .bounds = {HALF_WIDTH, HALF_DEPTH},
                        .foe_x = DUMMY_X,
                        .sparring = true,
                    });
}

void yard_step(Sim *sim) {
    arena_equip_runes(sim); // they can be moved while the yard is open
    arena_step(sim);
}

void yard_hit(Sim *sim, const Command *command) {
    blow_land(&sim->arena, SIDE_HERO, command->numbers[0], 0);
}

void yard_strike(Sim *sim, const Command *command) {
    (void)command;
    arena_press(sim, SIDE_FOE, arena_pick_foe_input(&sim->arena, &sim->yard.random));
}
