// Each stone heads for wherever the state says that it belongs. Lifting, turning, dropping, flying
// back and springing back are all this one movement.
#ifndef VIEW_RUNES_FLIGHTS_H
#define VIEW_RUNES_FLIGHTS_H

#include "view/eased.h"
#include "view/runes/stone.h"

typedef enum StoneHome { HOME_TILE, HOME_TABLET, HOME_HAND } StoneHome;

typedef struct StoneGoal {
    StoneHome home;
    Cell corner;
    StonePose pose;
} StoneGoal;

typedef struct Flight {
    int32_t id; // 0 until it has been seen
    StonePose from;
    StoneGoal goal;
    Eased left; // of the way, from 1 to 0
} Flight;

// Brings each goal up to date, and sets off the stones whose goal is a new one.
void flights_follow(View *view, const RunesLayout *layout);
void flights_forget(View *view);
// Whether the stone at this index of the shelf is at rest there, and so for that place to draw.
bool flight_rests(const View *view, int32_t index, StoneHome home);
// The stones in the air, the one in hand on top.
void flights_draw(View *view, const RunesLayout *layout);

#endif
