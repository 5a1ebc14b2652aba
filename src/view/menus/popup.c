#include "view/menus/popup.h"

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
    gr_widget_def sheet = widget;
    sheet.clip = def->calm ? NULL : def->clip;
    popup->sheet = gr_widget_create(motion, &sheet);
    gr_widget_start(motion, popup->sheet);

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
    gr_widget_finish(motion, popup->sheet);
    gr_sequence_finish(motion, popup->arrivals);
}
