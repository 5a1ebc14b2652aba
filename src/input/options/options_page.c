#include "input/options/options_page.h"

#include "formats/raw_input.h"
#include "input/input.h"
#include "input/options/options_list.h"

static void enter(Input *input, bool fresh) {
    (void)fresh;
    input->options = (OptionsInput){0};
    input->controls.focus = OPTIONS_FIRST_TAB;
}

static void change(Input *input, SettingId id, int32_t value) {
    input->options.unsaved |= input->sim->settings.values[id] != value;
    setting_send(input, id, value);
}

static void save(Input *input) {
    input->requests.save_settings |= input->options.unsaved;
    input->options.unsaved = false;
}

static void leave(Input *input) {
    save(input);
    input_close_overlay(input);
}

static void reset_tab(Input *input) {
    for (int32_t i = 0; i < input->controls.count; i++) {
        const SettingId id = setting_of_control(input->controls.items[i].id);
        if (id != SETTING_COUNT) {
            change(input, id, setting_spec(id)->initial);
        }
    }
    input->options.note = (RebindingNote){0};
}

static void rebind(Input *input, SettingId id, Key key) {
    const SettingId first = options_first_binding(input->options.tab);
    const Intent intent = (Intent)(id - first);
    Bindings bindings = bindings_of(&input->sim->settings, first);
    const Intent rival = bindings_rival(&bindings, intent, key);
    input->options.note =
        (RebindingNote){control_of_setting(id), bindings_assign(&bindings, intent, key), rival};
    for (Intent each = 0; each < INTENT_COUNT; each++) {
        change(input, setting_of_binding(first, each), (int32_t)bindings.keys[each]);
    }
}

static void use(Input *input, int32_t control, int32_t value) {
    OptionsInput *options = &input->options;
    const SettingId id = setting_of_control(control);
    if (control == OPTIONS_DONE) {
        leave(input);
    } else if (control == OPTIONS_RESET) {
        reset_tab(input);
    } else if (id == SETTING_COUNT) {
        options->tab = (OptionsTab)(control - OPTIONS_FIRST_TAB);
    } else if (id >= SETTING_FIRST_KEY) {
        options->listening = options->listening == control ? NO_CONTROL : control;
        options->listen_ticks = LISTEN_TICKS;
        options->note = (RebindingNote){0};
    } else {
        change(input, id, options_value(id, value));
    }
}

bool options_escape_cancels(SettingId id) {
    return id != setting_of_binding(SETTING_FIRST_KEY, INTENT_BACK) &&
           id != setting_of_binding(SETTING_FIRST_KEY, INTENT_PAUSE);
}

// Anything from another device cancels.
static void catch_key(Input *input, Key key) {
    const SettingId id = setting_of_control(input->options.listening);
    const bool fits = id < SETTING_FIRST_BUTTON ? key_is_on_keyboard(key) : key_is_on_pad(key);
    // A double press on the row must not take away the key that chooses.
    const bool chooses = key == input_binding(input, INTENT_CONFIRM);
    if (fits && !chooses && !(key == KEY_ESCAPE && options_escape_cancels(id))) {
        rebind(input, id, key);
    }
    input->options.listening = NO_CONTROL;
    input->options.caught = key;
}

static void show_tab(Input *input, int32_t tab) {
    input->options.tab = (OptionsTab)((tab + OPTIONS_TAB_COUNT) % OPTIONS_TAB_COUNT);
    input->controls.focus = OPTIONS_FIRST_TAB + (int32_t)input->options.tab;
}

// These give way to whatever the player has bound for working the menus.
static bool take_shortcut(Input *input, const KeyEvent *event) {
    const Key key = event->key;
    const SettingId lit = setting_of_control(controls_lit(input));
    const int32_t tab = (int32_t)input->options.tab;
    if (key == KEY_PAGE_UP || key == KEY_PAD_LEFT_SHOULDER) {
        show_tab(input, tab - 1);
    } else if (key == KEY_PAGE_DOWN || key == KEY_PAD_RIGHT_SHOULDER) {
        show_tab(input, tab + 1);
    } else if ((key == KEY_DELETE || key == KEY_PAD_Y || key == KEY_MOUSE_RIGHT) &&
               lit >= SETTING_FIRST_KEY && lit < SETTING_COUNT) {
        rebind(input, lit, KEY_NONE);
    } else {
        return false;
    }
    return true;
}

// Along the tabs, the focus opens each as it comes to it; coming up to them, it finds the open one.
static bool steer(Input *input, const KeyEvent *event, Point way) {
    const int32_t tab = (int32_t)input->options.tab;
    const int32_t *focus = &input->controls.focus;
    if (way.x && *focus >= OPTIONS_FIRST_TAB && *focus < OPTIONS_RESET) {
        show_tab(input, tab + way.x);
        return true;
    }
    const bool taken = controls_key(input, event);
    if (*focus >= OPTIONS_FIRST_TAB && *focus < OPTIONS_RESET) {
        show_tab(input, tab);
    }
    return taken;
}

static bool key(Input *input, const KeyEvent *event) {
    OptionsInput *options = &input->options;
    if (event->key == options->caught || !event->down) {
        options->caught =
            event->key == options->caught && !event->down ? KEY_NONE : options->caught;
        return true;
    }
    if (options->listening != NO_CONTROL) {
        if (!event->repeated) {
            catch_key(input, event->key);
        }
        return true;
    }
    const Point way = key_way(event);
    if (way.x || way.y) {
        return steer(input, event, way);
    }
    if (key_confirms(event)) {
        return false;
    }
    if (key_presses(event, INTENT_BACK)) {
        leave(input);
        return true;
    }
    return take_shortcut(input, event);
}

static void pointer(Input *input, const PointerEvent *event) {
    if (event->phase == POINTER_DOWN) {
        input->options.listening = NO_CONTROL;
    }
}

static void step(Input *input) {
    OptionsInput *options = &input->options;
    if (options->listening != NO_CONTROL && --options->listen_ticks == 0) {
        options->listening = NO_CONTROL;
    }
    // A slider is saved once, when it is let go of.
    if (!input->pointer_held && input->repeating == KEY_NONE) {
        save(input);
    }
}

const PageRules options_page = {.enter = enter,
                                .list_controls = options_list_controls,
                                .use = use,
                                .pointer = pointer,
                                .key = key,
                                .step = step};
