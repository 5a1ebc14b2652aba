// The designers' tables, checked and ready to use.
#pragma once

#include "sim/actions/action_tables.h"
#include "sim/command.h"
#include "sim/runes/rune_table.h"

struct Tables {
    ActionTables actions;
    RuneTable runes;
};
