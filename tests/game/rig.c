#include "rig.h"

#include "base/text.h"
#include "screens/shared/board_input.h"
#include "support/support.h"

#include <stdlib.h>

typedef struct Sweeper {
    FolderVisitor visitor;
    const char *folder;
    bool deletes;
    int32_t count;
} Sweeper;

static void sweep(FolderVisitor *visitor, const char *name) {
    Sweeper *sweeper = (Sweeper *)visitor;
    const Path path = path_join(sweeper->folder, name);
    if (system_file_info(path.text).kind == FILE_KIND_PLAIN) {
        sweeper->count++;
        assert_true(!sweeper->deletes || remove(path.text) == 0);
    } else if (sweeper->deletes && text_ends_with(name, ".save")) {
        remove(path.text); // a test that failed may have left a folder or a pipe in its way
    }
}

static int32_t visit_files(const char *folder, bool deletes) {
    Sweeper sweeper = {{sweep}, folder, deletes, 0};
    system_list_folder(folder, &sweeper.visitor);
    return sweeper.count;
}

int32_t count_files(const char *folder) {
    return visit_files(folder, false);
}

static time_t clock_shift;

// The linker sends the game's calls of clock_gettime here.
int real_time(clockid_t clock, struct timespec *now) __asm__("__real_clock_gettime");
int shifted_time(clockid_t clock, struct timespec *now) __asm__("__wrap_clock_gettime");

int shifted_time(clockid_t clock, struct timespec *now) {
    const int status = real_time(clock, now);
    now->tv_sec += clock == CLOCK_REALTIME ? clock_shift : 0;
    return status;
}

void rig_set_date(int32_t date) {
    struct tm noon = {.tm_year = date / 10000 - 1900,
                      .tm_mon = date / 100 % 100 - 1,
                      .tm_mday = date % 100,
                      .tm_hour = 12,
                      .tm_isdst = -1};
    clock_shift = mktime(&noon) - time(NULL);
}

int rig_set_up(void **state) {
    (void)state;
    clock_shift = 0;
    visit_files("user", true);
    visit_files("user/recordings", true);
    visit_files("tables", true);
    SDL_setenv("SDL_AUDIODRIVER", "none", 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    return make_folders("user", &(Errors){0}) && make_folders("tables", &(Errors){0}) ? 0 : 1;
}

Rig *rig_open(const char *arguments, CanvasDef def) {
    Rig *rig = calloc(1, sizeof *rig);
    assert_non_null(rig);
    snprintf(rig->words, sizeof rig->words, "gemreel --user-dir user --window 640x360 %s",
             arguments);
    int argc = 0;
    for (char *rest = rig->words; *rest;) {
        rig->argv[argc++] = text_next_word(&rest);
    }
    Errors errors = {0};
    Options *options = &rig->options;
    assert_true(options_read(options, "gemreel", UINT32_MAX, argc, rig->argv, &errors));
    options->assets = path_join("", GEMREEL_ASSETS);
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_EVENTS), 0);
    def.assets = options_assets(options);
    def.width = options->width;
    def.height = options->height;
    rig->canvas = canvas_open(&def, &errors);
    assert_true(game_open(&rig->game, options, rig->canvas));
    return rig;
}

Rig *rig_start(const char *arguments) {
    Rig *rig = rig_open(arguments, (CanvasDef){.offscreen = true});
    rig_frame(rig, 1000000);
    return rig;
}

bool rig_end(Rig *rig) {
    const bool done = game_close(&rig->game);
    canvas_close(rig->canvas);
    SDL_QuitSubSystem(SDL_INIT_EVENTS);
    free(rig);
    return done;
}

void rig_stop(Rig *rig) {
    assert_true(rig_end(rig));
}

const Sim *rig_sim(const Rig *rig) {
    return game_presenter(&rig->game)->run->sim;
}

void rig_frame(Rig *rig, int64_t after_us) {
    rig->now_us += after_us;
    game_frame(&rig->game, rig->now_us);
}

void rig_wait(Rig *rig, int32_t ms) {
    for (; ms > 0; ms -= 50) {
        rig_frame(rig, 50000);
    }
}

void rig_await_scenery(Rig *rig) {
    while (game_presenter(&rig->game)->view->loading) {
        SDL_Delay(5);
        rig_frame(rig, 0);
    }
}

void rig_key(Rig *rig, SDL_Scancode key, bool down) {
    SDL_PushEvent(&(SDL_Event){.key = {down ? SDL_KEYDOWN : SDL_KEYUP, .keysym.scancode = key}});
    rig_frame(rig, 0);
}

void rig_tap(Rig *rig, SDL_Scancode key) {
    rig_key(rig, key, true);
    rig_key(rig, key, false);
}

void rig_button(Point at, bool down) {
    SDL_PushEvent(
        &(SDL_Event){.button = {down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                .button = SDL_BUTTON_LEFT, .state = down, .x = at.x, .y = at.y}});
}

void rig_play_move(Rig *rig) {
    const Runner *run = game_presenter(&rig->game)->run;
    const BoardPlace place = board_place(&run->input.layout, run->sim);
    Swap swap;
    assert_true(sim_mode(run->sim)->hint(run->sim).found);
    swap =
        (sim_mode(run->sim)->is_ranked ? round_best_hint : sim_mode(run->sim)->hint)(run->sim).swap;
    rig_button(rect_centre(board_cell_rect(place, swap.first)), true);
    rig_button(rect_centre(board_cell_rect(place, swap.second)), false);
    rig_frame(rig, 0);
    assert_false(board_is_at_rest(&run->sim->round.board));
    while (!board_is_at_rest(&run->sim->round.board)) {
        rig_wait(rig, 50);
    }
}

void rig_drop(Rig *rig, const char *path) {
    SDL_Event event = {.drop.type = SDL_DROPFILE};
    SDL_asprintf(&event.drop.file, "%s", path); // the game frees it
    SDL_PushEvent(&event);
    rig_frame(rig, 0);
}
