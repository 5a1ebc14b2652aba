// Drawing the controls: hover lifts, a press squashes, and each answers with a sound.
#include "view/language.h"
#include "view/widgets.h"

static void reset_animation(View *view, ControlAnimation *animation) {
    gr_tween_cancel(view->motion, animation->lit.tween);
    gr_tween_cancel(view->motion, animation->pressed.tween);
    gr_tween_cancel(view->motion, animation->on.tween);
    *animation = (ControlAnimation){0};
}

void controls_forget(View *view) {
    for (int32_t i = 0; i < CONTROL_CAPACITY; i++) {
        reset_animation(view, &view->control_animations.items[i]);
    }
    view->control_animations.lit = controls_lit(view->input);
}

void controls_observe(View *view) {
    const Controls *controls = &view->input->controls;
    const int32_t lit = controls_lit(view->input);
    if (view->control_animations.uses != controls->uses) {
        const Control *used = controls_find(controls, controls->last_used);
        const bool slid = used && used->kind == CONTROL_SLIDER;
        audio_play(view->audio, slid ? SOUND_HOVER : SOUND_PRESS);
        if (used && !slid) {
            view->control_animations.items[used - controls->items].pressed.value = 1;
        }
    } else if (lit != view->control_animations.lit && lit != NO_CONTROL) {
        audio_play(view->audio, SOUND_HOVER);
    }
    view->control_animations.uses = controls->uses;
    view->control_animations.lit = lit;
}

static void update_control(View *view, const Control *control) {
    const Controls *controls = &view->input->controls;
    ControlAnimation *animation = &view->control_animations.items[control - controls->items];
    const bool lit = controls_lit(view->input) == control->id || controls->pressed == control->id;
    const bool pressed = controls->pressed == control->id && control->kind != CONTROL_SLIDER;
    const bool on = control->kind == CONTROL_SWITCH && control->value;
    if (animation->id != control->id) {
        reset_animation(view, animation);
        *animation = (ControlAnimation){.id = control->id, .lit.value = lit, .on.value = on};
    }
    eased_to(view->motion, &animation->lit, lit, QUICK_US, GR_EASE_OUT_QUAD);
    eased_to(view->motion, &animation->pressed, pressed, pressed ? QUICK_US / 2 : BRISK_US,
             GR_EASE_OUT_BACK);
    eased_to(view->motion, &animation->on, on, BRISK_US, GR_EASE_OUT_CUBIC);
}

void controls_update(View *view) {
    const Controls *controls = &view->input->controls;
    for (int32_t i = 0; i < controls->count; i++) {
        if (controls->items[i].kind != CONTROL_AREA) {
            update_control(view, &controls->items[i]);
        }
    }
}

// Lifts and squashes it.
static Group control_group(const View *view, const Control *control,
                           const ControlAnimation *animation) {
    const float lift = (animation->lit.value - animation->pressed.value) * (float)px(view, 3);
    const bool is_row = control->kind != CONTROL_BUTTON && control->kind != CONTROL_AREA;
    if (is_row || view_setting(view, SETTING_REDUCED_MOTION)) {
        return (Group){0};
    }
    return (Group){
        .centre = rect_middle(control->rect),
        .offset = {0, -lift},
        .grow = {0.015f * animation->pressed.value, -0.1f * animation->pressed.value},
    };
}

static Panel face_of(const View *view, const Control *control, bool lit) {
    Panel face = panel_raised(view);
    if (control->primary) {
        face.top = colour_mix(GOLD, CREAM, lit ? 0.6f : 0.25f);
        face.bottom = colour_mix(GOLD, DEEP_GOLD, lit ? 0.15f : 0.55f);
        face.edge = lit ? WHITE : colour_mix(GOLD, CREAM, 0.6f);
    } else if (lit || control->selected) {
        face.top = colour_mix(face.top, control->selected ? GOLD : MIST, 0.2f);
        face.bottom = colour_mix(face.bottom, PLUM, 0.45f);
        face.edge = lit ? GOLD : DEEP_GOLD;
    }
    if (lit) {
        face.edge_width = px(view, 2);
        face.halo = colour_with_opacity(GOLD, 0.35f);
        face.halo_width = px(view, 10);
    }
    return face;
}

static void draw_face(const View *view, const Control *control, float lit) {
    if (lit < 1) {
        canvas_panel(view->canvas, control->rect, face_of(view, control, false));
    }
    if (lit > 0) {
        canvas_push(view->canvas, (Group){.fade = 1 - lit});
        canvas_panel(view->canvas, control->rect, face_of(view, control, true));
        canvas_pop(view->canvas);
    }
}

static const char *shown_label(const Control *control) {
    return control->label_as_is ? control->label : _(control->label);
}

// The icon and the label together, in the middle.
static void draw_button_content(const View *view, const Control *control) {
    Rect rest = rect_inset(control->rect, control->rect.h / 5);
    const int32_t icon = control->icon ? min_i32(rest.h, px(view, 26)) : 0;
    const Colour icon_colour = control->primary ? NIGHT : GOLD;
    if (!control->label) {
        draw_icon(view, control->icon, rect_around(rect_centre(rest), icon, icon), icon_colour);
        return;
    }
    TextStyle style = display_style(view, TEXT_LABEL, control->primary ? NIGHT : CREAM, ALIGN_LEFT);
    style.size = min_i32(style.size, control->rect.h * 52 / 100);
    const int32_t gap = icon ? px(view, 10) : 0;
    const int32_t width = icon + gap + canvas_text_width(view->canvas, style, shown_label(control));
    rect_cut_left(&rest, max_i32(0, (rest.w - width) / 2 - 1), 0);
    if (icon) {
        draw_icon(view, control->icon, rect_cut_left(&rest, icon, gap), icon_colour);
    }
    canvas_text(view->canvas, rest, style, shown_label(control));
}

