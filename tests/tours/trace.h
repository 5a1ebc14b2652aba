// All that a tour draws and plays, in every frame, summed up in one row for each piece of art and
// each kind of shape. It notices what a filmstrip is too coarse for, or does not happen to show:
// a pixel's shift, a wrong tint, a spark or a sound that comes a frame late.
#pragma once

#include "gfx/canvas.h"

// What a call was given, in units of about the least change that could be seen.
typedef struct Measures {
    float values[24];
} Measures;

void trace_begin_frame(void);
// `text` is whatever else tells one such call from another.
void trace_add(const char *name, const char *text, Measures measures);
// They count towards all that is added until the pop.
void trace_push(Measures measures);
void trace_pop(void);

void trace_save(const char *path);
// Names each row that differs, on standard error.
bool trace_matches(const char *path);
