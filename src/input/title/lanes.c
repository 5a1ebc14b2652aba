#include "input/title/lanes.h"

#include "sim/carousel.h"

#include <math.h>

static double decimal(const Settings *settings, SettingId id) {
    return (double)settings->values[id] / MILLI;
}

static double dot(WorldPoint a, WorldPoint b) {
    return a.x * b.x + a.y * b.y;
}

static WorldPoint from_to(WorldPoint from, WorldPoint to) {
    return (WorldPoint){to.x - from.x, to.y - from.y};
}

static WorldPoint quarter_turn(WorldPoint way) {
    return (WorldPoint){-way.y, way.x};
}

Lane lane_of(const Settings *settings, LaneId id, double travel) {
    const bool game = id == LANE_GAME;
    const WorldPoint up = {decimal(settings, SETTING_UP_X), decimal(settings, SETTING_UP_Y)};
    const double length = sqrt(dot(up, up));
    const WorldPoint unit =
        length > 0 ? (WorldPoint){up.x / length, up.y / length} : (WorldPoint){0, 1};
    const double distance = decimal(settings, SETTING_CARD_DISTANCE);
    return (Lane){
        .start = {decimal(settings, game ? SETTING_GAME_START_X : SETTING_MEMBER_START_X),
                  decimal(settings, game ? SETTING_GAME_START_Y : SETTING_MEMBER_START_Y)},
        .onward = game ? unit : (WorldPoint){-unit.x, -unit.y},
        .distance = distance,
        .passed = travel / TRAVEL_PER_UNIT / distance,
        .height = decimal(settings, SETTING_CARD_HEIGHT),
        .degrees = decimal(settings, SETTING_CARD_ROTATION),
    };
}

WorldPoint lane_centre(const Lane *lane, int64_t card) {
    const double along = ((double)card - lane->passed) * lane->distance;
    return (WorldPoint){lane->start.x + along * lane->onward.x,
                        lane->start.y + along * lane->onward.y};
}

double lane_along(const Lane *lane, WorldPoint spot) {
    return dot(from_to(lane->start, spot), lane->onward) / lane->distance;
}

double lane_aside(const Lane *lane, WorldPoint spot) {
    return fabs(dot(from_to(lane->start, spot), quarter_turn(lane->onward)));
}

static WorldPoint card_rightward(const Lane *lane) {
    const double angle = lane->degrees * (double)RADIANS_PER_DEGREE;
    return (WorldPoint){cos(angle), sin(angle)};
}

// How far apart, along `way`, the centres of a card and a box can be while the two still overlap.
static double reach(const Lane *lane, WorldPoint rightward, double aspect, WorldPoint half_size,
                    WorldPoint way) {
    const double card =
        aspect * fabs(dot(rightward, way)) + fabs(dot(quarter_turn(rightward), way));
    return card * lane->height / 2 + half_size.x * fabs(way.x) + half_size.y * fabs(way.y);
}

CardRange lane_range(const Lane *lane, double aspect, WorldPoint centre, WorldPoint half_size) {
    const double middle = lane->passed + lane_along(lane, centre);
    const double units = reach(lane, card_rightward(lane), aspect, half_size, lane->onward);
    const double cards = fmin(units / lane->distance, (LANE_CARD_LIMIT - 1) / 2.0);
    return (CardRange){(int64_t)ceil(middle - cards), (int64_t)floor(middle + cards)};
}

// Two rectangles overlap unless there is a gap across one of their sides.
bool lane_card_touches(const Lane *lane, int64_t card, double aspect, WorldPoint centre,
                       WorldPoint half_size) {
    const WorldPoint apart = from_to(centre, lane_centre(lane, card));
    const WorldPoint rightward = card_rightward(lane);
    const WorldPoint ways[] = {{1, 0}, {0, 1}, rightward, quarter_turn(rightward)};
    for (int32_t i = 0; i < COUNT_OF(ways); i++) {
        if (fabs(dot(apart, ways[i])) > reach(lane, rightward, aspect, half_size, ways[i])) {
            return false;
        }
    }
    return true;
}

int32_t lane_picture(const Settings *settings, int64_t card, int32_t pictures) {
    const int32_t repeat = settings->values[SETTING_REPEAT_COUNT];
    const int32_t loop = repeat > 0 ? repeat : pictures;
    return (int32_t)((card % loop + loop) % loop) % pictures;
}

double world_pixels_per_unit(Rect window) {
    return (double)max_i32(window.h, 1) / WORLD_HEIGHT;
}

WorldPoint world_half_size(Rect window) {
    return (WorldPoint){window.w / 2.0 / world_pixels_per_unit(window), WORLD_HEIGHT / 2.0};
}

WorldPoint world_to_pixels(Rect window, WorldPoint spot) {
    const double scale = world_pixels_per_unit(window);
    return (WorldPoint){window.w / 2.0 + spot.x * scale, window.h / 2.0 - spot.y * scale};
}

WorldPoint world_from_pixels(Rect window, Point point) {
    const double scale = world_pixels_per_unit(window);
    return (WorldPoint){(point.x - window.w / 2.0) / scale, (window.h / 2.0 - point.y) / scale};
}
