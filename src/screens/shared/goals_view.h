// A level's goals and stars. What is collected flies to its goal, whose number drops as it lands.
#pragma once

#include "view/view.h"

enum { GOAL_FLIGHT_CAPACITY = 48 };

typedef struct GoalFlight {
    int32_t goal;
    Cell from;
    Eased left; // of the way; 0 when it has landed
} GoalFlight;

typedef struct GoalsView {
    GoalFlight flights[GOAL_FLIGHT_CAPACITY];
    int32_t uncollected[GOAL_CAPACITY]; // what has yet to take flight
    int32_t shown[GOAL_CAPACITY];
    Eased swell[GOAL_CAPACITY];
} GoalsView;

void goals_enter(View *view, GoalsView *goals);
void goals_observe(View *view, GoalsView *goals);
void goals_update(View *view, GoalsView *goals);
void goals_draw(const View *view, const GoalsView *goals, Rect box);
// Over the board. `box` is the same.
void goals_draw_flights(const View *view, const GoalsView *goals, Rect box);

// Side by side, each with what is left of it.
void draw_goal_row(const View *view, const Match *match, Rect box);
// Three, of which `earned` are gold. A fraction is a star that is still landing.
void draw_stars(const View *view, Rect box, float earned);
