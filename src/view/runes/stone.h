// Any shape as one carved stone: flat layers, each a block on every cell and a bar between
// neighbours. The layers are opaque, so the pieces of each join without a seam.
#ifndef VIEW_RUNES_STONE_H
#define VIEW_RUNES_STONE_H

#include "gfx/canvas.h"
#include "input/runes/runes_layout.h"
#include "view/scene.h"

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
StonePose stone_pose(const Shape *shape, Lattice lattice, Cell corner, int32_t turns);

// These take a pose whose side is a whole even number; scale them with a group.
void stone_draw_layers(View *view, const Shape *shape, StonePose pose, const StoneLayer *layers,
                       int32_t count);
void stone_draw(View *view, const RuneRow *rune, StonePose pose, StoneStyle style);
// The light that it sheds on what is around it.
void stone_draw_glow(View *view, const RuneRow *rune, StonePose pose, float strength);

#endif
