#include "input/input.h"

#include <string.h>

_Static_assert((int)RAW_POINTER_DOWN == POINTER_DOWN && (int)RAW_POINTER_UP == POINTER_UP,
               "the phases are the first raw kinds");

enum { FIRST_REPEAT_TICKS = 32, REPEAT_TICKS = 7, FIRST_DAY = 20270101 };

void input_start(Input *input, const Sim *sim) {
    memset(input, 0, sizeof *input);
    input->sim = sim;
    input->layout = layout_for(STANDARD_WIDTH, STANDARD_HEIGHT);
    input->today = FIRST_DAY;
    input->pointer = NO_POINT;
    title_page_start(input);
    input_follow(input);
}

void input_send(Input *input, Command command) {
    command_list_add(&input->commands, command);
}

void input_send_open(Input *input, ModeId mode) {
    input_send(input, command_open((int32_t)mode));
}

void input_open_overlay(Input *input, Page overlay) {
    input->overlay = overlay;
    input->focus_beneath = input->controls.focus;
}

void input_close_overlay(Input *input) {
    input->overlay = PAGE_NONE;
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

Page input_mode_page(ModeId mode) {
    Page page = PAGE_NONE;
    while (!page_rules(page)->name || strcmp(page_rules(page)->name, mode_of(mode)->screen) != 0) {
        page++;
    }
    return page;
}

void input_list_controls(Input *input) {
    input->controls.count = 0;
    if (page_rules(input->page)->list_controls) {
        page_rules(input->page)->list_controls(input);
    }
    controls_keep_focus(&input->controls);
}

static void handle_pointer(Input *input, PointerPhase phase, Point at) {
    const PointerEvent event = {phase, at};
    input->pointer = at;
    if (!controls_pointer(input, &event) && page_rules(input->page)->pointer) {
        page_rules(input->page)->pointer(input, &event);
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

// What Back and Pause do where the page has no use of its own for them.
static void go_back(Input *input, const KeyEvent *event) {
    const bool back = key_presses(event, INTENT_BACK);
    if (input->overlay != PAGE_NONE) {
        if (back) {
            input_close_overlay(input);
        }
    } else if (input->page == PAGE_RUNES || input->page == PAGE_RESULT) {
        if (back) {
            input_send_open(input, MODE_TITLE);
        }
    } else if (input->page != PAGE_TITLE && (back || key_presses(event, INTENT_PAUSE))) {
        input_send(input, (Command){.kind = input->sim->paused ? COMMAND_RESUME : COMMAND_PAUSE});
    }
}

static void offer_key(Input *input, const KeyEvent *event) {
    const PageRules *rules = page_rules(input->page);
    if (event->key == KEY_F11 && event->down) {
        const int32_t full = !input->sim->settings.values[SETTING_FULL_SCREEN];
        input_send(input, (Command){COMMAND_SET, {full}, .setting = SETTING_FULL_SCREEN});
        input->requests.save_settings |= input->page != PAGE_TUNER;
    } else if (!(rules->key && rules->key(input, event)) && !controls_key(input, event)) {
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
    const Page beneath = sim->paused     ? PAGE_PAUSE
                         : sim->finished ? PAGE_RESULT
                                         : input_mode_page(sim->mode);
    if (opened || (beneath != PAGE_TITLE && beneath != PAGE_PAUSE && beneath != PAGE_RESULT)) {
        input->overlay = PAGE_NONE;
    }
    const Page page = input->overlay != PAGE_NONE ? input->overlay : beneath;
    if (page == input->page && !opened) {
        return false;
    }
    let_go(input);
    const bool from_overlay = input->page >= PAGE_TUNER && !opened;
    const bool resumed = input->page == PAGE_PAUSE && page < PAGE_TUNER && page != PAGE_RESULT;
    input->page = page;
    input->openings = sim->openings;
    input->slowdown = 1;
    input->board.held_ticks = 0;
    input->controls.hover = NO_CONTROL;
    input->controls.focus = from_overlay ? input->focus_beneath : NO_CONTROL;
    if (page_rules(page)->enter) {
        page_rules(page)->enter(input, opened || !(from_overlay || resumed));
    }
    return true;
}

static Device device_of(Key key) {
    return key < KEY_PAD_A ? DEVICE_KEYBOARD : key < KEY_MOUSE_RIGHT ? DEVICE_PAD : DEVICE_POINTER;
}

static void lose_focus(Input *input) {
    let_go(input);
    // The yard runs on, since its designer is in the next window editing its tables.
    if (input->page == PAGE_BOARD || input->page == PAGE_DUEL) {
        input_send(input, (Command){.kind = COMMAND_PAUSE});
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
    case RAW_WINDOW: input->layout = layout_for(raw->x, raw->y); break;
    case RAW_TODAY: input->today = raw->x; break;
    case RAW_GAME_CARDS:
    case RAW_MEMBER_CARDS: title_page_name_cards(input, raw); break;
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
    if (page_rules(input->page)->step) {
        page_rules(input->page)->step(input);
    }
}

bool input_is_busy(const Input *input) {
    return input->repeating != KEY_NONE || input->board.held_ticks > 0;
}
