#include "ui/input.h"

#include <stdlib.h>
#include <string.h>

_Static_assert((int)RAW_POINTER_DOWN == POINTER_DOWN && (int)RAW_POINTER_UP == POINTER_UP,
               "the phases are the first raw kinds");

enum { FIRST_REPEAT_TICKS = 32, REPEAT_TICKS = 7, FIRST_DAY = 20270101 };

void input_start_on(Input *input, const Sim *sim, const Screen *const *screens, ScreenId screen) {
    memset(input, 0, sizeof *input);
    input->sim = sim;
    input->screens = screens;
    input->screen = screen;
    input->layout = layout_for(STANDARD_WIDTH, STANDARD_HEIGHT);
    input->today = FIRST_DAY;
    input->pointer = NO_POINT;
    size_t used = 0;
    for (ScreenId id = 0; id < SCREEN_COUNT; id++) {
        input->states[id] = &input->storage[used];
        used += (screens[id]->state_size + sizeof(max_align_t) - 1) / sizeof(max_align_t);
        if (used > COUNT_OF(input->storage)) {
            abort(); // INPUT_STATE_BYTES needs raising
        }
        if (screens[id]->start) {
            screens[id]->start(input);
        }
    }
}

void input_start(Input *input, const Sim *sim, const Screen *const *screens) {
    input_start_on(input, sim, screens, SCREEN_NONE);
    input_follow(input);
}

void input_send(Input *input, Command command) {
    command_list_add(&input->commands, command);
}

void input_send_open(Input *input, ModeId mode) {
    input_send(input, command_open((int32_t)mode));
}

Control input_leave_button(const Input *input, int32_t id) {
    return (Control){id, .label = mode_of(input->sim->parent)->title, .icon = "back"};
}

void input_open_overlay(Input *input, ScreenId overlay) {
    input->overlay = overlay;
    input->focus_beneath = input->controls.focus;
}

void input_close_overlay(Input *input) {
    input->overlay = SCREEN_NONE;
}

static Key bound_key(const Input *input, SettingId first, Intent intent) {
    return (Key)input->sim->settings.values[setting_of_binding(first, intent)];
}

bool input_holds(const Input *input, Intent intent) {
    return input->held[bound_key(input, SETTING_FIRST_KEY, intent)] ||
           input->held[bound_key(input, SETTING_FIRST_BUTTON, intent)];
}

Key input_binding(const Input *input, Intent intent) {
    return bound_key(input, input->device == DEVICE_PAD ? SETTING_FIRST_BUTTON : SETTING_FIRST_KEY,
                     intent);
}

ScreenId screen_of_mode(ModeId mode) {
#define SCREEN_NAME(ID, name) [SCREEN_##ID] = #name,
    static const char *const names[SCREEN_COUNT] = {[SCREEN_NONE] = "", SCREENS(SCREEN_NAME)};
#undef SCREEN_NAME
    for (ScreenId id = 0; id < SCREEN_COUNT; id++) {
        if (strcmp(names[id], mode_of(mode)->screen) == 0) {
            return id;
        }
    }
    abort(); // the mode names a screen that is not in SCREENS
}

void input_list_controls(Input *input) {
    input->controls.count = 0;
    if (input_screen(input)->list_controls) {
        input_screen(input)->list_controls(input);
    }
    controls_keep_focus(&input->controls);
}

static void handle_pointer(Input *input, PointerPhase phase, Point at) {
    const PointerEvent event = {phase, at};
    input->pointer = at;
    if (!controls_pointer(input, &event) && input_screen(input)->pointer) {
        input_screen(input)->pointer(input, &event);
    }
    if (phase != POINTER_MOVE) {
        input->pointer_held = phase == POINTER_DOWN;
    }
}

static KeyEvent key_event(const Input *input, Key key, bool down) {
    KeyEvent event = {.key = key, .down = down};
    for (Intent intent = 0; intent < INTENT_COUNT; intent++) {
        if (bound_key(input, SETTING_FIRST_KEY, intent) == key ||
            bound_key(input, SETTING_FIRST_BUTTON, intent) == key) {
            event.intents |= 1U << intent;
        }
    }
    return event;
}

// What Back and Pause do where the screen has no use of its own for them.
static void go_back(Input *input, const KeyEvent *event) {
    const BackAction action = input_screen(input)->back;
    const bool back = key_presses(event, INTENT_BACK);
    if (input->overlay != SCREEN_NONE) {
        if (back) {
            input_close_overlay(input);
        }
    } else if (action == BACK_GOES_HOME) {
        if (back) {
            input_send_open(input, input->sim->parent);
        }
    } else if (action == BACK_TOGGLES_PAUSE && (back || key_presses(event, INTENT_PAUSE))) {
        input_send(input, (Command){.kind = input->sim->paused ? COMMAND_RESUME : COMMAND_PAUSE});
    }
}

static void offer_key(Input *input, const KeyEvent *event) {
    const Screen *screen = input_screen(input);
    if (event->key == KEY_F11 && event->down) {
        const int32_t full = !input->sim->settings.values[SETTING_FULL_SCREEN];
        input_send(input, (Command){COMMAND_SET, {full}, .setting = SETTING_FULL_SCREEN});
        input->requests.save_settings |= !screen->defers_saving;
    } else if (!(screen->key && screen->key(input, event)) && !controls_key(input, event)) {
        go_back(input, event);
    }
}

