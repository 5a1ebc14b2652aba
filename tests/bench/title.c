// What a frame of the title costs at 1280x720 without a GPU, beside SDL_RenderCopyEx. Fails if it
// is more than a fifth of that.
#include "canvas_peer.h"
#include "screens/screens.h"
#include "view/view.h"

#include <stdio.h>

typedef struct TitleFilm {
    Film film;
    Sim *sim;
    Input input;
    View *view;
} TitleFilm;

typedef struct Case {
    const char *name;
    int32_t opacity;
    int32_t distance;
    int32_t height;
} Case;

static void draw(Film *film, int32_t frame) {
    (void)frame;
    TitleFilm *title = (TitleFilm *)film;
    sim_step(title->sim);
    input_list_controls(&title->input);
    view_update(title->view, title->input.layout.window, 0);
    view_draw(title->view);
}

static bool start(TitleFilm *title, Canvas *canvas, const Case *wanted) {
    SimDef def;
    sim_def_reset(&def);
    def.settings.values[SETTING_OPACITY] = wanted->opacity;
    def.settings.values[SETTING_CARD_DISTANCE] = wanted->distance;
    def.settings.values[SETTING_CARD_HEIGHT] = wanted->height;
    *title = (TitleFilm){{canvas, wanted->distance < MILLI ? 2 : 20, .draw = draw},
                         .sim = sim_create(&def)};
    if (title->sim) {
        input_start(&title->input, title->sim, screen_table);
        title->view = view_create(canvas, &title->input, screen_view_table,
                                  (ViewContext){{GEMREEL_ASSETS, NULL}, .still = true});
    }
    if (title->view) {
        view_observe(title->view);
    }
    return title->view != NULL;
}

int main(void) {
    const int32_t distance = setting_spec(SETTING_CARD_DISTANCE)->initial;
    const int32_t height = setting_spec(SETTING_CARD_HEIGHT)->initial;
    const Case cases[] = {
        {"defaults", MILLI, distance, height},     {"opacity 0.6", 600, distance, height},
        {"distance 0.1", MILLI, 100, height},      {"and height 10", MILLI, 100, 10 * MILLI},
        {"and opacity 0.6", 600, 100, 10 * MILLI},
    };
    Errors errors = {0};
    Canvas *canvas = canvas_open(
        &(CanvasDef){{GEMREEL_ASSETS, NULL}, STANDARD_WIDTH, STANDARD_HEIGHT, .offscreen = true},
        &errors);
    bool met = canvas != NULL;
    printf("%-18s %10s %14s %18s %8s %8s\n", "ms of CPU a frame", "canvas", "by the clock",
           "SDL_RenderCopyEx", "share", "pixman");
    for (int32_t i = 0; canvas && i < COUNT_OF(cases); i++) {
        TitleFilm title;
        if (!start(&title, canvas, &cases[i])) {
            return 2;
        }
        const double ours = time_canvas(&title.film);
        printf("%-18s %10.2f %14.2f", cases[i].name, ours, title.film.wall_ms);
        // SDL would take seconds over each of the crowded frames.
        if (cases[i].distance == distance) {
            const double theirs = time_peer(&title.film, PEER_SDL);
            printf(" %18.2f %8.3f %8.2f", theirs, ours / theirs,
                   time_peer(&title.film, PEER_PIXMAN));
            met &= ours <= theirs / 5;
        }
        printf("\n");
        view_destroy(title.view);
        sim_destroy(title.sim);
    }
    errors_report(&errors);
    canvas_close(canvas);
    return met ? 0 : 1;
}
