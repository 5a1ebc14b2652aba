// A dialog that springs open, and then its rows, one after another. It may be closed, hurried or
// opened again at any moment.
#pragma once

#include "base/basics.h"
#include "ui/layout.h"

#include <gemreel/motion.h>

enum { POPUP_ROW_CAPACITY = 64 };

typedef struct PopupDef {
    int32_t rows;
    const gr_widget_clip *clip; // the dialog's own entrance, or NULL; must outlast the popup
    int64_t rows_delay_us;
    int64_t interval_us;
    bool calm; // fades without moving
} PopupDef;

// All zeros is a closed one. It must not move while it is open.
typedef struct Popup {
    gr_owner owner;
    gr_widget dialog;
    gr_widget rows[POPUP_ROW_CAPACITY];
    gr_sequence arrivals;
    int32_t rows_arrived;
} Popup;

PopupDef popup_default(int32_t rows);
void popup_open(Popup *popup, gr_motion *motion, const PopupDef *def);
void popup_close(Popup *popup, gr_motion *motion);
// Everything is in its place after the next step.
void popup_hurry(Popup *popup, gr_motion *motion);

typedef struct View View;

// Drawing a DialogLayout as the view's one popup.

// Draws what is in one row, apart from its plain controls.
typedef void DialogRowDrawer(const View *view, int32_t row, Rect box);

void dialog_open(View *view, PopupDef def);
// A menu's rows follow each other closely, so that nobody waits for them.
void dialog_open_menu(View *view, int32_t rows);
void dialog_close(View *view);
// `draw_row` may be NULL.
void dialog_draw(const View *view, const DialogLayout *dialog, const char *heading,
                 DialogRowDrawer *draw_row);

// The tile of a row that is a CONTROL_AREA, lit when it is pointed at. Gives the room inside it.
Rect dialog_draw_tile(const View *view, Rect box, bool marked);
