#include "ui/controls.h"

#include "base/text.h"
#include "formats/raw_input.h"
#include "ui/input.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

void controls_add(Controls *controls, Control control) {
    assert(controls->count < CONTROL_CAPACITY && control.id != NO_CONTROL);
    controls->items[controls->count++] = control;
}

void controls_add_all(Controls *controls, const Control *items, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        controls_add(controls, items[i]);
    }
}

void controls_add_row(Controls *controls, const Control *items, int32_t count, Rect row,
                      int32_t gap) {
    for (int32_t i = 0; i < count; i++) {
        Control control = items[i];
        control.rect = rect_column(row, i, count, gap);
        controls_add(controls, control);
    }
}

const Control *controls_find(const Controls *controls, int32_t id) {
    for (int32_t i = 0; i < controls->count; i++) {
        if (controls->items[i].id == id) {
            return &controls->items[i];
        }
    }
    return NULL;
}

int32_t controls_lit(const Input *input) {
    return input->device == DEVICE_POINTER ? input->controls.hover : input->controls.focus;
}

bool controls_lit_within(const Input *input, Rect box) {
    const Control *lit = controls_find(&input->controls, controls_lit(input));
    return lit && rect_holds(box, rect_centre(lit->rect));
}

Rect control_track(const Control *control) {
    Rect rest = control->rect;
    const int32_t margin = rest.h / 3;
    if (!control->label) {
        return rect_inset_sides(rest, margin);
    }
    const bool slider = control->kind == CONTROL_SLIDER;
    rect_cut_right(&rest, slider ? rest.w * 17 / 100 + margin : 0, margin);
    return rect_cut_right(&rest, control->rect.w * (slider ? 36 : 46) / 100, 0);
}

static bool takes_focus(const Control *control) {
    return control && !control->disabled && !control->pointer_only;
}

void controls_keep_focus(Controls *controls) {
    if (takes_focus(controls_find(controls, controls->focus))) {
        return;
    }
    controls->focus = NO_CONTROL;
    for (int32_t i = 0; i < controls->count; i++) {
        const Control *control = &controls->items[i];
        if (takes_focus(control) && (controls->focus == NO_CONTROL || control->primary)) {
            controls->focus = control->id;
        }
    }
}

static void use(Input *input, const Control *control, int32_t value) {
    input->controls.last_used = control->id;
    input->controls.uses++;
    input_screen(input)->use(input, control->id, value);
}

static void slide_to(Input *input, const Control *slider, int32_t value) {
    value = clamp_i32(value, slider->min, slider->max);
    if (value != slider->value) {
        use(input, slider, value);
    }
}

static void slide_under(Input *input, const Control *slider, int32_t x) {
    const Rect track = control_track(slider);
    const int32_t width = max_i32(1, track.w);
    const int64_t steps = (slider->max - slider->min) / slider->step;
    const int64_t taken = (steps * clamp_i32(x - track.x, 0, width) + width / 2) / width;
    slide_to(input, slider, slider->min + (int32_t)taken * slider->step);
}

// `way` is 1 or -1.
static void nudge(Input *input, const Control *control, int32_t way) {
    if (control->kind == CONTROL_SLIDER) {
        // A value typed into the file may lie past the slider's ends; it comes back a step at a
        // time.
        const int32_t min = min_i32(control->min, control->value);
        const int32_t max = max_i32(control->max, control->value);
        const int32_t value = clamp_i32(control->value + way * control->step, min, max);
        if (value != control->value) {
            use(input, control, value);
        }
    } else if (control->kind == CONTROL_CHOICE) {
        const int32_t count = control->max - control->min + 1;
        use(input, control, control->min + (control->value - control->min + way + count) % count);
    } else {
        use(input, control, control->kind == CONTROL_SWITCH ? !control->value : control->value);
    }
}

static const Control *control_at(const Controls *controls, Point point) {
    for (int32_t i = controls->count - 1; i >= 0; i--) {
        if (!controls->items[i].disabled && rect_holds(controls->items[i].rect, point)) {
            return &controls->items[i];
        }
    }
    return NULL;
}

static void click(Input *input, const Control *control, Point at) {
    const Rect track = control_track(control);
    const bool on_back_arrow = at.x >= track.x && at.x < track.x + track.w / 3;
    nudge(input, control, control->kind == CONTROL_CHOICE && on_back_arrow ? -1 : 1);
}

