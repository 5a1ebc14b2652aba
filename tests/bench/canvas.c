// What a frame of the board costs at 1280x720 without a GPU, beside SDL's software renderer.
#include "canvas_peer.h"
#include "view/widgets.h"

#include <stdio.h>

enum { SIDE = 8, CELL = 80, LEFT = 420, TOP = 40, FRAMES = 24 };

static const Rect WINDOW = {0, 0, 1280, 720};

static Panel sheet(void) {
    return (Panel){RAISED, PANEL, DEEP_GOLD, colour_with_opacity(BLACK, 0.5f), 20, 2, 24};
}

// The first `falling` columns are `drop` pixels above their places.
static void draw_board(Canvas *canvas, int32_t falling, int32_t drop, int32_t score) {
    canvas_gradient(canvas, "backdrop/sky", WINDOW);
    canvas_panel(canvas, rect_inset((Rect){LEFT, TOP, SIDE * CELL, SIDE * CELL}, -12), sheet());
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        const bool falls = i % SIDE < falling && i / SIDE < 5;
        const Point at = {LEFT + i % SIDE * CELL + CELL / 2,
                          TOP + i / SIDE * CELL + CELL / 2 - (falls ? drop : 0)};
        char text[16];
        snprintf(text, sizeof text, "gems/%c", 'a' + i * 3 % 7);
        canvas_art(canvas, text, CELL, CELL, (Pose){.at = vec_from_point(at)});
    }
    char text[16];
    snprintf(text, sizeof text, "%d", score);
    canvas_text(canvas, (Rect){60, 100, 300, 80}, (TextStyle){FACE_DISPLAY, 64, .colour = GOLD},
                text);
}

static void draw_rest(Film *film, int32_t frame) {
    (void)frame;
    draw_board(film->canvas, 0, 0, 1200);
}

static void draw_repaint(Film *film, int32_t frame) {
    canvas_fill(film->canvas, WINDOW, frame % 2 ? NIGHT : PLUM);
    draw_rest(film, frame);
}

static void draw_cascade(Film *film, int32_t frame) {
    draw_board(film->canvas, 3, 3 * (FRAMES - frame), 1200 + 37 * frame);
    for (int32_t i = 0; i < 24; i++) {
        const Point at = {LEFT + 120 + (i % 6 - 3) * frame, 400 + (i - 12) * frame / 3};
        canvas_art(film->canvas, "fx/shard", 20, 20,
                   (Pose){vec_from_point(at), .degrees = (float)(i * 40 + frame * 9),
                          .fade = (float)frame / FRAMES});
    }
}

static void draw_popup(Film *film, int32_t frame) {
    const float rest = 1 - (float)frame / FRAMES;
    draw_rest(film, frame);
    canvas_fill(film->canvas, WINDOW, colour_with_opacity(NIGHT, 0.6f * (1 - rest)));
    canvas_push(film->canvas, (Group){{640, 360}, .grow = {-rest / 5, -rest / 5}, .fade = rest});
    canvas_panel(film->canvas, (Rect){360, 60, 560, 600}, sheet());
    for (int32_t row = 0; row < 7; row++) {
        const Rect box = {390, 100 + 76 * row, 500, 60};
        canvas_panel(film->canvas, box, (Panel){PLUM, .radius = 12});
        canvas_text(film->canvas, box, (TextStyle){FACE_TEXT, 25, .colour = CREAM},
                    "Longest cascade");
    }
    canvas_pop(film->canvas);
}

static void report(const char *name, Film film) {
    const double ours = time_canvas(&film);
    printf("%-18s %10.3f %14.3f", name, ours, time_peer(&film, PEER_SDL));
    printf(" %10.3f\n", time_peer(&film, PEER_PIXMAN));
}

int main(void) {
    Errors errors = {0};
    Canvas *canvas = canvas_open(
        &(CanvasDef){{GEMREEL_ASSETS, NULL}, WINDOW.w, WINDOW.h, .offscreen = true}, &errors);
    if (!canvas) {
        errors_report(&errors);
        return 2;
    }
    printf("%-18s %10s %14s %10s\n", "ms of CPU a frame", "canvas", "SDL software", "pixman");
    printf("%-18s %10.3f\n", "nothing changed",
           time_canvas(&(Film){canvas, 1000, .draw = draw_rest}));
    report("whole window", (Film){canvas, FRAMES, .draw = draw_repaint});
    report("cascade", (Film){canvas, FRAMES, .draw = draw_cascade});
    report("popup springing", (Film){canvas, FRAMES, .draw = draw_popup});
    canvas_close(canvas);
    return 0;
}
