#include "input/layout.h"

Layout layout_for(int32_t width, int32_t height) {
    const bool portrait = width * 5 < height * 6;
    const int32_t across = width * MILLI / (portrait ? PORTRAIT_WIDTH : LANDSCAPE_WIDTH);
    const int32_t down = height * MILLI / (portrait ? PORTRAIT_HEIGHT : LANDSCAPE_HEIGHT);
    return (Layout){{0, 0, width, height}, portrait, min_i32(across, down)};
}

int32_t layout_px(const Layout *layout, int32_t size) {
    const int32_t pixels = size * layout->scale / MILLI;
    return pixels == 0 && size > 0 ? 1 : pixels;
}

Rect layout_centred(const Layout *layout, int32_t width, int32_t height) {
    return rect_around(rect_centre(layout->window), layout_px(layout, width),
                       layout_px(layout, height));
}
