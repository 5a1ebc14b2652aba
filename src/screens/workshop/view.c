#include "screens/workshop/input.h"
#include "view/language.h"
#include "view/widgets.h"

static void enter(View *view) {
    dialog_open_menu(view, workshop_layout(&view->layout).row_count);
}

static void draw(const View *view) {
    const DialogLayout dialog = workshop_layout(&view->layout);
    dialog_draw(view, &dialog, _("Workshop"), NULL);
}

const ScreenView workshop_screen_view = {
    .enter = enter,
    .leave = dialog_close,
    .draw = draw,
    .draws_controls = true,
};
