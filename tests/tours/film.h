// A tour's frames, shrunk and set side by side in one picture.
#pragma once

#include "gfx/canvas.h"

// Adds the canvas's last frame, and gives its number, from 1. It is 640x360, or 360x640 and
// then laid on its side.
int32_t film_shoot(Canvas *canvas);
// These do nothing if no frame was shot.
void film_save(const char *path);
// Names each frame that differs on stderr.
bool film_matches(const char *path);
