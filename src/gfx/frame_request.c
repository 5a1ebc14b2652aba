#include "gfx/frame_request.h"

#if defined(GEMREEL_WAYLAND) && defined(SDL_VIDEO_DRIVER_WAYLAND)

#include <SDL_syswm.h>
#include <wayland-client.h>

static void answered(void *request, struct wl_callback *callback, uint32_t time) {
    (void)callback, (void)time;
    frame_request_cancel(request);
}

void frame_request_make(FrameRequest *request, SDL_Window *window) {
    static const struct wl_callback_listener listener = {answered};
    SDL_SysWMinfo system;
    SDL_VERSION(&system.version);
    if (window && !request->unanswered && SDL_GetWindowWMInfo(window, &system) &&
        system.subsystem == SDL_SYSWM_WAYLAND) {
        *request = (FrameRequest){wl_surface_frame(system.info.wl.surface), SDL_GetTicks64()};
        wl_callback_add_listener(request->unanswered, &listener, request);
    }
}

void frame_request_cancel(FrameRequest *request) {
    if (request->unanswered) {
        wl_callback_destroy(request->unanswered);
        request->unanswered = NULL;
    }
}

#else

void frame_request_make(FrameRequest *request, SDL_Window *window) {
    (void)request, (void)window;
}

void frame_request_cancel(FrameRequest *request) {
    (void)request;
}

#endif
