#include "screens/tuner/input.h"

#include "screens/title/input.h"

#include <math.h>
#include <stdlib.h>

enum {
    PANEL_WIDTH = 430,
    SLIDER_HEIGHT = 34,
    HEADING_HEIGHT = 40,
    HELP_HEIGHT = 42,
    PATH_HEIGHT = 30,
    SWITCH_WIDTH = 160,
    BUTTONS_HEIGHT = 44,
    ARROW_LENGTH = 130,
    REACH = 26,      // from a handle's centre
    POINT_STEP = 10, // thousandths of a unit: finer than a pixel, and short to read
    SNAP_SLOPE = 30, // `up` this near to an axis is on it: about 2 degrees
};

TunerLayout tuner_layout(const Layout *layout) {
    const int32_t columns = layout->portrait ? 2 : 1;
    const int32_t rows = (TUNED_COUNT - 1) / columns;
    const int32_t gap = layout_px(layout, SPACE_TINY);
    const int32_t margin = layout_px(layout, SPACE_MEDIUM);
    const int32_t edge = layout_px(layout, 12);
    const int32_t row_height = layout_px(layout, SLIDER_HEIGHT + (layout->portrait ? 4 : 0));
    const int32_t height =
        2 * margin + rows * (row_height + gap) + 4 * gap +
        layout_px(layout, HEADING_HEIGHT + HELP_HEIGHT + PATH_HEIGHT + BUTTONS_HEIGHT);

    TunerLayout tuner = {.stage = rect_inset(layout->window, edge)};
    if (layout->portrait) {
        tuner.panel = rect_cut_bottom(&tuner.stage, height, 0);
    } else {
        const Rect side = rect_cut_left(&tuner.stage, layout_px(layout, PANEL_WIDTH), 0);
        tuner.panel = rect_around(rect_centre(side), side.w, height);
    }
    tuner.stage = rect_inset(tuner.stage, layout_px(layout, REACH));

    Rect rest = rect_inset(tuner.panel, margin);
    tuner.heading = rect_cut_top(&rest, layout_px(layout, HEADING_HEIGHT), gap);
    tuner.buttons = rect_cut_bottom(&rest, layout_px(layout, BUTTONS_HEIGHT), 2 * gap);
    tuner.path = rect_cut_bottom(&rest, layout_px(layout, PATH_HEIGHT), gap);
    tuner.rows[SETTING_CARD_CROP - TUNED_FIRST] =
        rect_cut_left(&tuner.path, layout_px(layout, SWITCH_WIDTH), 2 * gap);
    for (int32_t row = 0; row < rows; row++) {
        const Rect strip = rect_cut_top(&rest, row_height, gap);
        for (int32_t column = 0; column < columns; column++) {
            tuner.rows[column * rows + row] = rect_column(strip, column, columns, 2 * gap);
        }
    }
    tuner.help = rest;
    return tuner;
}

SettingId tuner_handle_setting(Handle handle) {
    static const SettingId settings[] = {[HANDLE_GAME] = SETTING_GAME_START_X,
                                         [HANDLE_MEMBER] = SETTING_MEMBER_START_X,
                                         [HANDLE_UP] = SETTING_UP_X};
    return settings[handle];
}

static Point keep_inside(Rect stage, Point point) {
    return (Point){clamp_i32(point.x, stage.x, stage.x + stage.w),
                   clamp_i32(point.y, stage.y, stage.y + stage.h)};
}

// In that direction, at that length.
static Point resized(int32_t x, int32_t y, int32_t length) {
    const double factor = length / sqrt((double)((int64_t)x * x + (int64_t)y * y));
    return (Point){(int32_t)lround(x * factor), (int32_t)lround(y * factor)};
}

