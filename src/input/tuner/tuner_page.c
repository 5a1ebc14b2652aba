#include "input/tuner/tuner_page.h"

#include "input/input.h"

enum { RIGHT_SHIFT = KEY_LEFT_SHIFT + 4 }; // four modifiers on the left, then the same on the right

// The part of a setting's range that is worth sliding over. The file can still go past it.
typedef struct Span {
    int32_t min;
    int32_t max;
    int32_t step;
} Span;

static Span span_of(SettingId id) {
    switch (id) {
    case SETTING_GAME_START_X:
    case SETTING_MEMBER_START_X: return (Span){-10 * MILLI, 10 * MILLI, 50};
    case SETTING_GAME_START_Y:
    case SETTING_MEMBER_START_Y:
    case SETTING_SPEED: return (Span){-6 * MILLI, 6 * MILLI, 50};
    case SETTING_UP_X:
    case SETTING_UP_Y: return (Span){-MILLI, MILLI, 20};
    case SETTING_CARD_DISTANCE: return (Span){500, 12 * MILLI, 50};
    case SETTING_CARD_HEIGHT: return (Span){500, 10 * MILLI, 50};
    case SETTING_CARD_ROTATION: return (Span){-90 * MILLI, 90 * MILLI, MILLI};
    case SETTING_OPACITY: return (Span){0, MILLI, 20};
    case SETTING_REPEAT_COUNT: return (Span){0, 24, 1};
    default: return (Span){setting_spec(id)->min, setting_spec(id)->max, 1};
    }
}

static bool wants_fine_steps(const Input *input) {
    return input->held[KEY_LEFT_SHIFT] || input->held[RIGHT_SHIFT] ||
           input->held[KEY_PAD_LEFT_SHOULDER];
}

static void enter(Input *input, bool fresh) {
    (void)fresh;
    input->tuner = (TunerInput){.dragged = HANDLE_NONE};
    input->controls.focus = control_of_setting((SettingId)TUNED_FIRST);
}

static void list_controls(Input *input) {
    const TunerLayout tuner = tuner_layout(&input->layout);
    for (int32_t i = 0; i < TUNED_COUNT; i++) {
        const SettingId id = (SettingId)(TUNED_FIRST + i);
        const Span span = span_of(id);
        Control slider = setting_control(&input->sim->settings, id);
        slider.rect = tuner.sliders[i];
        slider.label = setting_spec(id)->key; // as in the file
        slider.label_as_is = true;
        slider.min = span.min;
        slider.max = span.max;
        slider.step = wants_fine_steps(input) ? max_i32(1, span.step / 50) : span.step;
        controls_add(&input->controls, slider);
    }
    const Control buttons[] = {
        {TUNER_SAVE, .label = N_("Save"), .icon = "save", .primary = true},
        {TUNER_RESET, .label = N_("Reset"), .icon = "undo"},
        {TUNER_CLOSE, .label = N_("Close"), .icon = "close"},
    };
    for (int32_t i = 0; i < COUNT_OF(buttons); i++) {
        Control button = buttons[i];
        button.rect = rect_column(tuner.buttons, i, COUNT_OF(buttons),
                                  layout_px(&input->layout, SPACE_SMALL));
        controls_add(&input->controls, button);
    }
}

// A value that would leave `up` at zero is passed over, in the way that the slider was going.
static void tune(Input *input, SettingId id, int32_t value) {
    const int32_t *values = input->sim->settings.values;
    const bool zeroes_up = value == 0 && ((id == SETTING_UP_X && values[SETTING_UP_Y] == 0) ||
                                          (id == SETTING_UP_Y && values[SETTING_UP_X] == 0));
    if (!zeroes_up) {
        setting_send(input, id, value);
    } else if (!input->pointer_held && input->controls.pressed == NO_CONTROL) {
        setting_send(input, id, -values[id]);
    }
}

// The part that is not zero goes first, so that `up` has a length even between the two.
static void tune_pair(Input *input, SettingId x, const int32_t values[2]) {
    const uint32_t first = values[0] == 0;
    setting_send(input, x + first, values[first]);
    setting_send(input, x + (1 - first), values[1 - first]);
}

static void reset(Input *input) {
    for (SettingId id = (SettingId)TUNED_FIRST; id < TUNED_FIRST + TUNED_COUNT; id++) {
        if (id != SETTING_UP_X && id != SETTING_UP_Y) {
            setting_send(input, id, setting_spec(id)->initial);
        }
    }
    tune_pair(
        input, SETTING_UP_X,
        (int32_t[]){setting_spec(SETTING_UP_X)->initial, setting_spec(SETTING_UP_Y)->initial});
}

static void use(Input *input, int32_t control, int32_t value) {
    if (control == TUNER_SAVE) {
        input->requests.save_settings = true;
    } else if (control == TUNER_RESET) {
        reset(input);
    } else if (control == TUNER_CLOSE) {
        input_close_overlay(input);
    } else {
        tune(input, setting_of_control(control), value);
    }
}

static void pointer(Input *input, const PointerEvent *event) {
    TunerInput *tuner = &input->tuner;
    const Settings *settings = &input->sim->settings;
    if (event->phase == POINTER_DOWN) {
        tuner->dragged = tuner_handle_at(&input->layout, settings, event->at);
        if (tuner->dragged != HANDLE_NONE) {
            const Point at = tuner_handles(&input->layout, settings).at[tuner->dragged];
            tuner->grip = (Point){at.x - event->at.x, at.y - event->at.y};
        }
    } else if (event->phase != POINTER_MOVE) {
        tuner->dragged = HANDLE_NONE;
    } else if (tuner->dragged != HANDLE_NONE) {
        const Point to = {event->at.x + tuner->grip.x, event->at.y + tuner->grip.y};
        int32_t values[2];
        if (tuner_handle_values(&input->layout, settings, tuner->dragged, to, values)) {
            tune_pair(input, tuner_handle_setting(tuner->dragged), values);
        }
    }
}

// Sliders take Left and Right, so Up and Down go through all of them, whatever the columns.
static void step_through(Controls *controls, int32_t way) {
    const Control *focused = controls_find(controls, controls->focus);
    const int32_t index = focused ? min_i32((int32_t)(focused - controls->items), TUNED_COUNT) : 0;
    controls->focus = controls->items[(index + way + TUNED_COUNT + 1) % (TUNED_COUNT + 1)].id;
}

static bool key(Input *input, const KeyEvent *event) {
    const Point way = key_way(event);
    const Control *lit = controls_find(&input->controls, controls_lit(input));
    const SettingId id = setting_of_control(lit ? lit->id : NO_CONTROL);
    const bool on_slider = lit && id != SETTING_COUNT && event->down;
    if (way.y) {
        step_through(&input->controls, way.y);
    } else if (key_presses(event, INTENT_TUNER)) {
        input_close_overlay(input);
    } else if (on_slider && (key_means(event, INTENT_UNDO) || event->key == KEY_MOUSE_RIGHT)) {
        tune(input, id, setting_spec(id)->initial);
    } else if (on_slider && (event->key == KEY_WHEEL_UP || event->key == KEY_WHEEL_DOWN)) {
        const int32_t turned = lit->value + (event->key == KEY_WHEEL_UP ? lit->step : -lit->step);
        tune(input, id, clamp_i32(turned, setting_spec(id)->min, setting_spec(id)->max));
    } else {
        return false;
    }
    return true;
}

const PageRules tuner_page = {
    .enter = enter, .list_controls = list_controls, .use = use, .pointer = pointer, .key = key};