static void draw_knob(const View *view, Point centre, int32_t size) {
    canvas_panel(view->canvas, rect_around(centre, size, size),
                 (Panel){.top = WHITE,
                         .bottom = colour_mix(CREAM, GOLD, 0.5f),
                         .halo = colour_with_opacity(BLACK, 0.45f),
                         .radius = size / 2,
                         .halo_width = px(view, 3)});
}

// Each of these gives the left edge of what it drew.
static int32_t draw_switch(const View *view, Rect rest, float on) {
    const int32_t height = min_i32(rest.h * 2 / 3, px(view, 26));
    const Rect slot =
        rect_around(rect_centre(rect_cut_right(&rest, 2 * height, 0)), 2 * height, height);
    draw_meter(view, slot, on > 0 ? lerp(0.3f, 1, on) : 0, GOLD);
    const Point knob = {slot.x + height / 2 + (int32_t)(on * (float)height), rect_centre(slot).y};
    draw_knob(view, knob, height * 4 / 5);
    return slot.x;
}

static int32_t draw_slider(const View *view, const Control *control, Rect rest) {
    const Rect track = control_track(control);
    const float share = clamp_unit((float)(control->value - control->min) /
                                   (float)max_i32(1, control->max - control->min));
    draw_meter(view, rect_around(rect_centre(track), track.w, px(view, 10)), share, GOLD);
    const int32_t knob = min_i32(rest.h / 2, px(view, 20));
    draw_knob(view, (Point){track.x + (int32_t)(share * (float)track.w), rect_centre(track).y},
              knob);
    rect_cut_left(&rest, track.x + track.w - rest.x, knob * 2 / 3);
    canvas_text(view->canvas, rest, text_style(view, TEXT_SMALL, GOLD, ALIGN_RIGHT), control->text);
    return track.x - knob / 2;
}

static int32_t draw_choice(const View *view, const Control *control) {
    Rect track = control_track(control);
    const int32_t left = track.x;
    const int32_t size = px(view, 16);
    for (int32_t side = 0; side < 2; side++) {
        const Rect box = side ? rect_cut_right(&track, size, 0) : rect_cut_left(&track, size, 0);
        canvas_art(view->canvas, "icons/play", size, size,
                   (Pose){.at = rect_middle(box), .mirror = side == 0, .tint = MIST});
    }
    canvas_text(view->canvas, track, text_style(view, TEXT_SMALL, GOLD, ALIGN_CENTRE),
                control->text_as_is ? control->text : _(control->text));
    return left;
}

static int32_t draw_key(const View *view, const Control *control, Rect rest) {
    const Rect box = rect_cut_right(&rest, control->label ? rest.w / 2 : rest.w, 0);
    const Align align = control->label ? ALIGN_RIGHT : ALIGN_CENTRE;
    canvas_text(view->canvas, box, text_style(view, TEXT_SMALL, GOLD, align),
                names_key((Key)control->value));
    return box.x;
}

// The label on the left, and what it is set to on the right.
static void draw_row_content(const View *view, const Control *control,
                             const ControlAnimation *animation) {
    const int32_t margin = control->rect.h / 3;
    Rect rest = rect_inset_sides(control->rect, margin);
    const int32_t right = control->kind == CONTROL_SWITCH
                              ? draw_switch(view, rest, animation->on.value)
                          : control->kind == CONTROL_SLIDER ? draw_slider(view, control, rest)
                          : control->kind == CONTROL_CHOICE ? draw_choice(view, control)
                                                            : draw_key(view, control, rest);
    rest.w = right - rest.x - margin / 2;
    if (control->label) {
        TextStyle style = text_style(view, TEXT_BODY, CREAM, ALIGN_LEFT);
        style.size = min_i32(style.size, control->rect.h * 55 / 100);
        canvas_text(view->canvas, rest, style, shown_label(control));
    }
}

static void draw_badge(const View *view, const Control *control) {
    const TextStyle style = display_style(view, 15, NIGHT, ALIGN_CENTRE);
    const int32_t width =
        canvas_text_width(view->canvas, style, _(control->badge)) + px(view, SPACE_MEDIUM);
    const Rect button = control->rect;
    const Rect box = {button.x + button.w - width + px(view, SPACE_TINY), button.y - px(view, 9),
                      width, px(view, 20)};
    canvas_panel(view->canvas, box, (Panel){.top = GOOD, .radius = box.h / 2});
    canvas_text(view->canvas, box, style, _(control->badge));
}

void draw_control(const View *view, const Control *control) {
    const ControlAnimation *animation =
        &view->control_animations.items[control - view->input->controls.items];
    Group group = control_group(view, control, animation);
    if (control->disabled) {
        canvas_panel(view->canvas, control->rect, panel_sunk(view)); // or scenery shows through it
        group.fade = 0.55f;
    }
    canvas_push(view->canvas, group);
    draw_face(view, control, animation->lit.value);
    if (control->kind == CONTROL_BUTTON && !control->text[0]) {
        draw_button_content(view, control);
    } else {
        draw_row_content(view, control, animation);
    }
    if (control->badge) {
        draw_badge(view, control);
    }
    canvas_pop(view->canvas);
}

void draw_controls(const View *view) {
    const Controls *controls = &view->input->controls;
    for (int32_t i = 0; i < controls->count; i++) {
        if (controls->items[i].kind != CONTROL_AREA) {
            draw_control(view, &controls->items[i]);
        }
    }
}