Handles tuner_handles(const Layout *layout, const Settings *settings) {
    const Rect stage = tuner_layout(layout).stage;
    Handles handles = {0};
    for (Handle handle = 0; handle < HANDLE_NONE; handle++) {
        const int32_t *value = &settings->values[tuner_handle_setting(handle)];
        const WorldPoint spot = {(double)value[0] / MILLI, (double)value[1] / MILLI};
        const WorldPoint pixels = world_to_pixels(layout->window, spot);
        Point at = {(int32_t)lround(pixels.x), (int32_t)lround(pixels.y)};
        if (handle == HANDLE_UP) {
            const Point arrow = resized(value[0], -value[1], layout_px(layout, ARROW_LENGTH));
            at = (Point){handles.at[HANDLE_GAME].x + arrow.x, handles.at[HANDLE_GAME].y + arrow.y};
        }
        handles.at[handle] = keep_inside(stage, at);
        handles.pinned[handle] = handles.at[handle].x != at.x || handles.at[handle].y != at.y;
    }
    return handles;
}

Handle tuner_handle_at(const Layout *layout, const Settings *settings, Point point) {
    const Handles handles = tuner_handles(layout, settings);
    Handle nearest = HANDLE_NONE;
    int32_t min = layout_px(layout, REACH) + 1;
    for (Handle handle = 0; handle < HANDLE_NONE; handle++) {
        const int32_t distance = point_gap(point, handles.at[handle]);
        if (distance < min) {
            min = distance;
            nearest = handle;
        }
    }
    return nearest;
}

static int32_t setting_from_units(SettingId id, double units) {
    const int32_t value = (int32_t)lround(units * MILLI / POINT_STEP) * POINT_STEP;
    return clamp_i32(value, setting_spec(id)->min, setting_spec(id)->max);
}

// The x and y that put it as near to `point` as the stage allows. False where `up` has no
// direction.
static bool tuner_handle_values(const Layout *layout, const Settings *settings, Handle handle,
                                Point point, int32_t values[2]) {
    if (handle != HANDLE_UP) {
        const SettingId id = tuner_handle_setting(handle);
        const WorldPoint spot =
            world_from_pixels(layout->window, keep_inside(tuner_layout(layout).stage, point));
        values[0] = setting_from_units(id, spot.x);
        values[1] = setting_from_units(id + 1, spot.y);
        return true;
    }
    const Point origin = tuner_handles(layout, settings).at[HANDLE_GAME];
    const int32_t x = point.x - origin.x;
    const int32_t y = origin.y - point.y;
    if (x == 0 && y == 0) {
        return false;
    }
    const Point up =
        resized(abs(x) < abs(y) / SNAP_SLOPE ? 0 : x, abs(y) < abs(x) / SNAP_SLOPE ? 0 : y, MILLI);
    values[0] = up.x;
    values[1] = up.y;
    return true;
}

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
    *tuner_input(input) = (TunerInput){.dragged = HANDLE_NONE};
    input->controls.focus = control_of_setting((SettingId)TUNED_FIRST);
}

static void list_controls(Input *input) {
    const TunerLayout tuner = tuner_layout(&input->layout);
    for (int32_t i = 0; i < TUNED_COUNT; i++) {
        const SettingId id = (SettingId)(TUNED_FIRST + i);
        const Span span = span_of(id);
        Control slider = setting_control(&input->sim->settings, id);
        slider.rect = tuner.rows[i];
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
    controls_add_row(&input->controls, buttons, COUNT_OF(buttons), tuner.buttons,
                     layout_px(&input->layout, SPACE_SMALL));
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
        input->requests.save_carousel = true;
    } else if (control == TUNER_RESET) {
        reset(input);
    } else if (control == TUNER_CLOSE) {
        input_close_overlay(input);
    } else {
        tune(input, setting_of_control(control), value);
    }
}

static void pointer(Input *input, const PointerEvent *event) {
    TunerInput *tuner = tuner_input(input);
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

const Screen tuner_screen = {
    .state_size = sizeof(TunerInput),
    .is_overlay = true,
    .defers_saving = true,
    .enter = enter,
    .list_controls = list_controls,
    .use = use,
    .pointer = pointer,
    .key = key,
};
