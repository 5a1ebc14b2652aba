// How far the title's lanes have moved. Where that puts each card is worked out from this one
// whole number, so nothing can drift.
#pragma once

#include "sim/settings.h"
#include "sim/visitor.h"

// A speed in thousandths of a unit a second is this many parts of a unit in each tick.
enum { TRAVEL_PER_UNIT = 100000, TRAVEL_DECIMALS = 5 };

typedef struct Carousel {
    int64_t travel;
    int32_t fraction; // what rounding it has left over, so that changes of distance add no drift
} Carousel;

void carousel_step(Carousel *carousel, const Settings *settings);
// Keeps travel ÷ card_distance, so that the same cards stay in view.
void carousel_respace(Carousel *carousel, int32_t old_distance, int32_t new_distance);
void carousel_visit(const Carousel *carousel, Visitor *visitor);
