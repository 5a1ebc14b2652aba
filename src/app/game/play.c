#include "app/game/play.h"

#include "formats/settings_file.h"
#include "formats/utf8.h"

#include <SDL.h>
#include <stdlib.h>

enum { KEEP_EVERY_MS = 500, DATE_EVERY_MS = 20000 };

static bool find_user_folder(const Options *options, Path *folder, Faults *faults) {
    const char *given = options->given[OPTION_USER_DIR];
    char *usual = given ? NULL : SDL_GetPrefPath("", "gemreel");
    *folder = path_join("", given ? given : usual ? usual : "");
    SDL_free(usual);
    return folder->text[0]
               ? options_spare_user_folder(options, folder->text, faults)
               : fault(faults, (Place){"gemreel", 0},
                       "there is no user's folder (%s); name one with --user-dir", SDL_GetError());
}

static uint64_t fresh_seed(void) {
    const struct timespec now = system_time();
    const uint64_t bits =
        digest_add(digest_add(digest_add(0, now.tv_sec), now.tv_nsec), system_process_id());
    return random_mix(bits) >> 32; // short enough to read out
}

static bool record_as_asked(const Options *options, Runner *run, const SimDef *def,
                            Faults *faults) {
    const char *commands = options->given[OPTION_RECORD];
    const char *input = options->given[OPTION_RECORD_INPUT];
    return (!commands || runner_record(run, commands, RECORDING_OF_COMMANDS, def, faults)) &&
           (!input || runner_record(run, input, RECORDING_OF_INPUT, def, faults));
}

static Path choose_settings_file(const Options *options, const char *folder, Faults *faults) {
    const char *given = options->given[OPTION_CONFIG];
    const Path path = given ? path_join("", given) : path_join(folder, "gemreel.ini");
    if (!given) {
        settings_file_create(path.text, faults);
    }
    utf8_print_line("Settings: ", path.text, stdout);
    fflush(stdout);
    return path;
}

static bool begin(Play *play, const Options *options, Canvas *canvas, Faults *faults) {
    Path folder;
    if (!find_user_folder(options, &folder, faults)) {
        return false;
    }
    Faults warnings = {0};
    Faults settings_faults = {0};
    const bool seeded = options->given[OPTION_SEED] != NULL;
    SimDef def = {.mode = options->mode,
                  .seed = seeded ? options->seed : fresh_seed(),
                  .optional_rules = ALL_OPTIONAL_RULES};
    keeper_open(&play->keeper, folder.text, &warnings);
    keeper_load_scores(&play->keeper, &warnings);
    if (play->saves) { // the bot starts with nothing, as it does without a window
        keeper_load(&play->keeper, seeded, &def.progress, &warnings);
        play->spares_zen = seeded && play->keeper.saves.leave_zen;
    }
    def.own_all_runes = play->bot_plays && mode_of(def.mode)->wants_runes;
    play->bot = bot_create(def.seed, def.mode);

    Reloader *reloader = &play->reloader;
    reloader_read_settings(reloader, choose_settings_file(options, folder.text, &warnings).text,
                           &settings_faults);
    def.settings = reloader->saved;
    Tables *tables = reloader_read_tables(reloader, options_table_sources(options), faults);
    Runner *run = play->stage.run = tables ? runner_create(&def, tables, faults) : NULL;
    const Surroundings around = {options->assets.text, reloader->settings_path.text,
                                 &reloader->saved, .scores = &play->keeper.scores};
    if (!run || !record_as_asked(options, run, &def, faults) ||
        !stage_open(&play->stage, run, canvas, around, faults)) {
        return false;
    }
    keeper_record(&play->keeper, run, &def, &warnings);
    if (options->daily) {
        runner_apply(run, &(Command){.kind = COMMAND_DAILY, .numbers = {date_today()}});
    }
    banner_show(play->stage.view, BANNER_NOTICE,
                play->bot_plays ? _("The bot is playing. Nothing is saved.") : "");
    stage_report(&play->stage, BANNER_TABLES, faults);
    stage_report(&play->stage, BANNER_SETTINGS, &settings_faults);
    stage_report(&play->stage, BANNER_WARNING, &warnings);
    return true;
}

