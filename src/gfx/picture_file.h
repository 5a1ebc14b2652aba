// Turning a picture file into pixels. A user's picture is decoded by the program gemreel-picture,
// so the game never loads its large libraries, and outlives a file that hangs or crashes them.
#pragma once

#include "gfx/image.h"
#include "gfx/picture_message.h"
#include "platform/child.h"

typedef struct PictureFile {
    double aspect; // width over height; for a shipped one that was only measured, a little over
    TrimmedImage trimmed;       // the caller frees its image
    char cause[CAUSE_CAPACITY]; // empty unless it could not be read
} PictureFile;

// Starts zeroed, and serves one thread. It keeps the program running from one picture to the next.
typedef struct PictureReader {
    Child child;
    SDL_atomic_t cancelled; // any thread may set this, and reading then gives up at once
} PictureReader;

// By its ending, in any letter case. Hidden files are not.
bool picture_file_is_named(const char *name);
// Any user's SVG, PNG, JPEG, WebP or GIF, upright and in sRGB. It can take seconds, so a frame asks
// a Loader instead.
PictureFile picture_file_read(PictureReader *reader, const PictureRequest *request);
// Ends the program. The next picture starts it again.
void picture_reader_stop(PictureReader *reader);
// One of the game's own SVG files, which keep to what SDL_image can draw.
PictureFile picture_file_read_shipped(const PictureRequest *request);
