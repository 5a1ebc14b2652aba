// The tablet, on which runes are fitted together.
#include "sim/bot.h"
#include "sim/sim.h"

const Mode runes_mode = {
    .title = N_("Runes"),
    .caption = N_("Fit the shapes you have won together, for bonuses in Duel."),
    .icon = "rune",
    .screen = "runes",
    .music = "puzzles",
    .is_endless = true,
    .uses_tables = true,
    .wants_runes = true,
    .commands = {RUNE_COMMANDS},
    .enter = runes_enter,
    .bot = bot_place_runes,
};