static Play *allocate(Faults *faults) {
    Play *play = calloc(1, sizeof *play);
    if (!play) {
        fault_errno(faults, "gemreel", "start");
    }
    return play;
}

static Play *abandon(Play *play, Faults *faults) {
    play->saves = false;
    play_finish(play, faults);
    return NULL;
}

Play *play_start(const Options *options, Canvas *canvas, Faults *faults) {
    Play *play = allocate(faults);
    if (!play) {
        return NULL;
    }
    play->bot_plays = options->given[OPTION_BOT] != NULL;
    play->saves = !play->bot_plays;
    play->reloads = true;
    return begin(play, options, canvas, faults) ? play : abandon(play, faults);
}

Play *play_on_from(const Options *options, const char *path, const ReplayDefaults *defaults,
                   Tick tick, bool first_run, Canvas *canvas, Faults *faults) {
    Play *play = allocate(faults);
    if (!play) {
        return NULL;
    }
    Path folder;
    Playback playback = {0};
    Faults warnings = {0};
    bool begun = find_user_folder(options, &folder, faults) &&
                 playback_open(&playback, path, defaults, faults) &&
                 stage_open(&play->stage, playback.run, canvas,
                            (Surroundings){.assets = options->assets.text}, faults);
    if (begun && first_run) {
        begun = options_spare(options, path, faults) &&
                record_as_asked(options, playback.run, &playback.reader->header.def, faults);
    }
    if (begun) {
        keeper_open(&play->keeper, folder.text, &warnings);
        keeper_record(&play->keeper, playback.run, &playback.reader->header.def, &warnings);
        begun = stage_seek(&play->stage, &playback, tick, 0, faults);
        playback_note_desync(&playback, &warnings);
    }
    const bool desynced = playback.desync.found;
    play->stage.run = playback.run;
    playback.run = NULL;
    playback_close(&playback);
    if (!begun) {
        return abandon(play, faults);
    }
    runner_take_machine_settings(play->stage.run, defaults->settings);
    // Whatever the replay was holding down or asking for, this player is not.
    runner_handle(play->stage.run, &(RawInput){.kind = RAW_LET_GO});
    play->stage.run->input.requests = (Requests){0};
    banner_show(play->stage.view, BANNER_NOTICE,
                _("Playing on from the replay. Nothing is saved."));
    stage_report(&play->stage, BANNER_WARNING, &warnings);
    if (desynced) {
        banner_show(play->stage.view, BANNER_WARNING,
                    _("Playing on, but not from the game that was recorded. Nothing is saved."));
    }
    return play;
}

static void save_progress(Play *play) {
    Runner *run = play->stage.run;
    Faults faults = {0};
    run->progress_changed = false;
    const bool failed = !saves_store(&play->keeper.saves, &run->sim->progress, &faults);
    if (!failed || !play->save_failed) { // a full disk is said once, not at every move
        stage_report(&play->stage, BANNER_WARNING, &faults);
    }
    play->save_failed = failed;
}

static void enter_score(Play *play) {
    Runner *run = play->stage.run;
    Surroundings *around = &play->stage.view->around;
    if (run->round_ended && play->saves && mode_of(run->sim->round_end.mode)->is_ranked) {
        Faults faults = {0};
        keeper_add_score(&play->keeper, &run->sim->round_end);
        around->rank = max_i32(keeper_store_scores(&play->keeper, &faults), 0);
        stage_report(&play->stage, BANNER_WARNING, &faults);
    }
    run->round_ended = false;
    around->rank = run->sim->finished ? around->rank : 0;
}

void play_handle(Play *play, const RawInput *raw) {
    runner_handle(play->stage.run, raw);
    enter_score(play);
}

void play_keep(Play *play) {
    keeper_store_scores(&play->keeper, &(Faults){0}); // why not was said when the round ended
    Faults faults = {0};
    runner_flush(play->stage.run, &faults);
    stage_report(&play->stage, BANNER_WARNING, &faults);
}

