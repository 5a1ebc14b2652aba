#include "view/theme.h"

#include <math.h>

Colour gem_colour(int32_t colour) {
    const Colour colours[] = {COLOUR(0xff4560), COLOUR(0xff9a2e), COLOUR(0xffe04a),
                              COLOUR(0x35d686), COLOUR(0x3d9bff), COLOUR(0xc266ff),
                              COLOUR(0xe9f1ff)};
    return colours[clamp_i32(colour, 0, COUNT_OF(colours) - 1)];
}

static uint8_t mix(uint8_t from, uint8_t to, float share) {
    return (uint8_t)lroundf(lerp(from, to, clamp_unit(share)));
}

Colour colour_with_opacity(Colour colour, float opacity) {
    colour.a = mix(0, colour.a, opacity);
    return colour;
}

Colour colour_mix(Colour from, Colour to, float share) {
    return (Colour){mix(from.r, to.r, share), mix(from.g, to.g, share), mix(from.b, to.b, share),
                    mix(from.a, to.a, share)};
}
