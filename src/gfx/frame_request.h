// Wayland never tells a window that it is minimised or out of sight; it only stops asking for its
// frames. On other displays these do nothing.
#pragma once

#include <SDL.h>
#include <stdbool.h>

// Starts zeroed, and must not move.
typedef struct FrameRequest {
    struct wl_callback *unanswered;
    uint64_t made_ms;
} FrameRequest;

// Call it just before a frame is shown. The answer comes with SDL's events.
void frame_request_make(FrameRequest *request, SDL_Window *window);
void frame_request_cancel(FrameRequest *request);

static inline bool frame_request_is_stale(const FrameRequest *request) {
    enum { FRESH_MS = 3000 };
    return request->made_ms != 0 && SDL_GetTicks64() - request->made_ms > FRESH_MS;
}

static inline bool frame_request_is_overdue(const FrameRequest *request) {
    enum { PATIENCE_MS = 1000 };
    return request->unanswered && SDL_GetTicks64() - request->made_ms > PATIENCE_MS;
}
