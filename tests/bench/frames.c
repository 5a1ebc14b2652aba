// Times whole frames of the real game, with a clock that moves a sixtieth of a second at each.
//
//   bench-frames screens [WxH [offscreen|software|gpu [NAME]]]   every screen, or those so named
//   bench-frames seek   seeking in an hour's recording
//   bench-frames hour   memory over an hour of the bot in every mode
#include "allocations.h"
#include "app/game/game.h"
#include "base/text.h"
#include "large_tables.h"
#include "measure.h"
#include "view/widgets.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { FRAME_US = 16667, FRAMES_A_MINUTE = 3600, FRAMES_MAX = FRAMES_A_MINUTE };

typedef struct Bench {
    const char *window;
    const char *renderer; // NULL for no window
    const char *only;     // a part of the names of the screens to time
    char words[256];
    Options options;
    Canvas *canvas;
    Game game;
    int64_t now_us;
} Bench;

typedef struct Case {
    const char *name;
    const char *arguments;
    int32_t frames;
    bool from_result; // plays to the result first, untimed
    const char *keys; // pressed in turn, four a second, while it is timed
    ScreenId overlay; // these two are opened in the first frame that is timed
    const char *mode;
} Case;

static const Case cases[] = {
    {"title", "", 600, false, .keys = ""},
    {"title, 1,000 cards", "--config cards.ini", 600, false, .keys = ""},
    {"tuner", "", 600, false,
     .keys = "F1 Right Right Down Right Left Down Right Down Down Down Right Down Right"},
    {"blitz", "--bot --mode blitz", 3600, false, .keys = ""},
    {"blitz, 12x12 in 4 colours", "--bot --mode blitz --config busiest.ini", 3600, false, "",
     .overlay = SCREEN_NONE},
    {"two prisms", "--replay prisms.replay", 110, false, .keys = ""},
    {"a prism and 31 bombs", "--replay bombs.replay", 70, false, .keys = ""},
    {"map", "--mode journey", 300, false, "Right Right Right Right Left Left Down Up Return",
     .overlay = SCREEN_NONE},
    {"opening 1,000 levels", "--mod many-levels", 300, false, "Right Right Right Left",
     .mode = "journey"},
    {"opening 1,000 puzzles", "--mod many-levels", 300, false, "Down Down Down Down Down Down",
     .mode = "puzzles"},
    {"a level", "--bot --level " GEMREEL_ASSETS "/levels/journey/3-03-pine.level", 1800, false, "",
     .overlay = SCREEN_NONE},
    {"puzzles", "--mode puzzles", 300, false, .keys = "Right Right Down Down Left Up"},
    {"zen", "--bot --mode zen", 1800, false, .keys = ""},
    {"duel", "--bot --mode duel", 1800, false, .keys = ""},
    {"duel, tables x10", "--bot --mode duel --tables large-tables", 1800, false, .keys = ""},
    {"yard", "--bot --mode yard", 900, false, .keys = ""},
    {"runes", "--bot --mode runes", 900, false, .keys = ""},
    {"runes, tables x10", "--bot --mode runes --tables large-tables", 900, false, .keys = ""},
    {"result", "--bot --mode blitz", 170, true, .keys = ""},
    {"review and top ten", "--bot --mode blitz", 170, true,
     .keys = "Up Return Right Escape Down Right Return"},
    {"calendar", "", 300, false, "Up Left Right", .overlay = SCREEN_DAILY},
    {"records", "", 300, false, "Right Right Right Right", .overlay = SCREEN_RECORDS},
    {"how to play", "", 900, false, "Right Return Down Down Down Return", .overlay = SCREEN_HELP},
    {"pause and options", "--mode zen", 300, false,
     .keys = "Escape Down Down Return Right Right Right Down Down"},
};

static void frame(Bench *bench) {
    bench->now_us += FRAME_US;
    game_frame(&bench->game, bench->now_us);
}

