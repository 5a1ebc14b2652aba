// The room that the sounds are played in.
#pragma once

#include "track.h"

typedef struct Room {
    double seconds; // for the echoes to fall by 60 dB
    double wet;     // their gain
} Room;

void reverb_apply(Track *track, Room room);