bool play_finish(Play *play, Faults *faults) {
    if (!play) {
        return true;
    }
    if (play->saves) {
        saves_prepare_exit(&play->keeper.saves);
        play->save_failed = false; // a failure now is a loss, and is said again
        if (sim_is_earning(play->stage.run->sim)) {
            runner_apply(play->stage.run, &(Command){.kind = COMMAND_SETTLE});
        }
        keeper_store_scores(&play->keeper, faults);
        enter_score(play);
        save_progress(play);
    }
    scores_free(&play->keeper.scores);
    stage_close(&play->stage);
    const bool whole = runner_destroy(play->stage.run, faults);
    free(play);
    return whole;
}

void play_advance(Play *play, int64_t elapsed_us) {
    Runner *run = play->stage.run;
    const int32_t slowdown = run->input.slowdown;
    view_advance(play->stage.view, elapsed_us);
    int32_t steps = run->input.requests.steps;
    run->input.requests.steps = 0;
    steps += pacer_take_steps(&play->pacer, slowdown > 0 ? elapsed_us / slowdown : 0);
    for (; steps > 0 && run->sim->tick < LAST_TICK; steps--) {
        if (play->bot_plays) {
            runner_let_bot_play(run, &play->bot);
        }
        runner_step(run);
        enter_score(play);
    }
}

static void describe_machine(Play *play, Rect window) {
    Runner *run = play->stage.run;
    const int32_t width = clamp_i32(window.w, WINDOW_SIDE_LEAST, WINDOW_SIDE_MOST);
    const int32_t height = clamp_i32(window.h, WINDOW_SIDE_LEAST, WINDOW_SIDE_MOST);
    play->stage.area = window;
    if (width != run->input.layout.window.w || height != run->input.layout.window.h) {
        runner_handle(run, &(RawInput){RAW_WINDOW, .x = width, .y = height});
    }
    RawInput cards;
    if (sim_mode(run->sim)->is_home && title_scene_cards_changed(play->stage.view, &cards)) {
        runner_handle(run, &cards);
    }
}

// Each time that such a game opens.
static void warn_of_unsaved_zen(Play *play) {
    const Sim *sim = play->stage.run->sim;
    if (play->spares_zen && sim_mode(sim)->resumes && play->warned != sim->openings) {
        const char *warning =
            _("This game is not saved: --seed leaves your own Zen game as it is.");
        play->warned = sim->openings;
        fprintf(stderr, "%s\n", warning);
        banner_show(play->stage.view, BANNER_WARNING, warning);
    }
}

void play_attend(Play *play, Rect window, int64_t now_ms) {
    Runner *run = play->stage.run;
    describe_machine(play, window);
    warn_of_unsaved_zen(play);
    run->input.scores.page_count =
        scores_page_count(&play->keeper.scores, scores_first_board(&run->input));
    if (play->reloads) {
        if (run->input.requests.save_settings) {
            reloader_save(&play->reloader, &play->stage, run->input.page == PAGE_TUNER);
        }
        reloader_poll(&play->reloader, &play->stage, now_ms);
    }
    run->input.requests.save_settings = false;
    if (play->saves && run->progress_changed) {
        save_progress(play);
    }
    if (interval_is_due(&play->kept, now_ms, KEEP_EVERY_MS)) {
        play_keep(play);
        run->progress_changed |= play->save_failed; // so that it is tried again
    }
    if (sim_mode(run->sim)->is_home && interval_is_due(&play->dated, now_ms, DATE_EVERY_MS) &&
        run->input.today != date_today()) {
        runner_handle(run, &(RawInput){RAW_TODAY, .x = date_today()});
    }
}

int64_t play_idle_us(const Play *play) {
    const bool busy =
        input_is_busy(&play->stage.run->input) || reloader_is_waiting(&play->reloader);
    return busy ? 0 : view_idle_us(play->stage.view);
}
