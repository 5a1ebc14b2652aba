#include "screens/options/input.h"

#include "formats/raw_input.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { ON_TITLE = 1, ON_BOARD = 2, ON_ARENA = 4, ON_RUNES = 8, EVERYWHERE = 15 };

static bool works_menus(Intent intent) {
    return intent <= INTENT_BACK;
}

static uint32_t screens_of(Intent intent) {
    switch (intent) {
    case INTENT_TUNER: return ON_TITLE;
    case INTENT_PAUSE:
    case INTENT_HINT: return ON_BOARD | ON_ARENA;
    case INTENT_UNDO: return ON_TITLE | ON_BOARD | ON_RUNES; // it also resets a slider
    case INTENT_TURN_RUNE:
    case INTENT_REMOVE_RUNE: return ON_RUNES;
    default: return works_menus(intent) ? EVERYWHERE : ON_ARENA;
    }
}

// Menus give these keys a meaning of their own, whatever is bound.
static bool suits(Intent intent, Key key) {
    if (!works_menus(intent)) {
        return key != KEY_F11;
    }
    const bool chooses = key == KEY_SPACE || key == KEY_RETURN || key == KEY_KEYPAD_ENTER;
    const bool steers = key == KEY_TAB || (key >= KEY_STICK_UP && key <= KEY_STICK_RIGHT);
    return key != KEY_NONE && key != KEY_F11 && !steers && (!chooses || intent == INTENT_CONFIRM);
}

Bindings bindings_of(const Settings *settings, SettingId first) {
    Bindings bindings;
    for (Intent intent = 0; intent < INTENT_COUNT; intent++) {
        bindings.keys[intent] = (Key)settings->values[setting_of_binding(first, intent)];
    }
    return bindings;
}

Intent bindings_rival(const Bindings *bindings, Intent intent, Key key) {
    for (Intent other = 0; other < INTENT_COUNT && key != KEY_NONE; other++) {
        if (other != intent && bindings->keys[other] == key &&
            (screens_of(other) & screens_of(intent)) != 0) {
            return other;
        }
    }
    return INTENT_COUNT;
}

Rebinding bindings_assign(Bindings *bindings, Intent intent, Key key) {
    const Key old = bindings->keys[intent];
    if (key == old || !suits(intent, key)) {
        return key == old ? REBINDING_DONE : REBINDING_REFUSED;
    }
    Bindings next = *bindings;
    next.keys[intent] = key;
    Rebinding outcome = REBINDING_DONE;
    for (Intent rival = bindings_rival(&next, intent, key); rival != INTENT_COUNT;
         rival = bindings_rival(&next, intent, key)) {
        const bool free = suits(rival, old) && bindings_rival(&next, rival, old) == INTENT_COUNT;
        next.keys[rival] = free ? old : KEY_NONE;
        if (!suits(rival, next.keys[rival])) {
            return REBINDING_REFUSED;
        }
        if (outcome == REBINDING_DONE) {
            outcome = next.keys[rival] == KEY_NONE ? REBINDING_TAKEN : REBINDING_SWAPPED;
        }
    }
    *bindings = next;
    return outcome;
}

typedef struct Option {
    OptionsTab tab;
    SettingId id;
    const char *label;
    int32_t percent_step; // of a slider
} Option;

static const Option option_rows[] = {
    {OPTIONS_TAB_GAME, SETTING_MUSIC_VOLUME, N_("Music"), 5},
    {OPTIONS_TAB_GAME, SETTING_EFFECTS_VOLUME, N_("Sound effects"), 5},
    {OPTIONS_TAB_GAME, SETTING_HINTS, N_("Hints"), 0},
    {OPTIONS_TAB_GAME, SETTING_CELL_MS, N_("Gem speed"), 0},
    {OPTIONS_TAB_GAME, SETTING_GENTLE_PACE, N_("Gentle duels"), 0},
    {OPTIONS_TAB_GAME, SETTING_LANGUAGE, N_("Language"), 0},
    {OPTIONS_TAB_DISPLAY, SETTING_FULL_SCREEN, N_("Full screen"), 0},
    {OPTIONS_TAB_DISPLAY, SETTING_HIGH_CONTRAST, N_("High contrast"), 0},
    {OPTIONS_TAB_DISPLAY, SETTING_REDUCED_MOTION, N_("Reduced motion"), 0},
    {OPTIONS_TAB_DISPLAY, SETTING_ANIMATION_SPEED, N_("Animation speed"), 10},
};

static const char *const gem_speed_names[GEM_SPEED_COUNT] = {N_("Slow"), N_("Normal"), N_("Fast"),
                                                             N_("Very fast")};

