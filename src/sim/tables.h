// The designers' tables, checked and ready to use.
#ifndef SIM_TABLES_H
#define SIM_TABLES_H

#include "sim/actions/action_tables.h"
#include "sim/command.h"
#include "sim/runes/rune_table.h"

struct Tables {
    ActionTables actions;
    RuneTable runes;
};

#endif
