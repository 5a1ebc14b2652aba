#include "app/game/play.h"

#include "app/game/course_files.h"
#include "base/text.h"
#include "formats/settings_file.h"
#include "view/language.h"

#include <SDL.h>
#include <stdlib.h>

enum { FLUSH_EVERY_MS = 500, DATE_EVERY_MS = 20000, RECORDS_EVERY_MS = 10000 };

static bool find_user_folder(const Options *options, Path *folder, Errors *errors) {
    *folder = user_data_folder(options);
    return folder->text[0] ? options_protect_user_folder(options, folder->text, errors)
                           : error_at(errors, (FileLocation){"gemreel", 0},
                                      "there is no user's folder (%s); name one with --user-dir",
                                      SDL_GetError());
}

static uint64_t fresh_seed(void) {
    const struct timespec now = system_time();
    const uint64_t bits =
        digest_add(digest_add(digest_add(0, now.tv_sec), now.tv_nsec), system_process_id());
    return random_mix(bits) >> 32; // short enough to read out
}

static bool record_as_asked(const Options *options, Runner *run, const SimDef *def,
                            Errors *errors) {
    const char *commands = options->given[OPTION_RECORD];
    const char *input = options->given[OPTION_RECORD_INPUT];
    return (!commands || runner_record(run, commands, RECORDING_OF_COMMANDS, def, errors)) &&
           (!input || runner_record(run, input, RECORDING_OF_INPUT, def, errors));
}

static Path choose_settings_file(const Options *options, const char *folder, Errors *errors) {
    const char *given = options->given[OPTION_CONFIG];
    const Path path = given ? path_join("", given) : path_join(folder, "gemreel.ini");
    if (!given) {
        settings_file_create(path.text, errors);
    }
    utf8_print_line("Settings: ", path.text, stdout);
    fflush(stdout);
    return path;
}

static bool begin(Play *play, const Options *options, Canvas *canvas, Errors *errors) {
    Path folder;
    if (!find_user_folder(options, &folder, errors)) {
        return false;
    }
    const char *level = options->given[OPTION_LEVEL];
    Errors level_errors = {0};
    if (level && !level_preview_read(&play->preview, level, &level_errors)) {
        errors_report(&level_errors);
        return false;
    }
    Errors warnings = {0};
    Errors settings_errors = {0};
    const bool seeded = options->given[OPTION_SEED] != NULL;
    SimDef def = {.mode = options->mode,
                  .seed = seeded ? options->seed : fresh_seed(),
                  .level = play->preview.level,
                  .optional_rules = ALL_OPTIONAL_RULES};
    user_data_open(&play->user_data, folder.text, &warnings);
    user_data_load_scores(&play->user_data, &warnings);
    if (play->saves) { // the bot starts with nothing, as it does without a window
        user_data_load(&play->user_data, seeded, &def.progress, &warnings);
        play->keeps_saved_zen = seeded && play->user_data.saves.leave_zen;
    }
    if (level) { // a designer needs no lesson, and finishing it would be progress to save
        def.progress.board_lesson_due = play->user_data.saves.known.board_lesson_due = false;
    }
    def.own_all_runes = play->bot_plays && mode_of(def.mode)->wants_runes;
    play->bot = bot_create(def.seed, def.mode);

    Reloader *reloader = &play->reloader;
    reloader_read_settings(reloader, choose_settings_file(options, folder.text, &warnings).text,
                           &settings_errors);
    def.settings = reloader->saved;
    Tables *tables = reloader_read_tables(reloader, options_table_sources(options), errors);
    Runner *run = play->presenter.run = tables ? runner_create(&def, tables, errors) : NULL;
    const ViewContext context = {options_assets(options), reloader->settings_path.text,
                                 .saved_settings = &reloader->saved};
    if (run) {
        run->input.scores = &play->user_data.scores;
    }
    if (run && play->saves) {
        scorer_start(&play->scorer, run, &play->user_data.saves, &play->user_data.scores,
                     &warnings);
    }
    if (!run || !record_as_asked(options, run, &def, errors) ||
        !presenter_open(&play->presenter, run, canvas, context, errors)) {
        return false;
    }
    user_data_record(&play->user_data, run, &def, &warnings);
    if (level) {
        level_preview_start(&play->preview, &play->presenter, false);
        presenter_report(&play->presenter, BANNER_LEVEL, &level_errors);
    }
    if (options->daily) {
        runner_apply(run, &(Command){.kind = COMMAND_DAILY, .numbers = {date_today()}});
        play->presenter.view->context.practice = play->scorer.practice;
    }
    banner_show(play->presenter.view, BANNER_NOTICE,
                play->bot_plays ? _("The bot is playing. Nothing is saved.") : "");
    presenter_report(&play->presenter, BANNER_TABLES, errors);
    presenter_report(&play->presenter, BANNER_SETTINGS, &settings_errors);
    reloader_lint(reloader, &play->presenter);
    presenter_report(&play->presenter, BANNER_WARNING, &warnings);
    return true;
}

