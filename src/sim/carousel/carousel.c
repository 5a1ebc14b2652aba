#include "sim/carousel/carousel.h"

void carousel_step(Carousel *carousel, const Settings *settings) {
    carousel->travel += settings->values[SETTING_SPEED];
}

void carousel_respace(Carousel *carousel, int32_t old_distance, int32_t new_distance) {
    // In two parts, because the whole product can pass 64 bits.
    const int64_t whole = carousel->travel / old_distance * new_distance;
    const int64_t rest = carousel->travel % old_distance * new_distance;
    const int64_t half = rest < 0 ? -old_distance / 2 : old_distance / 2;
    carousel->travel = whole + (rest + half) / old_distance;
}

void carousel_visit(const Carousel *carousel, Visitor *visitor) {
    visitor->group = "carousel";
    visit_fixed(visitor, "travel", carousel->travel, TRAVEL_DECIMALS);
}
