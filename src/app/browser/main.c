// gemreel in a browser. The page in packaging/web/ has the loop, and calls these.
#include "app/browser/page.h"

#include "formats/import.h"
#include "formats/settings_file.h"
#include "view/language.h"

#include <stdlib.h>
#include <string.h>

static Options options;
static Game game;
static bool full_screen;

const Game *page_game(void) {
    return &game;
}

static bool open_game(Canvas *canvas) {
    if (!game_open(&game, &options, canvas)) {
        game_close(&game);
        return false;
    }
    game.in_page = true;
    return true;
}

int main(int argc, char **argv) {
    static Errors errors;
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    const uint32_t allowed =
        OPTION_BIT(USER_DIR) | OPTION_BIT(MODE) | OPTION_BIT(SEED) | OPTION_BIT(RENDERER);
    Canvas *canvas = NULL;
    if (options_read(&options, "gemreel", allowed, argc, argv, &errors)) {
        canvas = canvas_open(&(CanvasDef){options_assets(&options), options.width, options.height,
                                          .renderer = (RendererChoice)options.renderer},
                             &errors);
    }
    errors_report(&errors);
    fingers_start();
    return canvas && open_game(canvas) ? STATUS_DONE : STATUS_BAD_INPUT;
}

bool page_is_open(void) {
    return game.in_page;
}

bool page_frame(double now_ms) {
    const int64_t now_us = (int64_t)(now_ms * 1000);
    const int64_t rested_us = now_us - game.frame_us;
    if (game.frames > 0 && !SDL_PollEvent(NULL) && rested_us < LONGEST_REST_US &&
        rested_us < game_idle_us(&game) - TICK_US) {
        return true;
    }
    game_frame(&game, now_us > game.frame_us ? now_us : game.frame_us);
    Requests *requests = &game.own->presenter.run->input.requests;
    if (requests->files) {
        requests->files = false;
        browser_show_files();
    }
    if (full_screen != game.full_screen) {
        full_screen = game.full_screen;
        browser_set_full_screen(full_screen);
    }
    return !game.over;
}

void page_resize(int32_t width, int32_t height) {
    canvas_resize(game.canvas, width, height);
}

void page_leave_full_screen(void) {
    runner_apply(game.own->presenter.run,
                 &(Command){COMMAND_SET, {false}, .setting = SETTING_FULL_SCREEN});
}

void page_pause(void) {
    SDL_PushEvent(&(SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    game.own->scorer.urgent = true;
    game_frame(&game, game.frame_us);
    play_flush(game.own);
}

void page_close(void) {
    game_close(&game);
}

bool page_speaks_korean(void) {
    return strcmp(_("Files"), "Files") != 0;
}

void page_open(const char *path) {
    SDL_PushEvent(&(SDL_Event){.drop = {SDL_DROPFILE, .file = SDL_strdup(path)}});
} // NOLINT(clang-analyzer-unix.Malloc): the game frees it with the event

typedef struct KeyTaker {
    IniVisitor visitor;
    const Settings *from;
    Settings *to;
} KeyTaker;

static void take_key(IniVisitor *visitor, const IniLine *line) {
    const KeyTaker *taker = (KeyTaker *)visitor;
    if (line->kind == INI_LINE_KEY && line->id != SETTING_COUNT) {
        settings_put(taker->to, line->id, taker->from->values[line->id],
                     settings_text(taker->from, line->id));
    }
}

bool page_add_settings(const char *path) {
    const Reloader *reloader = &game.own->reloader;
    Settings dropped;
    Settings wanted = reloader->saved;
    TextFile file;
    KeyTaker taker = {{take_key}, &dropped, &wanted};
    const bool added =
        text_file_read(path, SETTINGS_BYTE_LIMIT, &file, &game.errors) &&
        settings_lines_read(file.text, path, &dropped, &game.errors) &&
        settings_lines_walk(file.text, &taker.visitor) &&
        settings_file_save(reloader->settings_path.text, &reloader->saved, &wanted, &game.errors);
    text_file_free(&file);
    return added;
}

bool page_add_saves(void) {
    static Import import;
    bool added = import_read(&import, "", &game.errors);
    if (added) {
        Errors errors = {0};
        game_close(&game);
        added = import_store(&import, options.given[OPTION_USER_DIR], &errors);
        if (!open_game(game.canvas)) {
            abort(); // it opened before
        }
        game.errors = errors;
    }
    import_free(&import);
    return added;
}
