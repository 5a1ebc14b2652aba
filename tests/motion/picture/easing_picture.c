/* Prints the manual's picture as SVG. Each line is traced by a tween that moves a pen up a card. */
#include <gemreel/motion.h>

#include <stdio.h>
#include <stdlib.h>

enum { COLUMNS = 6, CARD_WIDTH = 150, CARD_HEIGHT = 160, MARGIN = 10 };
enum { LEFT = 25, WIDTH = 100, TOP = 36, BOTTOM = 102 };

static void draw_card(gr_motion *motion, int position, const char *name, gr_tween_def def) {
    printf("<g transform=\"translate(%d %d)\">\n", MARGIN + position % COLUMNS * CARD_WIDTH,
           MARGIN + position / COLUMNS * CARD_HEIGHT);
    printf("<rect x=\"3\" y=\"3\" width=\"%d\" height=\"%d\" rx=\"10\" fill=\"#221a4a\"/>\n",
           CARD_WIDTH - 6, CARD_HEIGHT - 6);
    printf("<path d=\"M%d %dh%dM%d %dh%d\" stroke=\"#463b86\"/>\n", LEFT, TOP, WIDTH, LEFT, BOTTOM,
           WIDTH);
    printf("<text x=\"%d\" y=\"%d\" fill=\"#fff4dc\">%s</text>\n", CARD_WIDTH / 2, CARD_HEIGHT - 15,
           name);

    float pen = 0;
    def.target = &pen;
    def.from = BOTTOM;
    def.to = TOP;
    def.duration_us = 1000000;
    const gr_tween tween = gr_tween_start(motion, &def);
    const int64_t step_us = gr_tween_remaining_us(motion, tween) / WIDTH + 1;
    printf("<polyline fill=\"none\" stroke=\"#f2c15a\" stroke-width=\"2\" points=\"");
    for (int x = 0; x <= WIDTH; x++) {
        printf("%d,%.1f ", LEFT + x, (double)pen);
        gr_motion_step(motion, step_us);
    }
    printf("\"/>\n</g>\n");
}

static void draw_other_shapes(gr_motion *motion, int position) {
    static const gr_keyframe KEYS[] = {{0, 0, GR_EASE_LINEAR},
                                       {300000, 0.6f, GR_EASE_OUT_QUAD},
                                       {600000, 0.4f, GR_EASE_IN_OUT_SINE},
                                       {1000000, 1, GR_EASE_OUT_BOUNCE}};
    gr_tween_def def = gr_tween_default();
    def.shape = GR_SHAPE_BEZIER;
    draw_card(motion, position++, "B&#233;zier", def);
    def.bezier = (gr_bezier){0.1f, 1, 0.9f, 0};
    draw_card(motion, position++, "another B&#233;zier", def);
    def.shape = GR_SHAPE_SPRING;
    draw_card(motion, position++, "spring", def);
    def.spring.damping = 0.3f;
    draw_card(motion, position++, "looser spring", def);
    def.shape = GR_SHAPE_CURVE;
    def.curve = (gr_curve){KEYS, sizeof KEYS / sizeof KEYS[0]};
    draw_card(motion, position, "keyframes", def);
}

int main(void) {
    gr_motion *motion = gr_motion_create(1);
    if (motion == NULL) {
        return EXIT_FAILURE;
    }
    const int width = COLUMNS * CARD_WIDTH + 2 * MARGIN;
    const int height = (GR_EASE_COUNT / COLUMNS + 1) * CARD_HEIGHT + 2 * MARGIN;
    printf("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" font-size=\"14\" "
           "font-family=\"sans-serif\" text-anchor=\"middle\" stroke-linejoin=\"round\">\n"
           "<rect width=\"%d\" height=\"%d\" rx=\"16\" fill=\"#14102b\"/>\n",
           width, height, width, height);
    /* Linear goes last, so that each family of three shares a row. */
    for (int position = 0; position < GR_EASE_COUNT; position++) {
        gr_tween_def def = gr_tween_default();
        def.easing = (gr_easing)((position + 1) % GR_EASE_COUNT);
        draw_card(motion, position, gr_easing_name(def.easing), def);
    }
    draw_other_shapes(motion, GR_EASE_COUNT);
    printf("</svg>\n");
    gr_motion_destroy(motion);
    return EXIT_SUCCESS;
}
