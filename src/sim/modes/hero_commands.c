#include "sim/modes/hero_commands.h"

#include "sim/actions/footing.h"
#include "sim/sim.h"

#include <string.h>

static Fighter *hero_of(Sim *sim) {
    return &sim->arena.fighters[SIDE_HERO];
}

void hero_move(Sim *sim, const Command *command) {
    const Spot stick = {command->numbers[0], command->numbers[1]};
    hero_of(sim)->held = footing_direction(stick);
    footing_steer(hero_of(sim), stick);
}

void hero_gait(Sim *sim, const Command *command) {
    hero_of(sim)->gait = (Gait)command->numbers[0];
}

void hero_press(Sim *sim, const Command *command) {
    memcpy(sim->yard.input, command->name, sizeof sim->yard.input);
    arena_press(sim, SIDE_HERO, name_key(command->name));
}

void hero_release(Sim *sim, const Command *command) {
    fighter_release(hero_of(sim), name_key(command->name));
}

void hero_stance(Sim *sim, const Command *command) {
    hero_of(sim)->stance = (Stance)command->numbers[0];
}

void hero_weapon(Sim *sim, const Command *command) {
    arena_arm_hero(&sim->arena, (Weapon)command->numbers[0]);
}
