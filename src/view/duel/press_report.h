// What became of the hero's last press: the rows that it chose, and why it waited or was refused.
#ifndef VIEW_DUEL_PRESS_REPORT_H
#define VIEW_DUEL_PRESS_REPORT_H

#include "view/scene.h"

void press_report_draw(View *view, Rect box);

#endif
