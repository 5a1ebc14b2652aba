// What runes add to the hero, in Duel and the yard. All zeros adds nothing.
#ifndef SIM_ACTIONS_BONUSES_H
#define SIM_ACTIONS_BONUSES_H

#include "base/basics.h"

enum { BONUS_COLOUR_COUNT = 7 };

typedef struct HeroBonuses {
    int32_t colour_percent[BONUS_COLOUR_COUNT]; // more charge, and so damage, from gems a to g
    int32_t damage_percent;
    int32_t stamina;       // in thousandths, over the usual 100
    int32_t health;        // in thousandths, over the usual 100
    int32_t stamina_regen; // in thousandths a second
    int32_t invincible_ms; // how much later each Invincible window closes
    int32_t parry_ms;      // the same for each Parry window
} HeroBonuses;

#endif