static Play *allocate(Errors *errors) {
    Play *play = calloc(1, sizeof *play);
    if (!play) {
        error_errno(errors, "gemreel", "start");
    }
    return play;
}

static Play *abandon(Play *play, Errors *errors) {
    play->saves = false;
    play_finish(play, errors);
    return NULL;
}

Play *play_start(const Options *options, Canvas *canvas, Errors *errors) {
    Play *play = allocate(errors);
    if (!play) {
        return NULL;
    }
    play->bot_plays = options->given[OPTION_BOT] != NULL;
    play->saves = !play->bot_plays;
    play->reloads = true;
    return begin(play, options, canvas, errors) ? play : abandon(play, errors);
}

Play *play_on_from(const Options *options, const char *path, const ReplayDefaults *defaults,
                   Tick tick, bool first_run, Canvas *canvas, Errors *errors) {
    Play *play = allocate(errors);
    if (!play) {
        return NULL;
    }
    Path folder;
    Playback playback = {0};
    Errors warnings = {0};
    bool begun = find_user_folder(options, &folder, errors) &&
                 playback_open(&playback, path, defaults, errors) &&
                 presenter_open(&play->presenter, playback.run, canvas,
                                (ViewContext){.assets = options_assets(options)}, errors);
    if (begun && first_run) {
        begun = options_protect(options, path, errors) &&
                record_as_asked(options, playback.run, &playback.reader->header.def, errors);
    }
    if (begun) {
        user_data_open(&play->user_data, folder.text, &warnings);
        user_data_record(&play->user_data, playback.run, &playback.reader->header.def, &warnings);
        begun = presenter_seek(&play->presenter, &playback, tick, 0, errors);
        playback_note_desync(&playback, &warnings);
    }
    const bool desynced = playback.desync.found;
    play->presenter.run = playback.run;
    playback.run = NULL;
    playback_close(&playback);
    if (!begun) {
        return abandon(play, errors);
    }
    runner_take_machine_settings(play->presenter.run, defaults->settings);
    // Whatever the replay was holding down or asking for, this player is not.
    runner_handle(play->presenter.run, &(RawInput){.kind = RAW_LET_GO});
    play->presenter.run->input.requests = (Requests){0};
    banner_show(play->presenter.view, BANNER_NOTICE,
                _("Playing on from the replay. Nothing is saved."));
    presenter_report(&play->presenter, BANNER_WARNING, &warnings);
    if (desynced) {
        banner_show(play->presenter.view, BANNER_WARNING,
                    _("Playing on, but not from the game that was recorded. Nothing is saved."));
    }
    return play;
}

static void save_progress(Play *play) {
    Runner *run = play->presenter.run;
    Errors errors = {0};
    run->progress_changed = false;
    bool failed = !course_files_store(&play->user_data, run->sim, &errors);
    failed |= !saves_store(&play->user_data.saves, &run->sim->progress, &errors);
    if (!failed || !play->save_failed) { // a full disk is reported once, not at every move
        presenter_report(&play->presenter, BANNER_WARNING, &errors);
    }
    play->save_failed = failed;
}

static void save_records(Play *play) {
    Scorer *scorer = &play->scorer;
    Errors errors = {0};
    const bool failed = scorer->unsaved && !scorer_store(scorer, &errors);
    if (!failed || !scorer->failed) {
        presenter_report(&play->presenter, BANNER_WARNING, &errors);
    }
    scorer->failed = failed;
}

static void enter_score(Play *play) {
    Runner *run = play->presenter.run;
    ViewContext *context = &play->presenter.view->context;
    if (run->round_ended && play->saves && mode_of(run->sim->round_end.mode)->is_ranked &&
        !play->scorer.ended_in_practice) {
        Errors errors = {0};
        user_data_add_score(&play->user_data, &run->sim->round_end);
        context->rank = max_i32(user_data_store_scores(&play->user_data, &errors), 0);
        presenter_report(&play->presenter, BANNER_WARNING, &errors);
    }
    run->round_ended = false;
    context->practice = play->scorer.practice;
    context->rank = run->sim->finished ? context->rank : 0;
}

void play_handle(Play *play, const RawInput *raw) {
    runner_handle(play->presenter.run, raw);
    enter_score(play);
}

void play_open_level(Play *play, const char *path) {
    Errors errors = {0};
    const bool read = level_preview_read(&play->preview, path, &errors);
    if (read) {
        level_preview_start(&play->preview, &play->presenter, true);
        enter_score(play);
    }
    presenter_report(&play->presenter, read ? BANNER_LEVEL : BANNER_WARNING, &errors);
}

void play_flush(Play *play) {
    user_data_store_scores(&play->user_data, &(Errors){0}); // any error was reported earlier
    Errors errors = {0};
    runner_flush(play->presenter.run, &errors);
    presenter_report(&play->presenter, BANNER_WARNING, &errors);
}

