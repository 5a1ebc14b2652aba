// The game has one pointer, and the finger that came down last has it. SDL would give it to the
// first, and so a thumb that rests on the arena would keep the other from Dodge.
#include "app/browser/page.h"

typedef struct Fingers {
    bool down;
    SDL_TouchFingerEvent last; // of the one that has the pointer
} Fingers;

static void push(SDL_EventType type, const SDL_TouchFingerEvent *finger) {
    const Rect size = canvas_size(page_game()->canvas);
    const Point at = {(int32_t)(finger->x * (float)size.w), (int32_t)(finger->y * (float)size.h)};
    SDL_Event event = {
        .motion = {SDL_MOUSEMOTION, .which = SDL_TOUCH_MOUSEID, .x = at.x, .y = at.y}};
    SDL_PushEvent(&event);
    if (type != SDL_MOUSEMOTION) {
        event.button = (SDL_MouseButtonEvent){type,
                                              .which = SDL_TOUCH_MOUSEID,
                                              .button = SDL_BUTTON_LEFT,
                                              .state = type == SDL_MOUSEBUTTONDOWN,
                                              .x = at.x,
                                              .y = at.y};
        SDL_PushEvent(&event);
    }
}

static int watch(void *context, SDL_Event *event) {
    Fingers *fingers = context;
    const SDL_TouchFingerEvent *finger = &event->tfinger;
    if (event->type == SDL_FINGERDOWN) {
        if (fingers->down) {
            push(SDL_MOUSEBUTTONUP, &fingers->last);
        }
        *fingers = (Fingers){true, *finger};
        push(SDL_MOUSEBUTTONDOWN, finger);
    } else if ((event->type == SDL_FINGERMOTION || event->type == SDL_FINGERUP) && fingers->down &&
               finger->fingerId == fingers->last.fingerId) {
        *fingers = (Fingers){event->type == SDL_FINGERMOTION, *finger};
        push(fingers->down ? SDL_MOUSEMOTION : SDL_MOUSEBUTTONUP, finger);
    }
    return 0;
}

void fingers_start(void) {
    static Fingers fingers;
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_AddEventWatch(watch, &fingers);
}
