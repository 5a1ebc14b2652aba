// The carousel's tuner: a slider for each number, and handles to drag, over the running title.
#ifndef INPUT_TUNER_TUNER_PAGE_H
#define INPUT_TUNER_TUNER_PAGE_H

#include "input/options/setting_control.h"
#include "input/tuner/tuner_layout.h"

enum { TUNER_SAVE = FIRST_OTHER_CONTROL, TUNER_RESET, TUNER_CLOSE };

typedef struct TunerInput {
    Handle dragged;
    Point grip; // from the pointer to the handle, so that taking hold of it does not move it
} TunerInput;

extern const PageRules tuner_page;

#endif