bool play_finish(Play *play, Errors *errors) {
    if (!play) {
        return true;
    }
    if (play->saves) {
        saves_prepare_exit(&play->user_data.saves);
        play->save_failed = play->scorer.failed =
            false; // a failure now is a loss, and is reported again
        if (sim_is_earning(play->presenter.run->sim)) {
            runner_apply(play->presenter.run, &(Command){.kind = COMMAND_SETTLE});
        }
        user_data_store_scores(&play->user_data, errors);
        enter_score(play);
        save_progress(play);
        save_records(play);
    }
    standings_free(&play->user_data.standings);
    scores_free(&play->user_data.scores);
    presenter_close(&play->presenter);
    const bool whole = runner_destroy(play->presenter.run, errors);
    reloader_free(&play->reloader);
    free(play);
    return whole;
}

void play_advance(Play *play, int64_t elapsed_us) {
    Runner *run = play->presenter.run;
    const int32_t slowdown = run->input.slowdown;
    view_advance(play->presenter.view, elapsed_us);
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
    Runner *run = play->presenter.run;
    const int32_t width = clamp_i32(window.w, WINDOW_SIDE_MIN, WINDOW_SIDE_MAX);
    const int32_t height = clamp_i32(window.h, WINDOW_SIDE_MIN, WINDOW_SIDE_MAX);
    play->presenter.area = window;
    if (width != run->input.layout.window.w || height != run->input.layout.window.h) {
        runner_handle(run, &(RawInput){RAW_WINDOW, .x = width, .y = height});
    }
    RawInput report;
    if (view_report(play->presenter.view, &report)) {
        runner_handle(run, &report);
    }
}

// Each time that such a game opens.
static void warn_of_unsaved_zen(Play *play) {
    const Sim *sim = play->presenter.run->sim;
    if (play->keeps_saved_zen && sim_mode(sim)->resumes && play->warned != sim->openings) {
        const char *warning =
            _("This game is not saved: --seed leaves your own Zen game as it is.");
        play->warned = sim->openings;
        fprintf(stderr, "%s\n", warning);
        banner_show(play->presenter.view, BANNER_WARNING, warning);
    }
}

// Level files are read when the map or the list first opens, so that starting costs nothing.
static void list_course(Play *play) {
    Runner *run = play->presenter.run;
    const Course *course = course_shown(run->sim);
    if (course && play->reloader.stale_courses[course->id]) {
        play->reloader.stale_courses[course->id] = false;
        play->listed = -1;
        runner_apply(run, &(Command){.kind = COMMAND_UNLIST});
    }
    if (course && course->count == 0 && play->listed != run->sim->openings) {
        Errors errors = {0};
        course_files_list(run, play->presenter.view->context.assets, &play->user_data.standings,
                          &errors);
        play->listed = run->sim->openings;
        presenter_report(&play->presenter, BANNER_WARNING, &errors);
    }
    run->input.journey_begun = standings_have_journey(&play->user_data.standings) ||
                               run->sim->progress.bookmarks[COURSE_JOURNEY].match.rows > 0;
}

void play_update(Play *play, Rect window, int64_t now_ms) {
    Runner *run = play->presenter.run;
    describe_machine(play, window);
    list_course(play);
    warn_of_unsaved_zen(play);
    level_preview_update(&play->preview, &play->presenter, now_ms);
    if (play->reloads) {
        if (run->input.requests.save_settings) {
            reloader_save(&play->reloader, &play->presenter, false);
        }
        if (run->input.requests.save_carousel) {
            reloader_save(&play->reloader, &play->presenter, true);
        }
        reloader_poll(&play->reloader, &play->presenter, now_ms);
    }
    run->input.requests.save_settings = run->input.requests.save_carousel = false;
    if (play->saves && run->progress_changed) {
        save_progress(play);
    }
    presenter_report(&play->presenter, BANNER_WARNING, &play->scorer.errors);
    if (run->input.requests.saw_achievements) {
        run->input.requests.saw_achievements = false;
        scorer_mark_seen(&play->scorer);
    }
    if (play->scorer.urgent || interval_is_due(&play->scored, now_ms, RECORDS_EVERY_MS)) {
        play->scorer.urgent = false;
        save_records(play);
    }
    if (interval_is_due(&play->kept, now_ms, FLUSH_EVERY_MS)) {
        play_flush(play);
        run->progress_changed |= play->save_failed; // so that it is tried again
        play->scorer.urgent |= play->scorer.failed;
    }
    if (sim_mode(run->sim)->is_home && interval_is_due(&play->dated, now_ms, DATE_EVERY_MS) &&
        run->input.today != date_today()) {
        runner_handle(run, &(RawInput){RAW_TODAY, .x = date_today()});
    }
}

int64_t play_idle_us(const Play *play) {
    const bool busy = input_is_busy(&play->presenter.run->input) ||
                      reloader_is_waiting(&play->reloader) ||
                      level_preview_is_busy(&play->preview, play->presenter.run->sim);
    return busy ? 0 : view_idle_us(play->presenter.view);
}
