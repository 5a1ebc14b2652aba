// The colour, the glyph and the words of each effect.
#ifndef VIEW_RUNES_EFFECT_LOOKS_H
#define VIEW_RUNES_EFFECT_LOOKS_H

#include "sim/runes/rune_table.h"
#include "view/widgets.h"

Colour rune_effect_colour(RuneEffect effect);
void rune_effect_draw_glyph(View *view, RuneEffect effect, Vec at, int32_t size, float fade);

// These are translated: "Ruby", "30%", "Ruby +30%" and "Ruby matches deal 30% more damage."
const char *rune_effect_name(RuneEffect effect);
Label rune_effect_amount(RuneEffect effect, int32_t amount);
Label rune_effect_summary(const RuneRow *rune);
Label rune_effect_sentence(const RuneRow *rune);
const char *rune_name(const RuneRow *rune);

#endif
