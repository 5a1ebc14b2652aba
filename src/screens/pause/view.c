// The pause menu, which hides the board.
#include "view/view.h"
#include "screens/pause/input.h"
#include "view/language.h"

static void enter(View *view) {
    dialog_open_menu(view, pause_layout(view->input).row_count);
}

static void draw(const View *view) {
    const DialogLayout dialog = pause_layout(view->input);
    dialog_draw(view, &dialog, _("Paused"), NULL);
}

const ScreenView pause_screen_view = {
    .enter = enter,
    .leave = dialog_close,
    .draw = draw,
    .draws_controls = true,
};
