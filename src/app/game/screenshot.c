#include "app/game/screenshot.h"

#include "app/game/stage.h"

// Longer than any flourish lasts.
enum { REHEARSED_TICKS = 2 * TICKS_PER_SECOND };

static bool shoot(const Options *options, Stage *stage, Playback *playback, Tick tick,
                  Faults *faults) {
    Canvas *canvas = stage->view->canvas;
    if (!stage_seek(stage, playback, tick, REHEARSED_TICKS, faults)) {
        return false;
    }
    canvas_begin(canvas);
    stage_draw(stage, 0);
    canvas_end(canvas);
    const bool whole = canvas_faults(canvas)->count == 0;
    faults_report(canvas_faults(canvas));
    return whole && canvas_save_png(canvas, options->given[OPTION_SCREENSHOT], faults);
}

bool screenshot_write(const Options *options, Faults *faults) {
    Settings settings;
    Faults settings_faults = {0};
    options_read_settings(options, &settings, &settings_faults);
    if (!options_spare_cards(options, &settings, faults)) {
        return false;
    }
    language_choose(options->assets.text, (Language)settings.values[SETTING_LANGUAGE]);
    const ReplayDefaults defaults = {&settings, .tables = options_table_sources(options),
                                     .for_picture = true};
    const CanvasDef def = {options->assets.text, options->width, options->height,
                           .offscreen = true};
    const Surroundings around = {.assets = options->assets.text, .still = true};

    Tick length = 0;
    if (!playback_survey(options->given[OPTION_REPLAY], &defaults, options->at, &length, faults)) {
        return false;
    }
    faults_report(faults);
    const Tick tick = options->given[OPTION_AT] ? options->at : length;

    Playback playback = {0};
    Stage stage = {0};
    Canvas *canvas = canvas_open(&def, faults);
    bool done = canvas &&
                playback_open(&playback, options->given[OPTION_REPLAY], &defaults, faults) &&
                stage_open(&stage, playback.run, canvas, around, faults);
    if (done) {
        stage_report(&stage, BANNER_SETTINGS, &settings_faults);
        done = shoot(options, &stage, &playback, tick, faults);
        playback_note_any_desync(&playback, &defaults, faults);
    }
    stage_close(&stage);
    playback_close(&playback);
    canvas_close(canvas);
    return done;
}
