#include "view/menus/pause_scene.h"

#include "input/menus/pause_page.h"
#include "view/menus/sheet_view.h"
#include "view/view.h"

static void enter(View *view) {
    sheet_open_menu(view, pause_sheet(&view->layout).row_count);
}

static void draw(View *view) {
    const Sheet sheet = pause_sheet(&view->layout);
    sheet_draw(view, &sheet, _("Paused"), NULL);
}

const Scene pause_scene = {
    .enter = enter, .leave = sheet_close, .draw = draw, .draws_controls = true};
