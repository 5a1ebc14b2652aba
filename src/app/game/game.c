#include "app/game/game.h"

#include "screens/viewer/input.h"
#include "view/language.h"

#include <stdlib.h>

enum { INACTIVE_US = 5000000, HIDDEN_US = 400000 };

static Play *current_play(const Game *game) {
    return game->guest ? game->guest : game->own;
}

Presenter *game_presenter(const Game *game) {
    if (!game->viewer && !current_play(game)) {
        abort(); // an open game always shows something
    }
    return game->viewer ? &game->viewer->presenter : &current_play(game)->presenter;
}

// Where a replay is silent, its rules come from --config alone, as they do for `check`. The keys
// and the display are the player's.
static Settings settings_for_replay(const Game *game) {
    Settings settings = game->config;
    for (SettingId id = 0; game->own && id < SETTING_COUNT; id++) {
        const Settings *own = &game->own->presenter.run->sim->settings;
        if (setting_spec(id)->scope != SCOPE_RUN) {
            settings_put(&settings, id, own->values[id], settings_text(own, id));
        }
    }
    return settings;
}

static bool open_replay(Game *game) {
    const Options *options = game->options;
    Errors settings_errors = {0};
    options_read_settings(options, &game->config, &settings_errors);
    const Settings settings = settings_for_replay(game);
    game->viewer =
        viewer_open(options->given[OPTION_REPLAY],
                    &(ReplayDefaults){&settings, .tables = options_table_sources(options)},
                    EXCERPT_WHOLE, options->at, game->canvas, &game->errors);
    if (game->viewer) {
        viewer_input(&game->viewer->bar)->paused = options->given[OPTION_AT] != NULL;
        presenter_report(&game->viewer->presenter, BANNER_SETTINGS, &settings_errors);
    }
    return game->viewer != NULL;
}

bool game_open(Game *game, const Options *options, Canvas *canvas) {
    *game = (Game){.options = options, .canvas = canvas};
    if (!options->given[OPTION_REPLAY]) {
        game->own = play_start(options, canvas, &game->errors);
    }
    if (game->own) {
        game->config = game->own->reloader.saved;
    }
    game->failed = options->given[OPTION_REPLAY] ? !open_replay(game) : !game->own;
    game->over = game->failed;
    return !game->failed;
}

static void end_guest(Game *game) {
    game->failed |= !play_finish(game->guest, &game->errors);
    game->guest = NULL;
}

static void end_viewer(Game *game) {
    viewer_close(game->viewer);
    game->viewer = NULL;
}

static void play_on(Game *game) {
    const Viewer *viewer = game->viewer;
    Play *guest = play_on_from(game->options, viewer->path.text, &viewer->defaults,
                               viewer->playback.run->sim->tick, !current_play(game), game->canvas,
                               &game->errors);
    if (guest) {
        end_guest(game);
        end_viewer(game);
        game->guest = guest;
    }
}

bool game_close(Game *game) {
    const char *const *given = game->options->given;
    if (game->viewer && !current_play(game) &&
        (given[OPTION_RECORD] || given[OPTION_RECORD_INPUT])) {
        play_on(game); // records what has been watched
        game->failed |= !game->guest;
    }
    end_viewer(game);
    end_guest(game);
    game->failed |= !play_finish(game->own, &game->errors);
    audio_close(game->audio);
    devices_close(&game->devices);
    errors_report(&game->errors);
    return !game->failed;
}

// A replay that will not open leaves things as they were, with a banner.
static void watch(Game *game, const char *path, Excerpt excerpt, Tick tick) {
    const char *config = game->options->given[OPTION_CONFIG];
    if (!config || system_file_info(config).kind != FILE_KIND_OTHER) { // a pipe is read only once
        options_read_settings(game->options, &game->config, &(Errors){0}); // reported at the start
    }
    const Settings settings = settings_for_replay(game);
    if (current_play(game)) {
        runner_handle(current_play(game)->presenter.run, &(RawInput){.kind = RAW_FOCUS_LOST});
        play_flush(current_play(game));
    }
    Viewer *viewer = viewer_open(
        path, &(ReplayDefaults){&settings, .tables = options_table_sources(game->options)}, excerpt,
        tick, game->canvas, &game->errors);
    if (viewer) {
        end_viewer(game);
        game->viewer = viewer;
    }
}

static void open_dropped(Game *game, const char *path) {
    const char *ending = strrchr(path, '.');
    if (!ending || !text_equal(ending, ".level")) {
        watch(game, path, EXCERPT_WHOLE, 0);
        return;
    }
    if (!current_play(game)) {
        game->own = play_start(game->options, game->canvas, &game->errors);
    }
    if (current_play(game)) {
        end_viewer(game);
        play_open_level(current_play(game), path);
    }
}

