// One screen gives way to the next: a picture of the old one slides out as the new one slides in.
#include "view/view.h"

#include "base/hash.h"

enum { TRANSITION_US = 240000, SLIDE = 56 };

static const float FAINT = 0.6f; // for the first three frames

void transition_start(View *view) {
    Transition *transition = &view->transition;
    if (view->context.still || !transition->has_frame) {
        return;
    }
    transition->has_frame = false;
    image_free(&transition->leaving.image);
    transition->leaving = canvas_take_layer(view->canvas);
    transition->key = digest_add(transition->key, 1);
    eased_fade(view->motion, &transition->left, 1, 0, TRANSITION_US, GR_EASE_OUT_QUAD);
}

void transition_update(View *view) {
    view->transition.has_frame = true;
    if (view->transition.left.value <= 0) {
        image_free(&view->transition.leaving.image);
    }
}

static float slide(const View *view) {
    return view_setting(view, SETTING_REDUCED_MOTION) ? 0 : (float)px(view, SLIDE);
}

void transition_push(const View *view) {
    const Transition *transition = &view->transition;
    const float left = transition->left.value;
    if (transition->leaving.image.pixels) {
        canvas_image(
            view->canvas, &transition->leaving, transition->key,
            (Pose){{0, (left - 1) * slide(view)}, {-0.5f, -0.5f}, .fade = 1.6f * (1 - left)});
    }
    canvas_begin_layer(view->canvas);
    canvas_push(view->canvas,
                (Group){.offset = {0, left * slide(view)}, .fade = left, .can_wait = left > FAINT});
}

void transition_pop(const View *view) {
    canvas_pop(view->canvas);
    canvas_end_layer(view->canvas);
}

void transition_close(View *view) {
    image_free(&view->transition.leaving.image);
    canvas_forget_layer(view->canvas);
}
