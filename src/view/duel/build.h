// The proportions that fit each look to the shared skeleton. Lengths are in the units of its art:
// hundredths of the arena's unit.
#ifndef VIEW_DUEL_BUILD_H
#define VIEW_DUEL_BUILD_H

#include "gfx/canvas.h"
#include "sim/row.h"

enum { ART_PER_UNIT = 100 };

typedef struct Build {
    const char *folder; // under assets/art/cast
    float size;         // the whole figure is drawn this many times as large
    float setback; // in arena units behind its place, so that a big body leaves room for the other
    float leg;     // from hip to ankle, straight
    float ankle;   // above the sole
    float arm;     // from shoulder to the middle of the fist
    Vec neck;      // these three are from the hips: x is forward and y is up
    Vec shoulder;
    Vec off_shoulder;
    float girth; // half of the body's width
    float head;  // its radius
    float hover; // above the floor
    bool two_handed;
    Colour aura; // of its trails and spells
} Build;

enum { BUILD_HERO = LOOK_COUNT, BUILD_COUNT };

// `look` is a Look or BUILD_HERO. Any other is built as the dummy.
const Build *build_of(int32_t look);
// Standing, to the top of the head, in units of the arena.
float build_height(const Build *build);

#endif
