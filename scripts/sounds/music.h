// Plays a score into a loop, followed by its first second again.
#pragma once

#include "score.h"
#include "track.h"

typedef struct Music {
    Track calm;
    Track fever; // the same with the fever voices added, or empty if the score has none
} Music;

Music music_render(const Score *score);
