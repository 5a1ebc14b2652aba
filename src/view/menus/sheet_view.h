// Drawing a Sheet as the view's one popup.
#ifndef VIEW_MENUS_SHEET_VIEW_H
#define VIEW_MENUS_SHEET_VIEW_H

#include "input/controls.h"
#include "input/menus/sheet.h"
#include "view/menus/popup.h"
#include "view/scene.h"

// Draws what is in one row, apart from its plain controls.
typedef void SheetRowDrawer(View *view, int32_t row, Rect box);

void sheet_open(View *view, PopupDef def);
// A menu's rows follow each other closely, so that nobody waits for them.
void sheet_open_menu(View *view, int32_t rows);
void sheet_close(View *view);
// `draw_row` may be NULL.
void sheet_draw(View *view, const Sheet *sheet, const char *heading, SheetRowDrawer *draw_row);

// The tile of a row that is a CONTROL_AREA, lit when it is pointed at. Gives the room inside it.
Rect sheet_draw_tile(View *view, Rect box, bool marked);

#endif
