// The room that the sounds are played in.
#ifndef SOUNDS_REVERB_H
#define SOUNDS_REVERB_H

#include "track.h"

typedef struct Room {
    double seconds; // for the echoes to fall by 60 dB
    double wet;     // their gain
} Room;

void reverb_apply(Track *track, Room room);

#endif
