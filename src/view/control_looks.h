// Drawing the page's controls: hover lifts, a press squashes, and each answers with a sound.
#ifndef VIEW_CONTROL_LOOKS_H
#define VIEW_CONTROL_LOOKS_H

#include "input/controls.h"
#include "view/canvas/canvas.h"
#include "view/scene.h"

#include <gemreel/motion.h>

typedef struct ControlLook {
    float lit;     // 0 to 1, hovered or focused
    float pressed; // 0 to 1
    float on;      // 0 to 1, a switch's knob
    gr_tween lighting, pressing, switching;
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