// Each language is named in itself, so that it can be found from any other.
static const char *const languages[] = {[LANGUAGE_SYSTEM] = N_("As the system"),
                                        [LANGUAGE_ENGLISH] = "English",
                                        [LANGUAGE_KOREAN] = "한국어"};

DialogLayout options_layout(const Layout *layout) {
    const int32_t heights[OPTIONS_ROW_COUNT] = {[OPTIONS_ROW_TABS] = 46,
                                                [OPTIONS_ROW_BODY] = layout->portrait ? 490 : 362,
                                                [OPTIONS_ROW_HELP] = 36,
                                                [OPTIONS_ROW_BUTTONS] = 48};
    return dialog_layout(layout, layout->portrait ? 690 : 920, heights, OPTIONS_ROW_COUNT);
}

SettingId options_first_binding(OptionsTab tab) {
    return tab == OPTIONS_TAB_KEYBOARD ? SETTING_FIRST_KEY
           : tab == OPTIONS_TAB_PAD    ? SETTING_FIRST_BUTTON
                                       : SETTING_COUNT;
}

// A speed from the file that is none of the named ones stands at the nearest, and shows its number.
static void make_gem_speed(Control *control) {
    const int32_t cell_ms = control->value;
    int32_t best = 0;
    for (int32_t i = 1; i < GEM_SPEED_COUNT; i++) {
        if (abs(gem_speeds_ms[i] - cell_ms) < abs(gem_speeds_ms[best] - cell_ms)) {
            best = i;
        }
    }
    *control = (Control){control->id, CONTROL_CHOICE, .value = best, .max = GEM_SPEED_COUNT - 1};
    if (gem_speeds_ms[best] == cell_ms) {
        snprintf(control->text, sizeof control->text, "%s", gem_speed_names[best]);
    } else {
        snprintf(control->text, sizeof control->text, "%" PRId32 " ms", cell_ms);
        control->text_as_is = true;
    }
}

static Control option_control(const Settings *settings, const Option *option) {
    Control control = setting_control(settings, option->id);
    if (option->id == SETTING_CELL_MS) {
        make_gem_speed(&control);
    } else if (option->id == SETTING_LANGUAGE) {
        snprintf(control.text, sizeof control.text, "%s", languages[control.value]);
        control.text_as_is = control.value != LANGUAGE_SYSTEM;
    } else if (option->percent_step) {
        control.step = option->percent_step;
        snprintf(control.text, sizeof control.text, "%" PRId32 "%%", control.value);
    }
    control.label = option->label;
    return control;
}

static void list_options(Input *input, Rect body) {
    const Layout *layout = &input->layout;
    for (const Option *option = option_rows; option < option_rows + COUNT_OF(option_rows);
         option++) {
        if (option->tab == options_input(input)->tab) {
            Control control = option_control(&input->sim->settings, option);
            control.rect = rect_cut_top(&body, layout_px(layout, layout->portrait ? 56 : 41),
                                        layout_px(layout, SPACE_SMALL));
            controls_add(&input->controls, control);
        }
    }
}

// Down one column, then the next.
static void list_bindings(Input *input, Rect body, SettingId first) {
    const int32_t columns = input->layout.portrait ? 2 : 3;
    const int32_t rows = divide_up(INTENT_COUNT, columns);
    const int32_t gap = layout_px(&input->layout, 6);
    const int32_t pitch = (body.h + gap) / rows;
    for (int32_t i = 0; i < INTENT_COUNT; i++) {
        Control control =
            setting_control(&input->sim->settings, setting_of_binding(first, (Intent)i));
        const Rect row = {body.x, body.y + i % rows * pitch, body.w, pitch - gap};
        control.rect = rect_column(row, i / rows, columns, gap);
        controls_add(&input->controls, control);
    }
}

static void list_tabs(Input *input, Rect row) {
    static const char *const labels[] = {N_("Game"), N_("Display"), N_("Keyboard"), N_("Gamepad")};
    const int32_t gap = layout_px(&input->layout, SPACE_SMALL);
    for (int32_t tab = 0; tab < OPTIONS_TAB_COUNT; tab++) {
        controls_add(&input->controls,
                     (Control){OPTIONS_FIRST_TAB + tab, CONTROL_AREA, .label = labels[tab],
                               .rect = rect_column(row, tab, OPTIONS_TAB_COUNT, gap),
                               .selected = tab == (int32_t)options_input(input)->tab});
    }
}

static void list_buttons(Input *input, Rect row) {
    const Control buttons[] = {
        {OPTIONS_RESET, .label = N_("Reset this tab"), .icon = "undo"},
        {OPTIONS_DONE, .label = N_("Done"), .icon = "check", .primary = true},
    };
    controls_add_row(&input->controls, buttons, COUNT_OF(buttons), row,
                     layout_px(&input->layout, SPACE_MEDIUM));
}