bool controls_pointer(Input *input, const PointerEvent *event) {
    Controls *controls = &input->controls;
    const bool elsewhere = input->pointer_held && controls->pressed == NO_CONTROL;
    const Control *under =
        elsewhere && event->phase != POINTER_DOWN ? NULL : control_at(controls, event->at);
    controls->hover = under && event->phase != POINTER_CANCEL ? under->id : NO_CONTROL;
    if (takes_focus(under)) {
        controls->focus = under->id;
    }
    if (event->phase == POINTER_DOWN) {
        controls->pressed = controls->hover;
        input->sliding =
            under && under->kind == CONTROL_SLIDER &&
            rect_holds(rect_inset(control_track(under), -under->rect.h / 3), event->at);
    }
    const Control *pressed = controls_find(controls, controls->pressed);
    const bool sliding = input->sliding;
    if (event->phase == POINTER_UP || event->phase == POINTER_CANCEL) {
        controls->pressed = NO_CONTROL;
        input->sliding = false;
    }
    if (!pressed || event->phase == POINTER_CANCEL) {
        return pressed != NULL;
    }
    if (pressed->kind == CONTROL_SLIDER) {
        if (sliding) {
            slide_under(input, pressed, event->at.x);
        }
    } else if (event->phase == POINTER_UP && pressed == under) {
        click(input, pressed, event->at);
    }
    return true;
}

static int32_t gap_between(int32_t a, int32_t a_size, int32_t b, int32_t b_size) {
    return max_i32(0, max_i32(a - (b + b_size), b - (a + a_size)) + 1);
}

// The nearest that way, keeping to the same row or column where it can; from the last, the first.
static void move_focus(Controls *controls, const Control *from, Point way) {
    const Point start = rect_centre(from->rect);
    int64_t min_cost = INT64_MAX;
    for (int32_t i = 0; i < controls->count; i++) {
        const Control *to = &controls->items[i];
        const Point end = rect_centre(to->rect);
        const int32_t x_gap = gap_between(from->rect.x, from->rect.w, to->rect.x, to->rect.w);
        const int32_t y_gap = gap_between(from->rect.y, from->rect.h, to->rect.y, to->rect.h);
        const int64_t ahead = (end.x - start.x) * way.x + (end.y - start.y) * way.y;
        const int64_t aside = way.x ? y_gap : x_gap;
        const int64_t drift = abs(way.x ? end.y - start.y : end.x - start.x);
        const int64_t cost = (ahead < 0 ? INT32_MAX : 0) + 16 * ahead + 64 * aside + drift;
        if (takes_focus(to) && (way.x ? x_gap : y_gap) > 0 && cost < min_cost) {
            min_cost = cost;
            controls->focus = to->id;
        }
    }
}

static void focus_next(Controls *controls, const Control *from) {
    int32_t index = (int32_t)(from - controls->items);
    do {
        index = (index + 1) % controls->count;
    } while (!takes_focus(&controls->items[index]));
    controls->focus = controls->items[index].id;
}

bool controls_key(Input *input, const KeyEvent *event) {
    Controls *controls = &input->controls;
    const Control *focused = controls_find(controls, controls->focus);
    if (!takes_focus(focused) || !event->down) {
        return false;
    }
    const Point way = key_way(event);
    const bool has_range = focused->kind == CONTROL_SLIDER || focused->kind == CONTROL_CHOICE;
    if (way.x && has_range) {
        nudge(input, focused, way.x);
    } else if (way.x || way.y) {
        move_focus(controls, focused, way);
    } else if (event->key == KEY_TAB) {
        focus_next(controls, focused);
    } else if (key_confirms(event) && focused->kind != CONTROL_SLIDER) {
        nudge(input, focused, 1);
    } else {
        return false;
    }
    return true;
}

Control setting_control(const Settings *settings, SettingId id) {
    const SettingSpec *spec = setting_spec(id);
    Control control = {control_of_setting(id), CONTROL_SLIDER,   .value = settings->values[id],
                       .min = spec->min,       .max = spec->max, .step = 1};
    if (spec->type == SETTING_TYPE_SWITCH) {
        control.kind = CONTROL_SWITCH;
    } else if (spec->type == SETTING_TYPE_WORD) {
        control.kind = CONTROL_CHOICE;
        control.max = spec->words->count - 1;
    } else if (spec->type == SETTING_TYPE_KEY || spec->type == SETTING_TYPE_BUTTON) {
        control.kind = CONTROL_BUTTON;
        control.label = spec->help;
        snprintf(control.text, sizeof control.text, "%s", key_name((Key)control.value));
    } else {
        const int32_t decimals = spec->type == SETTING_TYPE_DECIMAL ? MILLI_DECIMALS : 0;
        snprintf(control.text, sizeof control.text, "%s",
                 text_from_decimal(control.value, decimals).text);
    }
    return control;
}

void setting_send(Input *input, SettingId id, int32_t value) {
    if (input->sim->settings.values[id] != value) {
        input_send(input, (Command){.kind = COMMAND_SET, .setting = id, .numbers = {value}});
    }
}