static void take_event(Game *game, const SDL_Event *event) {
    canvas_handle_event(game->canvas, event);
    audio_handle_event(game->audio, event);
    if (event->type == SDL_QUIT) {
        game->over = true;
    } else if (event->type == SDL_DROPFILE) {
        open_dropped(game, event->drop.file);
        SDL_free(event->drop.file);
    } else if (event->type == SDL_MOUSEBUTTONDOWN && current_play(game)) {
        current_play(game)->presenter.run->input.by_touch =
            event->button.which == SDL_TOUCH_MOUSEID;
    }
    const RawList list = devices_translate(&game->devices, game->canvas, event);
    game->active_us = list.count > 0 ? game->frame_us : game->active_us;
    for (int32_t i = 0; i < list.count; i++) {
        if (game->own && list.items[i].key == KEY_F11) {
            play_handle(game->own, &list.items[i]); // whose window it is, whatever that shows
        } else if (game->viewer) {
            viewer_handle(game->viewer, &list.items[i]);
        } else {
            play_handle(current_play(game), &list.items[i]);
        }
    }
}

static void leave_viewer(Game *game) {
    if (current_play(game)) {
        end_viewer(game);
    } else {
        game->over = true;
    }
}

static void fail_viewer(Game *game) {
    game->failed |= !current_play(game);
    leave_viewer(game);
}

static void update_viewer(Game *game) {
    ViewerInput *request = viewer_input(&game->viewer->bar);
    if (!viewer_update(game->viewer, canvas_size(game->canvas), &game->errors)) {
        fail_viewer(game);
    } else if (request->leave) {
        leave_viewer(game);
    } else if (request->play_on) {
        request->play_on = false;
        play_on(game);
    }
}

static void watch_best(Game *game, const Play *play, int32_t index) {
    const Course *course = course_shown(play->presenter.run->sim);
    const SavedStanding *best = standings_find(&play->user_data.standings,
                                               key_of_stage(course->id, &course->stages[index]));
    if (best->recording[0]) {
        watch(game, user_data_recording_path(&play->user_data, best->recording).text, EXCERPT_ROUND,
              best->tick);
    }
}

static void update_play(Game *game, Play *play, int64_t now_us) {
    play_update(play, canvas_size(game->canvas), now_us / 1000);
    Runner *run = play->presenter.run;
    const TopTen *scores = scores_find(&play->user_data.scores, run->input.requests.watch_board);
    const int32_t rank = run->input.requests.watch_rank;
    const int32_t stage = run->input.requests.watch_stage;
    run->input.requests.watch_rank = run->input.requests.watch_stage = 0;
    game->over |= run->input.requests.quit || run->sim->tick >= LAST_TICK;
    if (scores && rank > 0 && rank <= scores->count) {
        const Score *score = &scores->items[rank - 1];
        watch(game, user_data_recording_path(&play->user_data, score->recording).text,
              EXCERPT_ROUND, (Tick)score->tick);
    } else if (stage > 0 && course_shown(run->sim)) {
        watch_best(game, play, stage - 1);
    } else if (play == game->guest && game->own && sim_mode(run->sim)->is_home) {
        end_guest(game); // the title is the player's own again
    }
}

// Muted music is not asked for, since a browser would download it.
static void follow_music(Audio *audio, const Sim *sim, bool muted) {
    const Hud hud = sim_hud(sim);
    const char *piece = hud.music ? hud.music : sim_mode(sim)->music;
    audio_set_music(audio, muted ? NULL : piece, hud.intense);
}

// The window and the sound are the watcher's, whatever a replay sets.
static void follow_settings(Game *game) {
    Presenter *presenter = game_presenter(game);
    const int32_t *values = game->own      ? game->own->presenter.run->sim->settings.values
                            : game->viewer ? game->viewer->settings.values
                                           : presenter->run->sim->settings.values;
    if (game->frames == 0 || game->language != (Language)values[SETTING_LANGUAGE]) {
        game->language = (Language)values[SETTING_LANGUAGE];
        language_choose(game->options->assets.text, game->language);
    }
    if (game->full_screen != (values[SETTING_FULL_SCREEN] != 0)) {
        game->full_screen = !game->full_screen;
        canvas_set_fullscreen(game->canvas, game->full_screen && !game->in_page);
    }
    if (game->audio && game->own && game->mod_changes != game->own->reloader.mod_changes) {
        game->mod_changes = game->own->reloader.mod_changes;
        audio_forget_files(game->audio);
    }
    presenter->view->audio = game->audio;
    presenter->run->input.in_page = game->in_page;
    follow_music(game->audio, presenter->run->sim, values[SETTING_MUSIC_VOLUME] == 0);
    audio_set_volumes(game->audio, values[SETTING_EFFECTS_VOLUME], values[SETTING_MUSIC_VOLUME]);
    audio_set_suspended(game->audio, !canvas_is_visible(game->canvas));
}