static void start(Bench *bench, const char *arguments) {
    snprintf(bench->words, sizeof bench->words,
             "gemreel --user-dir user --window %s --renderer %s %s", bench->window,
             bench->renderer ? bench->renderer : "software", arguments);
    char *argv[24] = {0};
    int argc = 0;
    for (char *rest = bench->words; *rest;) {
        argv[argc++] = text_next_word(&rest);
    }
    Options *options = &bench->options;
    Errors errors = {0};
    const bool read = options_read(options, "bench-frames", UINT32_MAX, argc, argv, &errors);
    options->assets = path_join("", GEMREEL_ASSETS);
    options->given[OPTION_SEED] = "";
    options->seed = 11;
    const CanvasDef def = {options_assets(options), options->width, options->height,
                           (RendererChoice)options->renderer, .offscreen = !bench->renderer};
    SDL_InitSubSystem(SDL_INIT_EVENTS);
    bench->canvas = read ? canvas_open(&def, &errors) : NULL;
    if (!bench->canvas || !game_open(&bench->game, options, bench->canvas)) {
        errors_report(&errors);
        exit(EXIT_FAILURE);
    }
    frame(bench);
}

static void stop(Bench *bench) {
    game_close(&bench->game);
    canvas_close(bench->canvas);
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT); // or its loss of focus would pause the next
}

static void tap(const char *name) {
    const SDL_Keysym key = {.scancode = SDL_GetScancodeFromName(name)};
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .keysym = key}});
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYUP, .keysym = key}});
}

static void time_case(Bench *bench, const Case *screen) {
    static double times[FRAMES_MAX];
    if (!strstr(screen->name, bench->only)) {
        return;
    }
    start(bench, screen->arguments);
    while (screen->from_result && !game_presenter(&bench->game)->run->sim->finished) {
        play_advance(bench->game.own, TICK_US);
    }
    // No player presses anything in the frame after the launch.
    const bool presses = screen->keys[0] || screen->mode;
    for (int32_t i = 0; presses && i < 30; i++) {
        frame(bench);
        SDL_Delay(4);
    }
    if (screen->overlay != SCREEN_NONE) {
        input_open_overlay(&game_presenter(&bench->game)->run->input, screen->overlay);
    }
    int32_t mode = 0;
    if (screen->mode && text_to_word(screen->mode, &mode_words, &mode)) {
        const Command open = command_open(mode);
        runner_apply(game_presenter(&bench->game)->run, &open);
    }
    char keys[128];
    snprintf(keys, sizeof keys, "%s", screen->keys);
    char *next_key = keys;
    int32_t allocating = 0;
    double total = 0;
    const clock_t cpu_before = clock();
    for (int32_t i = 0; i < screen->frames; i++) {
        if (*next_key && i % 15 == 0) {
            tap(text_next_word(&next_key));
        }
        const int64_t allocations = allocations_so_far();
        const double before = wall_ms();
        frame(bench);
        total += times[i] = wall_ms() - before;
        allocating += allocations_so_far() > allocations;
        // Pictures are decoded on another thread, which needs real time.
        const View *view = game_presenter(&bench->game)->view;
        SDL_Delay(view->sim->mode == MODE_TITLE || view->loading ? 4 : 0);
    }
    const double cpu_ms = 1000.0 * (double)(clock() - cpu_before) / CLOCKS_PER_SEC;
    stop(bench);
    fprintf(stderr, "%-28s %8.2f %8.2f %8.2f %10.1f%% %12.2f\n", screen->name,
            total / screen->frames, percentile(times, screen->frames, 0.99),
            percentile(times, screen->frames, 1), 100.0 * allocating / screen->frames,
            cpu_ms / screen->frames);
}

static void write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    fputs(text, file);
    fclose(file);
}

