#include "app/game/screenshot.h"

#include "app/game/presenter.h"

// Longer than any flourish lasts.
enum { REHEARSED_TICKS = 2 * TICKS_PER_SECOND };

static bool shoot(const Options *options, Presenter *presenter, Playback *playback, Tick tick,
                  Errors *errors) {
    Canvas *canvas = presenter->view->canvas;
    if (!presenter_seek(presenter, playback, tick, REHEARSED_TICKS, errors)) {
        return false;
    }
    canvas_begin(canvas);
    presenter_draw(presenter, 0);
    canvas_end(canvas);
    const bool whole = canvas_errors(canvas)->count == 0;
    errors_report(canvas_errors(canvas));
    return whole && canvas_save_png(canvas, options->given[OPTION_SCREENSHOT], errors);
}

bool screenshot_write(const Options *options, Errors *errors) {
    Settings settings;
    Errors settings_errors = {0};
    options_read_settings(options, &settings, &settings_errors);
    if (!options_spare_cards(options, &settings, errors)) {
        return false;
    }
    language_choose(options->assets.text, (Language)settings.values[SETTING_LANGUAGE]);
    const ReplayDefaults defaults = {&settings, .tables = options_table_sources(options),
                                     .for_picture = true};
    const CanvasDef def = {options->assets.text, options->width, options->height,
                           .offscreen = true};
    const ViewContext context = {.assets = options->assets.text, .still = true};

    Tick length = 0;
    if (!playback_survey(options->given[OPTION_REPLAY], &defaults, options->at, &length, errors)) {
        return false;
    }
    errors_report(errors);
    const Tick tick = options->given[OPTION_AT] ? options->at : length;

    Playback playback = {0};
    Presenter presenter = {0};
    Canvas *canvas = canvas_open(&def, errors);
    bool done = canvas &&
                playback_open(&playback, options->given[OPTION_REPLAY], &defaults, errors) &&
                presenter_open(&presenter, playback.run, canvas, context, errors);
    if (done) {
        presenter_report(&presenter, BANNER_SETTINGS, &settings_errors);
        done = shoot(options, &presenter, &playback, tick, errors);
        playback_note_any_desync(&playback, &defaults, errors);
    }
    presenter_close(&presenter);
    playback_close(&playback);
    canvas_close(canvas);
    return done;
}
