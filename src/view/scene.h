// A scene draws one Page. The scene of the sim's mode lives from when that mode is opened until the
// next is; another, such as pause or the tuner, may be on top of it.
#ifndef VIEW_SCENE_H
#define VIEW_SCENE_H

#include "input/page.h"

typedef struct View View;

// Short enough for a saved settings file to be seen, settle and show within 250 ms.
enum { LONGEST_REST_US = 160000 };

// Any of these but `draw` may be NULL. A scene's state starts zeroed.
typedef struct Scene {
    void (*enter)(View *view);
    // Also before the view is destroyed.
    void (*leave)(View *view);
    // After each command, step and input event: reads the sim's events, and starts what they set
    // off. It is never needed for the picture to be right, since a seek skips it.
    void (*observe)(View *view);
    // The view draws the page's controls after this, and then the effects.
    void (*draw)(View *view);
    // Whether it changes from frame to frame other than by the view's tweens. If nothing does, the
    // loop sleeps, for up to LONGEST_REST_US.
    bool (*is_moving)(const View *view);
    bool see_through;    // the mode's scene is drawn beneath it
    bool draws_controls; // it calls draw_controls itself, inside a group of its own
} Scene;

const Scene *scene_of(Page page);

#endif