// It is shown by canvas_end.
static void draw(Game *game) {
    canvas_begin(game->canvas);
    if (game->viewer) {
        viewer_draw(game->viewer);
    } else {
        presenter_draw(&current_play(game)->presenter, current_play(game)->pacer.ahead_us);
    }
}

static void update(Game *game, int64_t now_us) {
    if (game->viewer) {
        update_viewer(game);
    }
    if (!game->viewer) {
        update_play(game, current_play(game), now_us);
    }
    follow_settings(game);
    presenter_report(game_presenter(game), BANNER_WARNING, &game->errors);
    presenter_report(game_presenter(game), BANNER_WARNING, canvas_errors(game->canvas));
}

// What the first frame need not wait for.
static void finish_starting(Game *game) {
    game->audio = audio_open(options_assets(game->options));
    devices_start_pads();
    if (game->own) {
        user_data_prune(&game->own->user_data);
    }
}

bool game_frame(Game *game, int64_t now_us) {
    // Time stands still while the window is hidden.
    const bool running = game->frames > 0 && canvas_is_visible(game->canvas);
    const int64_t elapsed_us = running ? pacer_gap_us(game->frame_us, now_us) : 0;
    game->frame_us = now_us;
    if (!game->viewer) {
        play_advance(current_play(game), elapsed_us);
    } else if (!viewer_advance(game->viewer, elapsed_us, &game->errors)) {
        fail_viewer(game);
    }
    for (SDL_Event event; !game->over && SDL_PollEvent(&event);) {
        take_event(game, &event);
    }
    devices_keep_screen_awake(&game->devices, now_us);
    update(game, now_us);
    const bool drawn = !game->over && canvas_is_visible(game->canvas);
    if (drawn) {
        draw(game);
    }
    const bool changed = drawn && canvas_end(game->canvas);
    game->active_us = changed ? now_us : game->active_us;
    audio_set_resting(game->audio, now_us - game->active_us > INACTIVE_US);
    if (game->frames++ == 0) {
        finish_starting(game);
    }
    return changed;
}

int64_t game_idle_us(const Game *game) {
    return game->viewer ? viewer_idle_us(game->viewer) : play_idle_us(current_play(game));
}

static int64_t clock_us(void) {
    const uint64_t count = SDL_GetPerformanceCounter();
    const uint64_t per_second = SDL_GetPerformanceFrequency();
    return (int64_t)(count / per_second * 1000000 + count % per_second * 1000000 / per_second);
}

static int32_t ms_until(int64_t time_us) {
    return max_i32(0, (int32_t)((time_us - clock_us() + 500) / 1000));
}

// With any joystick plugged in SDL waits by polling every millisecond; once a frame is enough.
static void wait_for_event(int64_t until_us, int32_t frame_ms) {
    if (SDL_NumJoysticks() <= 0) {
        SDL_WaitEventTimeout(NULL, ms_until(until_us));
        return;
    }
    while (!system_quit_requested() && ms_until(until_us) > 0 && !SDL_PollEvent(NULL)) {
        SDL_Delay((Uint32)min_i32(frame_ms, ms_until(until_us)));
    }
}

// The first frame is drawn while the window appears, and shown before the events of that are read.
static void appear(Game *game) {
    update(game, clock_us());
    if (!game->over && canvas_is_appearing(game->canvas)) { // full screen has shown it already
        draw(game);
        canvas_show(game->canvas);
        canvas_end(game->canvas);
    }
}

void game_run(Game *game) {
    if (canvas_is_appearing(game->canvas)) {
        appear(game);
    }
    int64_t due_us = clock_us();
    while (!game->over && !system_quit_requested()) {
        const int64_t start_us = clock_us();
        const int32_t period_us = 1000000 / canvas_refresh_rate(game->canvas);
        const bool changed = game_frame(game, start_us);
        const bool visible = canvas_is_visible(game->canvas);
        const int64_t idle_us = visible ? game_idle_us(game) : HIDDEN_US;

        // Frames keep to a grid, unless this one came at a time of its own.
        const bool on_grid = start_us - due_us < period_us / 2 && due_us - start_us < period_us / 2;
        due_us = (on_grid ? due_us : start_us) + period_us;
        if (changed ? !canvas_waits_for_vsync(game->canvas) : idle_us < period_us) {
            SDL_Delay((Uint32)ms_until(due_us));
        }
        if (idle_us >= period_us && !game->over) {
            const int64_t longest_us = visible ? LONGEST_REST_US : HIDDEN_US;
            wait_for_event(start_us + (idle_us < longest_us ? idle_us : longest_us),
                           visible ? period_us / 1000 : HIDDEN_US / 1000);
        }
    }
}
