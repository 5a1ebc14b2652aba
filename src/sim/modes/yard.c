#include "sim/modes/yard.h"

#include "sim/actions/arena.h"
#include "sim/actions/hero.h"
#include "sim/actions/tricks.h"
#include "sim/bot.h"
#include "sim/sim.h"

#include <string.h>

// Far larger than a duel's arena, so that no wall spoils the measuring of a long roll.
enum { HALF_WIDTH = 12 * MILLI, HALF_DEPTH = 6 * MILLI, DUMMY_X = 4 * MILLI, MONSTER_X = 1700 };

// A monster stands within its reach, and has a board to play its tricks on.
static void face(Sim *sim, const MonsterRow *monster) {
    const bool dummy = monster->look == LOOK_DUMMY;
    arena_open(sim, &(ArenaDef){
                        .monster = monster,
                        .bounds = {HALF_WIDTH, HALF_DEPTH},
                        .foe_x = dummy ? DUMMY_X : MONSTER_X,
                        .sparring = true,
                    });
    gr_motion_clear(sim->motion);
    round_close(&sim->round);
    if (!dummy) {
        round_begin(sim);
        tricks_begin(sim);
    }
}

static void enter(Sim *sim) {
    Yard *yard = sim->states[MODE_YARD];
    *yard = (Yard){.random = random_seeded(sim->round_seed, RANDOM_ARENA)};
    face(sim, action_tables_dummy(&sim->tables->actions));
}

static void change_foe(Sim *sim, const Command *command) {
    const MonsterRow *monster = action_tables_monster(&sim->tables->actions, command->numbers[0]);
    const Weapon weapon = sim->arena.fighters[SIDE_HERO].weapon;
    if (monster) {
        face(sim, monster);
        arena_arm_hero(sim, weapon);
    }
}

static void step(Sim *sim) {
    arena_equip_runes(sim); // they can be moved while the yard is open
    arena_step(sim);
    if (sim->arena.has_board) {
        board_step(&sim->round.board);
        tricks_step(sim);
    }
}

static void hit(Sim *sim, const Command *command) {
    blow_land(&sim->arena, SIDE_HERO, command->numbers[0], 0);
}

static void strike(Sim *sim, const Command *command) {
    (void)command;
    Yard *yard = sim->states[MODE_YARD];
    arena_press(sim, SIDE_FOE, arena_pick_foe_input(&sim->arena, &yard->random));
}

static void press(Sim *sim, const Command *command) {
    Yard *yard = sim->states[MODE_YARD];
    memcpy(yard->input, command->name, sizeof yard->input);
    hero_press(sim, command);
}

const Yard *yard_state(const Sim *sim) {
    return sim->states[MODE_YARD];
}

const Mode yard_mode = {
    .title = N_("Yard"),
    .caption = N_("Try every move, and see its timing as you do."),
    .icon = "target",
    .screen = "yard",
    .music = "duel",
    .takes_seed = true,
    .is_endless = true,
    .uses_tables = true,
    .state_size = sizeof(Yard),
    .commands = {PLAY_COMMANDS, HERO_COMMANDS, RUNE_COMMANDS, [COMMAND_PRESS] = press,
                 [COMMAND_HIT] = hit, [COMMAND_STRIKE] = strike, [COMMAND_FOE] = change_foe},
    .enter = enter,
    .step = step,
    .bot = bot_practise,
};