static void handle_key(Input *input, Key key, bool down) {
    if (key == KEY_NONE || input->held[key] == down) {
        return;
    }
    input->held[key] = down;
    const KeyEvent event = key_event(input, key, down);
    const Point way = key_way(&event);
    if (way.x || way.y) {
        input->repeating = key;
        input->next_repeat = input->sim->tick + FIRST_REPEAT_TICKS;
    } else if (key == input->repeating) {
        input->repeating = KEY_NONE;
    }
    offer_key(input, &event);
}

static void let_go(Input *input) {
    for (Key key = 0; key < KEY_COUNT; key++) {
        handle_key(input, key, false);
    }
    if (input->pointer_held) {
        handle_pointer(input, POINTER_CANCEL, input->pointer);
    }
}

bool input_follow(Input *input) {
    const Sim *sim = input->sim;
    const bool opened = input->openings != sim->openings;
    const ScreenId base = opened ? screen_of_mode(sim->mode) : input->base;
    const ScreenId beneath = sim->paused ? SCREEN_PAUSE : sim->finished ? SCREEN_RESULT : base;
    if (opened || !input->screens[beneath]->takes_overlays) {
        input->overlay = SCREEN_NONE;
    }
    const ScreenId screen = input->overlay != SCREEN_NONE ? input->overlay : beneath;
    if (screen == input->screen && !opened) {
        return false;
    }
    let_go(input);
    const bool from_overlay = input_screen(input)->is_overlay && !opened;
    input->base = base;
    input->screen = screen;
    input->openings = sim->openings;
    input->slowdown = 1;
    input->controls.hover = NO_CONTROL;
    input->controls.focus = from_overlay ? input->focus_beneath : NO_CONTROL;
    if (input_screen(input)->enter) {
        input_screen(input)->enter(input, opened || !(from_overlay || screen == base));
    }
    return true;
}

static Device device_of(Key key) {
    return key < KEY_PAD_A ? DEVICE_KEYBOARD : key < KEY_MOUSE_RIGHT ? DEVICE_PAD : DEVICE_POINTER;
}

static void lose_focus(Input *input) {
    let_go(input);
    if (input_screen(input)->pauses_unfocused) {
        input_send(input, (Command){.kind = COMMAND_PAUSE});
    }
}

static void resize(Input *input, Layout layout) {
    if (input->screens[input->base]->resize) {
        input->screens[input->base]->resize(input, layout);
    } else {
        input->layout = layout;
    }
}

static void broadcast(Input *input, const RawInput *raw) {
    for (ScreenId id = 0; id < SCREEN_COUNT; id++) {
        if (input->screens[id]->receive) {
            input->screens[id]->receive(input, raw);
        }
    }
}

void input_handle(Input *input, const RawInput *raw) {
    input_list_controls(input);
    switch (raw->kind) {
    case RAW_POINTER_DOWN:
    case RAW_POINTER_MOVE:
    case RAW_POINTER_UP:
        input->device = DEVICE_POINTER;
        if (raw->kind != RAW_POINTER_UP || input->pointer_held) {
            handle_pointer(input, (PointerPhase)raw->kind, (Point){raw->x, raw->y});
        }
        break;
    case RAW_KEY_DOWN:
        input->device = device_of(raw->key);
        handle_key(input, raw->key, true);
        break;
    case RAW_KEY_UP: handle_key(input, raw->key, false); break;
    case RAW_LET_GO: let_go(input); break;
    case RAW_FOCUS_LOST: lose_focus(input); break;
    case RAW_WINDOW: resize(input, layout_for(raw->x, raw->y)); break;
    case RAW_TODAY: input->today = raw->x; break;
    case RAW_GAME_CARDS:
    case RAW_MEMBER_CARDS: broadcast(input, raw); break;
    case RAW_KIND_COUNT: break;
    }
}

void input_step(Input *input) {
    input_follow(input);
    if (input->repeating != KEY_NONE && input->sim->tick >= input->next_repeat) {
        KeyEvent event = key_event(input, input->repeating, true);
        event.repeated = true;
        input->next_repeat = input->sim->tick + REPEAT_TICKS;
        input_list_controls(input);
        offer_key(input, &event);
    }
    if (input_screen(input)->step) {
        input_screen(input)->step(input);
    }
}

bool input_is_busy(const Input *input) {
    return input->repeating != KEY_NONE ||
           (input_screen(input)->is_busy && input_screen(input)->is_busy(input));
}

bool key_confirms(const KeyEvent *event) {
    const bool usual =
        event->key == KEY_SPACE || event->key == KEY_RETURN || event->key == KEY_KEYPAD_ENTER;
    return event->down && (usual || key_means(event, INTENT_CONFIRM));
}

static int32_t pushes(const KeyEvent *event, Intent intent, Key stick) {
    return event->down && (key_means(event, intent) || event->key == stick);
}

Point key_way(const KeyEvent *event) {
    const int32_t x =
        pushes(event, INTENT_RIGHT, KEY_STICK_RIGHT) - pushes(event, INTENT_LEFT, KEY_STICK_LEFT);
    const int32_t y =
        pushes(event, INTENT_DOWN, KEY_STICK_DOWN) - pushes(event, INTENT_UP, KEY_STICK_UP);
    return (Point){x, x ? 0 : y};
}
