#include "app/game/level_preview.h"

#include "formats/level_file.h"

enum { GAMES = 1000, MS_PER_FRAME = 3 };

bool level_preview_read(LevelPreview *preview, const char *path, Errors *errors) {
    const Watch watch = watch_start(path);
    LevelReader reader;
    if (!level_file_read(path, &reader, errors)) {
        return false;
    }
    *preview = (LevelPreview){path_join("", path), watch, .level = reader.level};
    level_warn(&reader, path, errors);
    return true;
}

// The players take turns, with the seeds that `rate` uses.
static void begin_trial(LevelPreview *preview) {
    const int32_t number = preview->trials++;
    preview->trial = trial_begin(&preview->level, (Skill)(number % SKILL_COUNT),
                                 (uint64_t)(number / SKILL_COUNT));
}

void level_preview_start(LevelPreview *preview, Presenter *presenter, bool open) {
    if (open) {
        runner_apply(presenter->run, &(Command){.kind = COMMAND_LEVEL, .level = &preview->level});
    }
    preview->serial = presenter->run->sim->levels_opened;
    begin_trial(preview);
}

static bool is_showing(const LevelPreview *preview, const Sim *sim) {
    return preview->trials > 0 && preview->serial == sim->levels_opened &&
           sim_mode(sim)->needs_level;
}

static bool is_rating(const LevelPreview *preview) {
    return preview->trials <= GAMES * SKILL_COUNT;
}

void level_preview_update(LevelPreview *preview, Presenter *presenter, int64_t now_ms) {
    const bool showing = is_showing(preview, presenter->run->sim);
    presenter->view->context.tallies = showing ? preview->tallies : NULL;
    if (!showing) {
        banner_show(presenter->view, BANNER_LEVEL, "");
        return;
    }
    if (watch_poll(&preview->watch, preview->path.text, now_ms)) {
        Errors errors = {0};
        if (level_preview_read(preview, path_join("", preview->path.text).text, &errors)) {
            level_preview_start(preview, presenter, true);
        }
        presenter_report(presenter, BANNER_LEVEL, &errors);
    }
    for (const int64_t until = system_uptime_ms() + MS_PER_FRAME;
         is_rating(preview) && system_uptime_ms() < until;) {
        if (preview->trial.outcome == OUTCOME_PLAYING) {
            trial_move(&preview->trial);
        } else {
            tally_add(&preview->tallies[preview->trial.skill], &preview->trial);
            begin_trial(preview);
        }
    }
}

bool level_preview_is_busy(const LevelPreview *preview, const Sim *sim) {
    return is_showing(preview, sim) && (is_rating(preview) || watch_is_pending(&preview->watch));
}
