// The Xvfb display on which a game is measured. Its pixels are read from the server's shared
// memory, so that looking costs the server nothing.
#pragma once

#include "base/geometry.h"

// Xlib stays out of this header, since its names clash with the game's.
typedef unsigned long WindowId; // 0 for none

typedef struct Desk {
    struct _XDisplay *display;
    const volatile uint32_t *pixels;
    int32_t width;
    int32_t height;
    int32_t pitch; // in pixels
} Desk;

double now_ms(void);
void sleep_ms(double ms);

// `memory` is the id that Xvfb -shmem prints.
bool desk_open(Desk *desk, int memory);
uint32_t desk_pixel(const Desk *desk, int32_t x, int32_t y);
uint64_t desk_digest(const Desk *desk, Rect area);

// 0 if no window has the focus.
WindowId desk_active_window(const Desk *desk);
Rect desk_window_area(const Desk *desk, WindowId window);
// What the server holds in pixmaps for that window's program.
double desk_pixmap_bytes(const Desk *desk, WindowId window);
bool desk_minimise(const Desk *desk, WindowId window);

void desk_point_at(const Desk *desk, Point point);
void desk_click(const Desk *desk);
