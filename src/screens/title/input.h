// The title: its menu, and the carousel's cards as a menu. The carousel's world is WORLD_HEIGHT
// units high, with the origin at the window's centre and y up.
#pragma once

#include "base/geometry.h"
#include "formats/cards.h"
#include "formats/raw_input.h"
#include "sim/mode.h"
#include "sim/settings.h"
#include "ui/input.h"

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

// The cards under the pointer: opening a mode from one, and dragging and flinging a lane. A drag
// only shifts what is shown; the sim's travel never knows of it.
typedef struct LaneInput {
    Cards cards;
    double shift; // in cards, added to those that have passed
    double fling; // what each step adds to the shift
} LaneInput;

typedef struct CardPick {
    bool found;
    LaneId lane;
    int64_t card;
    bool opens; // the mode
    ModeId mode;
} CardPick;

typedef struct LaneGrip {
    bool held;
    bool dragged; // too far for a click
    CardPick pick;
    Point from;
    double card;   // the place on the lane that stays under the pointer
    double passed; // at the last step
    double pace;   // cards a step, smoothed
} LaneGrip;

typedef struct TitleInput {
    LaneInput lanes[LANE_COUNT];
    LaneGrip grip;
} TitleInput;

#define title_input(input) INPUT_STATE(TitleInput, input, SCREEN_TITLE)

// The mode that a picture's file opens, or DECORATION. "Zen.png" and "2-zen.jpg" both open Zen.
ModeId title_card_mode(const char *file_name);
// The lane as it is shown, `ahead` of a tick past the last step.
Lane title_lane(const Input *input, LaneId id, double ahead);
bool title_lanes_are_moving(const Input *input);
// The front card under the pointer, unless a lane is being dragged.
CardPick title_pointed_card(const Input *input);

typedef struct TitleLayout {
    Rect logo;
    Rect menu;
} TitleLayout;

TitleLayout title_layout(const Input *input);
