// What a frame of Duel and of the yard costs at 1280x720 without a GPU, while the bot plays. Fails
// if more than one frame in twenty takes over 6 ms.
#include "formats/tables.h"
#include "sim/bot/bot.h"
#include "view/view.h"

#include <stdlib.h>
#include <time.h>

enum { FRAMES = 500, TICKS_IN_A_FRAME = 2, BUDGET_US = 6000 };

typedef struct Fight {
    const char *name;
    Screen mode;
    int32_t rung;
} Fight;

static int by_size(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void play_tick(Bot *bot, Sim *sim, Input *input, View *view) {
    input->commands.count = 0;
    bot_play(bot, sim, &input->commands);
    for (int32_t i = 0; i < input->commands.count; i++) {
        sim_apply(sim, &input->commands.items[i]);
        view_observe(view);
    }
    sim_step(sim);
    input_follow(input);
    view_observe(view);
    view_advance(view, TICK_US);
}

static bool measure(Canvas *canvas, const Tables *tables, Fight fight) {
    SimDef def;
    sim_def_reset(&def);
    def.mode = fight.mode;
    def.tables = tables;
    def.progress.rung = fight.rung;
    Sim *sim = sim_create(&def);
    Bot bot = bot_create(1, fight.mode);
    Input input;
    input_start(&input, sim);
    View *view = view_create(canvas, &input, (Surroundings){GEMREEL_ASSETS, .still = true});
    view_observe(view);
    double us[FRAMES];
    for (int32_t frame = 0; frame < FRAMES; frame++) {
        const clock_t start = clock();
        for (int32_t tick = 0; tick < TICKS_IN_A_FRAME; tick++) {
            play_tick(&bot, sim, &input, view);
        }
        input_list_controls(&input);
        view_draw(view, canvas_begin(canvas), 0);
        canvas_end(canvas);
        us[frame] = (double)(clock() - start) * 1e6 / CLOCKS_PER_SEC;
    }
    view_destroy(view);
    sim_destroy(sim);
    const double first = us[0];
    qsort(us + 1, FRAMES - 1, sizeof us[0], by_size);
    printf("%-18s %7.2f %7.2f %7.2f %7.2f\n", fight.name, first / MILLI, us[FRAMES / 2] / MILLI,
           us[FRAMES * 95 / 100] / MILLI, us[FRAMES - 1] / MILLI);
    return us[FRAMES * 95 / 100] <= BUDGET_US;
}

int main(void) {
    static const Fight fights[] = {{"goblin", SCREEN_DUEL, 0},
                                   {"golem", SCREEN_DUEL, 2},
                                   {"dragon knight", SCREEN_DUEL, 4},
                                   {"yard", SCREEN_YARD, 0}};
    Faults faults = {0};
    Tables *tables = tables_load(&(TableSources){.assets = GEMREEL_ASSETS}, &faults);
    Canvas *canvas =
        canvas_open(&(CanvasDef){GEMREEL_ASSETS, 1280, 720, .offscreen = true}, &faults);
    if (!tables || !canvas) {
        faults_report(&faults);
        return 2;
    }
    bool met = true;
    printf("%-18s %7s %7s %7s %7s\n", "ms of CPU a frame", "first", "median", "95%", "worst");
    for (int32_t i = 0; i < COUNT_OF(fights); i++) {
        met &= measure(canvas, tables, fights[i]);
    }
    canvas_close(canvas);
    tables_free(tables);
    return met ? 0 : 1;
}
