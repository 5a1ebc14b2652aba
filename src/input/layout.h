// The window's shape, and the game's one set of spacings. Sizes are written for a 1280x720 window
// and scaled from there; none depends on a font or a picture.
#ifndef INPUT_LAYOUT_H
#define INPUT_LAYOUT_H

#include "base/geometry.h"

enum {
    SPACE_TINY = 4,
    SPACE_SMALL = 8,
    SPACE_MEDIUM = 16,
    SPACE_LARGE = 24,
    SPACE_HUGE = 40,
    BUTTON_HEIGHT = 52,
};

// Whatever the window, at least this much of it is there to lay out in, before scaling.
enum {
    LANDSCAPE_WIDTH = 1160,
    LANDSCAPE_HEIGHT = 720,
    PORTRAIT_WIDTH = 720,
    PORTRAIT_HEIGHT = 860
};

typedef struct Layout {
    Rect window;
    bool portrait;
    int32_t scale; // in thousandths
} Layout;

Layout layout_for(int32_t width, int32_t height);
// A size in this window's pixels; never 0 unless `size` is.
int32_t layout_px(const Layout *layout, int32_t size);
// A box of that size, before scaling, in the middle of the window.
Rect layout_centred(const Layout *layout, int32_t width, int32_t height);

#endif
