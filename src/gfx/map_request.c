#include "gfx/map_request.h"

#if defined(GEMREEL_X11) && defined(SDL_VIDEO_DRIVER_X11)

#include <SDL_syswm.h>

bool map_request_make(SDL_Window *window) {
    SDL_SysWMinfo system;
    SDL_VERSION(&system.version);
    if (!SDL_GetWindowWMInfo(window, &system) || system.subsystem != SDL_SYSWM_X11) {
        return false;
    }
    XMapRaised(system.info.x11.display, system.info.x11.window);
    XFlush(system.info.x11.display);
    return true;
}

#else

bool map_request_make(SDL_Window *window) {
    (void)window;
    return false;
}

#endif
