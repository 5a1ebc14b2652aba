// The music: a minute of night, which ends where it begins.
#pragma once

#include "track.h"

Track music_render(void);
