#include "view/menus/sheet_view.h"

#include "view/view.h"

void sheet_open(View *view, PopupDef def) {
    def.calm = view_setting(view, SETTING_REDUCED_MOTION);
    popup_open(&view->popup, view->motion, &def);
    audio_play(view->audio, SOUND_POPUP);
}

void sheet_open_menu(View *view, int32_t rows) {
    sheet_open(view, (PopupDef){.rows = rows, .interval_us = 20000});
}

void sheet_close(View *view) {
    popup_close(&view->popup, view->motion);
}

// False, with nothing pushed, while it cannot be seen.
static bool push_widget(View *view, gr_widget widget, Rect box) {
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

static void draw_controls_in(View *view, Rect row) {
    const Controls *controls = &view->input->controls;
    for (int32_t i = 0; i < controls->count; i++) {
        const Control *control = &controls->items[i];
        if (control->kind != CONTROL_AREA && rect_holds(row, rect_centre(control->rect))) {
            draw_control(view, control);
        }
    }
}

void sheet_draw(View *view, const Sheet *sheet, const char *heading, SheetRowDrawer *draw_row) {
    if (!push_widget(view, view->popup.sheet, sheet->whole)) {
        return;
    }
    canvas_panel(view->canvas, sheet->whole, panel_sheet(view));
    const Point top = {rect_centre(sheet->whole).x, sheet->whole.y - px(view, 4)};
    canvas_art(view->canvas, "ornaments/crest", px(view, 216), px(view, 72),
               (Pose){.at = vec_from_point(top)});
    draw_heading(view, sheet->heading, heading);
    draw_controls_in(view, sheet->heading);
    for (int32_t row = 0; row < sheet->row_count; row++) {
        if (push_widget(view, view->popup.rows[row], sheet->rows[row])) {
            if (draw_row) {
                draw_row(view, row, sheet->rows[row]);
            }
            draw_controls_in(view, sheet->rows[row]);
            canvas_pop(view->canvas);
        }
    }
    canvas_pop(view->canvas);
}

Rect sheet_draw_tile(View *view, Rect box, bool marked) {
    const Control *lit = controls_find(&view->input->controls, controls_lit(view->input));
    const bool pointed_at = lit && rect_holds(box, rect_centre(lit->rect));
    Panel tile = pointed_at ? panel_raised(view) : panel_sunk(view);
    tile.edge = pointed_at ? GOLD : marked ? GOOD : tile.edge;
    tile.edge_width = px(view, pointed_at || marked ? 2 : 1);
    canvas_panel(view->canvas, box, tile);
    return rect_inset_sides(box, px(view, SPACE_MEDIUM));
}
