// The music: a minute of night, which ends where it begins.
#ifndef SOUNDS_MUSIC_H
#define SOUNDS_MUSIC_H

#include "track.h"

Track music_render(void);

#endif
