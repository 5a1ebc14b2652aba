// Drawing the page's controls: hover lifts, a press squashes, and each answers with a sound.
#ifndef VIEW_CONTROL_LOOKS_H
#define VIEW_CONTROL_LOOKS_H

#include "gfx/canvas.h"
#include "input/controls.h"
#include "view/eased.h"
#include "view/scene.h"

typedef struct ControlLook {
    Eased lit;     // 0 to 1, hovered or focused
    Eased pressed; // 0 to 1
    Eased on;      // 0 to 1, a switch's knob
    int32_t id;
} ControlLook;

typedef struct ControlLooks {
    ControlLook items[CONTROL_CAPACITY];
    int32_t lit;
    int32_t uses;
} ControlLooks;

// All of them but those of kind CONTROL_AREA.
void draw_controls(View *view);
void draw_control(View *view, const Control *control);

// For view.c.
void controls_observe(View *view);
void controls_forget(View *view);

#endif
