// How a rune looks: the colour, the glyph and the words of its effect, and its stone.
#pragma once

#include "gfx/canvas.h"
#include "sim/runes/rune_table.h"
#include "view/widgets.h"

Colour rune_effect_colour(RuneEffect effect);
void rune_effect_draw_glyph(const View *view, RuneEffect effect, Vec at, int32_t size, float fade);

// These are translated: "Ruby", "30%", "Ruby +30%" and "Ruby matches give 30% more."
const char *rune_effect_name(RuneEffect effect);
Label rune_effect_amount(RuneEffect effect, int32_t amount);
Label rune_effect_summary(const RuneRow *rune);
Label rune_effect_sentence(const RuneRow *rune);
const char *rune_name(const RuneRow *rune);

// Any shape as one carved stone: flat layers, each a block on every cell and a bar between
// neighbours. The layers are opaque, so the pieces of each join without a seam.
typedef struct StonePose {
    Vec at;     // the middle of its box
    float side; // of a cell, in pixels
    float degrees;
} StonePose;

typedef enum StoneStyle {
    STONE_PLAIN,
    STONE_LIT,
    STONE_DULL,   // about to be replaced
    STONE_HELD,   // slender, so that the cells under it show
    STONE_HOLLOW, // the mark that it leaves while it is elsewhere
} StoneStyle;

// Sizes are in cells.
typedef struct StoneLayer {
    float girth;
    float drop;
    Colour colour;
} StoneLayer;

// Of a shape that is turned and then has the top left of its box on `corner`.
StonePose stone_pose(const Shape *shape, CellGrid grid, Cell corner, int32_t turns);

// These take a pose whose side is a whole even number; scale them with a group.
void stone_draw_layers(const View *view, const Shape *shape, StonePose pose,
                       const StoneLayer *layers, int32_t count);
void stone_draw(const View *view, const RuneRow *rune, StonePose pose, StoneStyle style);
// The light that it sheds on what is around it.
void stone_draw_glow(const View *view, const RuneRow *rune, StonePose pose, float strength);
