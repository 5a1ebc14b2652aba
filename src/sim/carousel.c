#include "sim/carousel.h"

enum { FRACTION_ONE = 1 << 24 };

void carousel_step(Carousel *carousel, const Settings *settings) {
    carousel->travel += settings->values[SETTING_SPEED];
}

void carousel_respace(Carousel *carousel, int32_t old_distance, int32_t new_distance) {
    // In two parts, because the whole product can pass 64 bits.
    const int64_t whole = carousel->travel / old_distance * new_distance;
    const int64_t rest = (carousel->travel % old_distance * FRACTION_ONE + carousel->fraction) *
                         new_distance / old_distance;
    const int64_t rounded = (rest + (rest < 0 ? -FRACTION_ONE : FRACTION_ONE) / 2) / FRACTION_ONE;
    carousel->travel = whole + rounded;
    carousel->fraction = (int32_t)(rest - rounded * FRACTION_ONE);
}

void carousel_visit(const Carousel *carousel, Visitor *visitor) {
    visitor->group = "carousel";
    visit_fixed(visitor, "travel", carousel->travel, TRAVEL_DECIMALS);
    visit_integer(visitor, "fraction", carousel->fraction);
}
