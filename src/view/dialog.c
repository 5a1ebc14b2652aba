#include "view/dialog.h"

#include "view/widgets.h"

#include <assert.h>

PopupDef popup_default(int32_t rows) {
    return (PopupDef){
        .rows = rows,
        .rows_delay_us = 300000,
        .interval_us = gr_widget_list_default().interval_us,
    };
}

static void count_arrival(gr_motion *motion, gr_widget widget, size_t index, size_t total,
                          void *context) {
    (void)motion;
    (void)widget;
    (void)total;
    Popup *popup = context;
    popup->rows_arrived = (int32_t)index + 1;
}

void popup_open(Popup *popup, gr_motion *motion, const PopupDef *def) {
    assert(def->rows <= POPUP_ROW_CAPACITY);
    popup_close(popup, motion);
    popup->owner = gr_owner_create(motion);

    gr_widget_def widget = gr_widget_default();
    widget.owner = popup->owner;
    widget.kind = def->calm ? GR_WIDGET_FADE_IN : widget.kind;
    gr_widget_def dialog = widget;
    dialog.clip = def->calm ? NULL : def->clip;
    popup->dialog = gr_widget_create(motion, &dialog);
    gr_widget_start(motion, popup->dialog);

    widget.activate = count_arrival;
    widget.context = popup;
    for (int32_t i = 0; i < def->rows; i++) {
        popup->rows[i] = gr_widget_create(motion, &widget);
    }
    gr_sequence_def sequence = gr_sequence_default();
    sequence.owner = popup->owner;
    popup->arrivals = gr_sequence_create(motion, &sequence);
    const gr_widget_list list = {popup->rows, (size_t)def->rows, def->rows_delay_us,
                                 def->interval_us};
    gr_widget_list_activate(motion, popup->arrivals, &list);
}

void popup_close(Popup *popup, gr_motion *motion) {
    gr_owner_destroy(motion, popup->owner);
    *popup = (Popup){0};
}

void popup_hurry(Popup *popup, gr_motion *motion) {
    gr_widget_finish(motion, popup->dialog);
    gr_sequence_finish(motion, popup->arrivals);
}

void dialog_open(View *view, PopupDef def) {
    def.calm = view_setting(view, SETTING_REDUCED_MOTION);
    popup_open(&view->popup, view->motion, &def);
    audio_play(view->audio, SOUND_POPUP);
}

void dialog_open_menu(View *view, int32_t rows) {
    dialog_open(view, (PopupDef){.rows = rows, .interval_us = 20000});
}

void dialog_close(View *view) {
    popup_close(&view->popup, view->motion);
}

// False, with nothing pushed, while it cannot be seen.
static bool push_widget(const View *view, gr_widget widget, Rect box) {
    const gr_pose pose = gr_widget_pose(view->motion, widget);
    const float scale = (float)view->layout.scale / MILLI;
    if (pose.visible) {
        canvas_push(view->canvas, (Group){.centre = {(float)box.x + pose.pivot.x * (float)box.w,
                                                     (float)box.y + pose.pivot.y * (float)box.h},
                                          .offset = {pose.offset.x * scale, pose.offset.y * scale},
                                          .grow = {pose.scale - 1, pose.scale - 1},
                                          .fade = 1 - pose.opacity});
    }
    return pose.visible;
}

static void draw_controls_in(const View *view, Rect row) {
    const Controls *controls = &view->input->controls;
    for (int32_t i = 0; i < controls->count; i++) {
        const Control *control = &controls->items[i];
        if (control->kind != CONTROL_AREA && rect_holds(row, rect_centre(control->rect))) {
            draw_control(view, control);
        }
    }
}

void dialog_draw(const View *view, const DialogLayout *dialog, const char *heading,
                 DialogRowDrawer *draw_row) {
    if (!push_widget(view, view->popup.dialog, dialog->whole)) {
        return;
    }
    canvas_panel(view->canvas, dialog->whole, panel_dialog(view));
    const Point top = {rect_centre(dialog->whole).x, dialog->whole.y - px(view, 4)};
    canvas_art(view->canvas, "ornaments/crest", px(view, 216), px(view, 72),
               (Pose){.at = vec_from_point(top)});
    draw_heading(view, dialog->heading, heading);
    draw_controls_in(view, dialog->heading);
    for (int32_t row = 0; row < dialog->row_count; row++) {
        if (push_widget(view, view->popup.rows[row], dialog->rows[row])) {
            if (draw_row) {
                draw_row(view, row, dialog->rows[row]);
            }
            draw_controls_in(view, dialog->rows[row]);
            canvas_pop(view->canvas);
        }
    }
    canvas_pop(view->canvas);
}

Rect dialog_draw_tile(const View *view, Rect box, bool marked) {
    const bool pointed_at = controls_lit_within(view->input, box);
    Panel tile = pointed_at ? panel_raised(view) : panel_sunk(view);
    tile.edge = pointed_at ? GOLD : marked ? GOOD : tile.edge;
    tile.edge_width = px(view, pointed_at || marked ? 2 : 1);
    canvas_panel(view->canvas, box, tile);
    return rect_inset_sides(box, px(view, SPACE_MEDIUM));
}
