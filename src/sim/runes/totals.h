// What some runes add up to, and what that does for the hero.
#ifndef SIM_RUNES_TOTALS_H
#define SIM_RUNES_TOTALS_H

#include "sim/actions/bonuses.h"
#include "sim/runes/rune_table.h"
#include "sim/visitor.h"

typedef struct RuneTotals {
    int32_t amounts[RUNE_EFFECT_COUNT]; // in thousandths
} RuneTotals;

HeroBonuses rune_totals_bonuses(const RuneTotals *totals);
void rune_totals_visit(const RuneTotals *totals, Visitor *visitor);

#endif
