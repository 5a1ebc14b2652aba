// A tour's frames, shrunk and set side by side in one picture.
#ifndef TESTS_TOURS_FILM_H
#define TESTS_TOURS_FILM_H

#include "view/canvas/canvas.h"

// Adds the canvas's last frame, which must be 640x360, and gives its number, from 1.
int32_t film_shoot(Canvas *canvas);
// These do nothing if no frame was shot.
void film_save(const char *path);
// Names each frame that differs on stderr.
bool film_matches(const char *path);

#endif
