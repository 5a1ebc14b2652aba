// The popup that menus stand on: a heading, and rows beneath it.
#ifndef INPUT_MENUS_SHEET_H
#define INPUT_MENUS_SHEET_H

#include "input/layout.h"

enum { SHEET_ROW_CAPACITY = 16 };

typedef struct Sheet {
    Rect whole;
    Rect heading;
    Rect rows[SHEET_ROW_CAPACITY];
    int32_t row_count;
} Sheet;

// In the middle of the window, as high as its rows need. The sizes are before scaling.
Sheet sheet_layout(const Layout *layout, int32_t width, const int32_t *row_heights,
                   int32_t row_count);
// The bottom of a row, for buttons that stand a little apart from the rows above.
Rect sheet_button_row(const Layout *layout, Rect row);

#endif
