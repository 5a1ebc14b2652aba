// A sheet that springs open, and then its rows, one after another. It may be closed, hurried or
// opened again at any moment.
#ifndef VIEW_MENUS_POPUP_H
#define VIEW_MENUS_POPUP_H

#include "base/basics.h"

#include <gemreel/motion.h>

enum { POPUP_ROW_CAPACITY = 64 };

typedef struct PopupDef {
    int32_t rows;
    const gr_widget_clip *clip; // the sheet's own entrance, or NULL; must outlast the popup
    int64_t rows_delay_us;
    int64_t interval_us;
    bool calm; // fades without moving
} PopupDef;

// All zeros is a closed one. It must not move while it is open.
typedef struct Popup {
    gr_owner owner;
    gr_widget sheet;
    gr_widget rows[POPUP_ROW_CAPACITY];
    gr_sequence arrivals;
    int32_t rows_arrived;
} Popup;

PopupDef popup_default(int32_t rows);
void popup_open(Popup *popup, gr_motion *motion, const PopupDef *def);
void popup_close(Popup *popup, gr_motion *motion);
// Everything is in its place after the next step.
void popup_hurry(Popup *popup, gr_motion *motion);

#endif
