// The moonlit courtyard behind and beneath the fighters. What is far away keeps its size and only
// slides, and the wall and the floor are plain fills, so a moving camera rescales very little.
#ifndef VIEW_DUEL_SCENERY_H
#define VIEW_DUEL_SCENERY_H

#include "view/duel/camera.h"
#include "view/duel/piece.h"
#include "view/scene.h"

typedef enum Prop { PROP_MOON, PROP_HILLS, PROP_PILLAR, PROP_BRAZIER, PROP_FLAME, PROP_COUNT } Prop;

typedef struct Scenery {
    Piece props[PROP_COUNT];
} Scenery;

Scenery scenery_load(const char *assets, Errors *errors);
// `seconds` moves the flames.
void scenery_draw(View *view, const Scenery *scenery, const Camera *camera, float seconds);

#endif
