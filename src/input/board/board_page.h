// Blitz and Zen: the board and a few buttons.
#ifndef INPUT_BOARD_BOARD_PAGE_H
#define INPUT_BOARD_BOARD_PAGE_H

#include "input/board/board_input.h"

extern const PageRules board_page;

#endif
