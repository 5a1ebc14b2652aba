/* Both C and C++. It calls something from each header, and exits with 0 if all went well. */
#include <gemreel/motion.h>

#include <stdio.h>

int main(void) {
    gr_motion *motion = gr_motion_create(1024);
    float x = 0;
    gr_tween_def def = gr_tween_default();
    def.target = &x;
    def.to = 100.0f;
    def.duration_us = 300000;
    const bool known = gr_easing_from_name("out_back", &def.easing);
    const gr_tween tween = gr_tween_start(motion, &def);

    const gr_widget widget = gr_widget_create(motion, NULL);
    const gr_sequence sequence = gr_sequence_create(motion, NULL);
    gr_widget_list list = gr_widget_list_default();
    list.widgets = &widget;
    list.count = 1;
    gr_widget_list_activate(motion, sequence, &list);

    int frames = 0;
    for (; gr_tween_is_active(motion, tween); frames++) {
        gr_motion_step(motion, 10000);
    }
    const float opacity = gr_widget_pose(motion, widget).opacity;
    gr_motion_destroy(motion);

    printf("x is %g and the opacity %g after %d frames\n", (double)x, (double)opacity, frames);
    return known && frames == 30 && x == 100.0f && opacity == 1.0f && gr_clip_default().rate == 1
               ? 0
               : 1;
}
