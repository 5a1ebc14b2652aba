#include "app/game/devices.h"

#include "formats/raw_input.h"

// An axis counts as pushed past the first, and as released only under the second.
enum { AXIS_PUSHED = 16000, AXIS_RELEASED = 11000 };
enum { AWAKE_US = 300000000 };

_Static_assert(KEY_PAD_RIGHT - KEY_PAD_A == SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
               "buttons are in SDL's order");

void devices_start_pads(void) {
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // without it, there are just no gamepads
}

void devices_close(Devices *devices) {
    for (int32_t i = 0; i < PAD_CAPACITY; i++) {
        if (devices->pads[i]) {
            SDL_GameControllerClose(devices->pads[i]);
        }
    }
    if (SDL_WasInit(SDL_INIT_GAMECONTROLLER)) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

void devices_keep_screen_awake(Devices *devices, int64_t now_us) {
    if (devices->pad_used) {
        devices->pad_used = false;
        devices->awake_until_us = now_us + AWAKE_US;
        SDL_DisableScreenSaver();
    } else if (devices->awake_until_us > 0 && now_us > devices->awake_until_us) {
        devices->awake_until_us = 0;
        SDL_EnableScreenSaver();
    }
}

static void add_key(RawList *list, Key key, bool down) {
    if (key_name(key)) {
        list->items[list->count++] = (RawInput){down ? RAW_KEY_DOWN : RAW_KEY_UP, .key = key};
    }
}

static void add_pointer(RawList *list, const Canvas *canvas, RawKind kind, Point in_window) {
    const Point at = canvas_to_pixels(canvas, in_window);
    list->items[list->count++] = (RawInput){kind, .x = at.x, .y = at.y};
}

static void add_pad_key(Devices *devices, RawList *list, SDL_JoystickID pad, Key key, bool down) {
    if (devices->pad_held[key] != down && (down || devices->holders[key] == pad)) {
        devices->pad_held[key] = down;
        devices->holders[key] = pad;
        devices->pad_used = true;
        add_key(list, key, down);
    }
}

static void add_push(Devices *devices, RawList *list, SDL_JoystickID pad, Key key, int32_t push) {
    add_pad_key(devices, list, pad, key,
                push > (devices->pad_held[key] ? AXIS_RELEASED : AXIS_PUSHED));
}

static void add_axis(Devices *devices, RawList *list, const SDL_ControllerAxisEvent *event) {
    switch (event->axis) {
    case SDL_CONTROLLER_AXIS_LEFTX:
        add_push(devices, list, event->which, KEY_STICK_LEFT, -event->value);
        add_push(devices, list, event->which, KEY_STICK_RIGHT, event->value);
        break;
    case SDL_CONTROLLER_AXIS_LEFTY:
        add_push(devices, list, event->which, KEY_STICK_UP, -event->value);
        add_push(devices, list, event->which, KEY_STICK_DOWN, event->value);
        break;
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT:
        add_push(devices, list, event->which, KEY_PAD_LEFT_TRIGGER, event->value);
        break;
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT:
        add_push(devices, list, event->which, KEY_PAD_RIGHT_TRIGGER, event->value);
        break;
    default: break;
    }
}

static void connect_pad(Devices *devices, int index) {
    if (SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(index))) {
        return;
    }
    for (int32_t i = 0; i < PAD_CAPACITY; i++) {
        if (!devices->pads[i]) {
            devices->pads[i] = SDL_GameControllerOpen(index);
            return;
        }
    }
}

// Losing the pad is like losing the focus: all that it held is released, and the round pauses.
static void disconnect_pad(Devices *devices, RawList *list, SDL_JoystickID id) {
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    for (int32_t i = 0; pad && i < PAD_CAPACITY; i++) {
        if (devices->pads[i] == pad) {
            SDL_GameControllerClose(pad);
            devices->pads[i] = NULL;
            SDL_zeroa(devices->pad_held);
            list->items[list->count++] = (RawInput){.kind = RAW_FOCUS_LOST};
        }
    }
}

static void add_button(RawList *list, const Canvas *canvas, const SDL_MouseButtonEvent *event) {
    const bool down = event->state == SDL_PRESSED;
    if (event->button == SDL_BUTTON_LEFT) {
        add_pointer(list, canvas, down ? RAW_POINTER_DOWN : RAW_POINTER_UP,
                    (Point){event->x, event->y});
    } else if (event->button == SDL_BUTTON_RIGHT) {
        add_key(list, KEY_MOUSE_RIGHT, down);
    }
}

RawList devices_translate(Devices *devices, const Canvas *canvas, const SDL_Event *event) {
    RawList list = {.count = 0};
    switch (event->type) {
    case SDL_MOUSEMOTION:
        add_pointer(&list, canvas, RAW_POINTER_MOVE, (Point){event->motion.x, event->motion.y});
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: add_button(&list, canvas, &event->button); break;
    case SDL_MOUSEWHEEL:
        if (event->wheel.y != 0) {
            add_key(&list, event->wheel.y > 0 ? KEY_WHEEL_UP : KEY_WHEEL_DOWN, true);
            add_key(&list, event->wheel.y > 0 ? KEY_WHEEL_UP : KEY_WHEEL_DOWN, false);
        }
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (!event->key.repeat && (int32_t)event->key.keysym.scancode < KEY_PAD_A) {
            add_key(&list, (Key)event->key.keysym.scancode, event->type == SDL_KEYDOWN);
        }
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (event->cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT) {
            add_pad_key(devices, &list, event->cbutton.which,
                        (Key)(KEY_PAD_A + event->cbutton.button),
                        event->type == SDL_CONTROLLERBUTTONDOWN);
        }
        break;
    case SDL_CONTROLLERAXISMOTION: add_axis(devices, &list, &event->caxis); break;
    case SDL_CONTROLLERDEVICEADDED: connect_pad(devices, event->cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED: disconnect_pad(devices, &list, event->cdevice.which); break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
            event->window.event == SDL_WINDOWEVENT_MINIMIZED) {
            list.items[list.count++] = (RawInput){.kind = RAW_FOCUS_LOST};
        }
        break;
    default: break;
    }
    return list;
}
