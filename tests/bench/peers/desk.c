#include "desk.h"

#include "sim/visitor.h"

#include <X11/XWDFile.h>
#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/extensions/XRes.h>
#include <X11/extensions/XTest.h>
#include <arpa/inet.h>
#include <sys/shm.h>
#include <time.h>

enum { MINIMISE_MS = 700 };

double now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

void sleep_ms(double ms) {
    const int64_t ns = ms > 0 ? (int64_t)(ms * 1e6) : 0;
    nanosleep(&(struct timespec){ns / 1000000000, ns % 1000000000}, NULL);
}

bool desk_open(Desk *desk, int memory) {
    const XWDFileHeader *header = shmat(memory, NULL, SHM_RDONLY);
    desk->display = XOpenDisplay(NULL);
    if ((intptr_t)header == -1 || !desk->display || ntohl(header->bits_per_pixel) != 32) {
        return false;
    }
    const size_t start = ntohl(header->header_size) + ntohl(header->ncolors) * sizeof(XWDColor);
    desk->pixels = (const uint32_t *)((const char *)header + start);
    desk->width = (int32_t)ntohl(header->pixmap_width);
    desk->height = (int32_t)ntohl(header->pixmap_height);
    desk->pitch = (int32_t)ntohl(header->bytes_per_line) / 4;
    return true;
}

uint32_t desk_pixel(const Desk *desk, int32_t x, int32_t y) {
    const bool inside = rect_holds((Rect){0, 0, desk->width, desk->height}, (Point){x, y});
    return inside ? desk->pixels[y * desk->pitch + x] & 0xFFFFFF : 0;
}

uint64_t desk_digest(const Desk *desk, Rect area) {
    uint64_t digest = 0;
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        for (int32_t x = area.x; x < area.x + area.w; x++) {
            digest = digest_add(digest, desk_pixel(desk, x, y));
        }
    }
    return digest;
}

WindowId desk_active_window(const Desk *desk) {
    Atom type = None;
    int format = 0;
    unsigned long count = 0;
    unsigned long left = 0;
    unsigned char *value = NULL;
    XGetWindowProperty(desk->display, DefaultRootWindow(desk->display),
                       XInternAtom(desk->display, "_NET_ACTIVE_WINDOW", False), 0, 1, False,
                       XA_WINDOW, &type, &format, &count, &left, &value);
    const Window window = count > 0 ? *(Window *)value : None;
    XFree(value);
    return window;
}

Rect desk_window_area(const Desk *desk, WindowId window) {
    XWindowAttributes attributes;
    XGetWindowAttributes(desk->display, window, &attributes);
    Rect area = {0, 0, attributes.width, attributes.height};
    Window child = None;
    XTranslateCoordinates(desk->display, window, attributes.root, 0, 0, &area.x, &area.y, &child);
    return area;
}

double desk_pixmap_bytes(const Desk *desk, WindowId window) {
    unsigned long bytes = 0;
    XResQueryClientPixmapBytes(desk->display, window, &bytes);
    return (double)bytes;
}

bool desk_minimise(const Desk *desk, WindowId window) {
    XIconifyWindow(desk->display, window, DefaultScreen(desk->display));
    XFlush(desk->display);
    sleep_ms(MINIMISE_MS);
    XWindowAttributes attributes;
    XGetWindowAttributes(desk->display, window, &attributes);
    return attributes.map_state != IsViewable;
}

void desk_point_at(const Desk *desk, Point point) {
    XTestFakeMotionEvent(desk->display, -1, point.x, point.y, CurrentTime);
    XFlush(desk->display);
}

void desk_click(const Desk *desk) {
    XTestFakeButtonEvent(desk->display, Button1, True, CurrentTime);
    XTestFakeButtonEvent(desk->display, Button1, False, CurrentTime);
    XFlush(desk->display);
}
