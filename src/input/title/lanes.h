// The carousel's geometry. Its world is WORLD_HEIGHT units high, with the origin at the window's
// centre and y up.
#ifndef INPUT_TITLE_LANES_H
#define INPUT_TITLE_LANES_H

#include "base/geometry.h"
#include "sim/settings.h"

enum {
    WORLD_HEIGHT = 10,
    LANE_CARD_LIMIT = 2048, // in view at once; only pictures far wider than the window reach it
};

// The width over the height of the shipped cards, and of every card's hit box.
#define CARD_ASPECT (5.0 / 7.0)

// Back to front. Within a lane, each card lies over the one before.
typedef enum LaneId { LANE_MEMBER, LANE_GAME, LANE_COUNT } LaneId;

// In units, or in pixels where a function says so.
typedef struct WorldPoint {
    double x;
    double y;
} WorldPoint;

typedef struct Lane {
    WorldPoint start;
    WorldPoint onward; // of length 1, from each card to the next: `up`, or for members its opposite
    double distance;
    double passed; // the cards that have gone by the start: travel ÷ distance
    double height;
    double degrees; // anticlockwise
} Lane;

// Both ends are included.
typedef struct CardRange {
    int64_t first;
    int64_t last;
} CardRange;

// `travel` is in the sim's parts of a unit.
Lane lane_of(const Settings *settings, LaneId id, double travel);
WorldPoint lane_centre(const Lane *lane, int64_t card);
// How far along the lane a spot is, in cards from its start, and how far to one side, in units.
double lane_along(const Lane *lane, WorldPoint spot);
double lane_aside(const Lane *lane, WorldPoint spot);

// Takes in every card no wider than `aspect` that touches a box around `centre`, and maybe more.
CardRange lane_range(const Lane *lane, double aspect, WorldPoint centre, WorldPoint half_size);
bool lane_card_touches(const Lane *lane, int64_t card, double aspect, WorldPoint centre,
                       WorldPoint half_size);
// Which of a folder's pictures a card shows.
int32_t lane_picture(const Settings *settings, int64_t card, int32_t pictures);

WorldPoint world_half_size(Rect window);
double world_pixels_per_unit(Rect window);
WorldPoint world_to_pixels(Rect window, WorldPoint spot);
WorldPoint world_from_pixels(Rect window, Point point);

#endif