// A prism and its partner, on a board that is half of one colour.
static void write_blast(const char *path, const char *partner) {
    write_file(path, label_of("gemreel-replay 1\nmode zen\nboard abacadae/cadaeaba/adaeabac/"
                              "eab%s?dca/abacadae/cadaeaba/adaeabac/eabacada\n"
                              "@10 swap 3,3 3,4\n@300 end\n",
                              partner)
                         .text);
}

static void time_screens(Bench *bench) {
    write_blast("prisms.replay", "?");
    write_blast("bombs.replay", "a*");
    write_file("busiest.ini", "[board]\nrows = 12\ncolumns = 12\ncolours = 4\n");
    write_file("cards.ini", "[carousel]\ngame_cards = cards\nmember_cards = cards\nspeed = 5\n");
    write_large_tables();
    write_many_levels();
    system_make_folder("cards");
    for (int card = 0; card < 1000; card++) {
        if (symlink(GEMREEL_ASSETS "/cards/game/zen.svg", label_of("cards/%d.svg", card).text) !=
            0) {
            abort();
        }
    }
    fprintf(stderr, "%-28s %8s %8s %8s %11s %12s\n", bench->window, "mean ms", "99% ms", "worst ms",
            "allocate", "mean CPU ms");
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        time_case(bench, &cases[i]);
    }
    for (ModeId id = 0; id < MODE_COUNT; id++) {
        const char *mode = mode_words.names[id];
        const Label name = label_of("opening %s", mode);
        const char *from = id == MODE_TITLE ? "--mode zen" : "";
        if (!mode_of(id)->needs_level) {
            time_case(bench, &(Case){name.text, from, 60, .keys = "", .mode = mode});
        }
    }
}

static void time_seeks(Bench *bench) {
    enum { HOUR = 3600 * TICKS_PER_SECOND, SEEKS = 9 };
    static const char *const modes[] = {"blitz", "zen", "duel", "title"};
    for (int32_t i = 0; i < COUNT_OF(modes); i++) {
        start(bench, label_of("--bot --mode %s --record hour.replay", modes[i]).text);
        Runner *run = bench->game.own->presenter.run;
        run->observer = NULL;
        while (run->sim->tick < HOUR) {
            runner_let_bot_play(run, &bench->game.own->bot);
            runner_step(run);
        }
        stop(bench);
        start(bench, label_of("--replay hour.replay --at %d", HOUR).text);
        double times[SEEKS];
        for (int32_t seek = 0; seek < SEEKS; seek++) {
            tap(",");
            const double before = thread_ms();
            frame(bench);
            times[seek] = thread_ms() - before;
        }
        stop(bench);
        fprintf(stderr, "one tick back from the end of an hour of %-6s %6.1f ms\n", modes[i],
                percentile(times, SEEKS, 0.5));
    }
}

static void watch_memory(Bench *bench) {
    start(bench, "--bot");
    for (int minute = 1; minute <= 60; minute++) {
        for (int32_t i = 0; i < FRAMES_A_MINUTE; i++) {
            frame(bench);
        }
        if (minute % 5 == 0) {
            fprintf(stderr, "after %2d minutes: %.1f MiB\n", minute, resident_mib());
        }
    }
    stop(bench);
}

int main(int argc, char **argv) {
    static Bench bench;
    const char *what = argc > 1 ? argv[1] : "screens";
    bench.window = argc > 2 ? argv[2] : "1280x720";
    bench.renderer = argc > 3 && strcmp(argv[3], "offscreen") != 0 ? argv[3] : NULL;
    bench.only = argc > 4 ? argv[4] : "";
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 0);
    if (!freopen("/dev/null", "w", stdout)) { // each run prints where its settings are
        return EXIT_FAILURE;
    }
    system_prepare_for_window();
    enter_scratch_folder();
    (strcmp(what, "seek") == 0   ? time_seeks
     : strcmp(what, "hour") == 0 ? watch_memory
                                 : time_screens)(&bench);
    remove_scratch_folder();
    SDL_Quit();
    return EXIT_SUCCESS;
}