static void dim_all_but(Controls *controls, int32_t listening) {
    for (Control *control = controls->items; control < controls->items + controls->count;
         control++) {
        control->disabled = control->id != listening;
        if (control->id == listening) {
            control->selected = true;
            snprintf(control->text, sizeof control->text, "?");
        }
    }
}

static void list_controls(Input *input) {
    const DialogLayout dialog = options_layout(&input->layout);
    const SettingId first = options_first_binding(options_input(input)->tab);
    Rect body = dialog.rows[OPTIONS_ROW_BODY];
    rect_cut_top(&body, 0, layout_px(&input->layout, SPACE_TINY));
    list_tabs(input, dialog.rows[OPTIONS_ROW_TABS]);
    if (first == SETTING_COUNT) {
        list_options(input, body);
    } else {
        list_bindings(input, body, first);
    }
    list_buttons(input, dialog.rows[OPTIONS_ROW_BUTTONS]);
    if (options_input(input)->listening != NO_CONTROL) {
        dim_all_but(&input->controls, options_input(input)->listening);
    }
}

static void enter(Input *input, bool fresh) {
    (void)fresh;
    *options_input(input) = (OptionsInput){0};
    input->controls.focus = OPTIONS_FIRST_TAB;
}

static void change(Input *input, SettingId id, int32_t value) {
    options_input(input)->unsaved |= input->sim->settings.values[id] != value;
    setting_send(input, id, value);
}

static void save(Input *input) {
    input->requests.save_settings |= options_input(input)->unsaved;
    options_input(input)->unsaved = false;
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
    options_input(input)->note = (RebindingNote){0};
}

static void rebind(Input *input, SettingId id, Key key) {
    const SettingId first = options_first_binding(options_input(input)->tab);
    const Intent intent = (Intent)(id - first);
    Bindings bindings = bindings_of(&input->sim->settings, first);
    const Intent rival = bindings_rival(&bindings, intent, key);
    options_input(input)->note =
        (RebindingNote){control_of_setting(id), bindings_assign(&bindings, intent, key), rival};
    for (Intent each = 0; each < INTENT_COUNT; each++) {
        change(input, setting_of_binding(first, each), (int32_t)bindings.keys[each]);
    }
}

static void use(Input *input, int32_t control, int32_t value) {
    OptionsInput *options = options_input(input);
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
        change(input, id, id == SETTING_CELL_MS ? gem_speeds_ms[value] : value);
    }
}

bool options_escape_cancels(SettingId id) {
    return id != setting_of_binding(SETTING_FIRST_KEY, INTENT_BACK) &&
           id != setting_of_binding(SETTING_FIRST_KEY, INTENT_PAUSE);
}

// Anything from another device cancels.
static void catch_key(Input *input, Key key) {
    const SettingId id = setting_of_control(options_input(input)->listening);
    const bool fits = id < SETTING_FIRST_BUTTON ? key_is_on_keyboard(key) : key_is_on_pad(key);
    // A double press on the row must not take away the key that chooses.
    const bool chooses = key == input_binding(input, INTENT_CONFIRM);
    if (fits && !chooses && !(key == KEY_ESCAPE && options_escape_cancels(id))) {
        rebind(input, id, key);
    }
    options_input(input)->listening = NO_CONTROL;
    options_input(input)->caught = key;
}

static void show_tab(Input *input, int32_t tab) {
    options_input(input)->tab = (OptionsTab)((tab + OPTIONS_TAB_COUNT) % OPTIONS_TAB_COUNT);
    input->controls.focus = OPTIONS_FIRST_TAB + (int32_t)options_input(input)->tab;
}

// These give way to whatever the player has bound for working the menus.
static bool take_shortcut(Input *input, const KeyEvent *event) {
    const Key key = event->key;
    const SettingId lit = setting_of_control(controls_lit(input));
    const int32_t tab = (int32_t)options_input(input)->tab;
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
    const int32_t tab = (int32_t)options_input(input)->tab;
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
    OptionsInput *options = options_input(input);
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
        options_input(input)->listening = NO_CONTROL;
    }
}

static void step(Input *input) {
    OptionsInput *options = options_input(input);
    if (options->listening != NO_CONTROL && --options->listen_ticks == 0) {
        options->listening = NO_CONTROL;
    }
    // A slider is saved once, when it is let go of.
    if (!input->pointer_held && input->repeating == KEY_NONE) {
        save(input);
    }
}

const Screen options_screen = {
    .state_size = sizeof(OptionsInput),
    .is_overlay = true,
    .enter = enter,
    .list_controls = list_controls,
    .use = use,
    .pointer = pointer,
    .key = key,
    .step = step,
};
