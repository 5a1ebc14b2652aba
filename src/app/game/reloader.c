#include "app/game/reloader.h"

#include "formats/lint.h"
#include "formats/settings_file.h"
#include "formats/settings_text.h"
#include "formats/table_files.h"
#include "view/language.h"

#include <string.h>

void reloader_read_settings(Reloader *reloader, const char *path, Errors *errors) {
    reloader->settings_path = path_join("", path);
    reloader->settings_watch = watch_start(path);
    settings_reset(&reloader->saved);
    settings_file_read(path, &reloader->saved, errors);
}

static bool is_asset(const char *path) {
    return !is_spreadsheet(path) && !text_ends_with(path, ".replay") &&
           !text_ends_with(path, ".tmp");
}

Tables *reloader_read_tables(Reloader *reloader, TableSources sources, Errors *errors) {
    reloader->sources = sources;
    reloader->tables_watch.wants = is_spreadsheet;
    const TableFolders folders = tables_folders(&sources);
    for (int32_t i = 0; i < folders.count; i++) {
        folder_watch_add(&reloader->tables_watch, folders.paths[i].text);
    }
    reloader->mod_watch.wants = is_asset;
    for (int32_t i = 0; sources.assets.mod && i < asset_folders.count; i++) {
        folder_watch_add(&reloader->mod_watch,
                         path_join(sources.assets.mod, asset_folders.names[i]).text);
    }
    Tables *tables = tables_load(&sources, errors);
    reloader->tables_failed = !tables;
    return tables ? tables
                  : tables_load(&(TableSources){.assets.shipped = sources.assets.shipped},
                                &(Errors){0});
}

void reloader_lint(const Reloader *reloader, Presenter *presenter) {
    Errors errors = {0};
    Errors warnings = {.warns = true};
    if (reloader->sources.replacements || reloader->sources.assets.mod) {
        lint_all(&reloader->sources, presenter->run->sim->tables, &errors, &warnings);
    }
    banner_show(presenter->view, BANNER_LINT, "");
    presenter_report(presenter, BANNER_LINT, &warnings);
    presenter_report(presenter, BANNER_WARNING, &errors);
}

void reloader_free(Reloader *reloader) {
    folder_watch_free(&reloader->tables_watch);
    folder_watch_free(&reloader->mod_watch);
}

static void copy_setting(Settings *to, const Settings *from, SettingId id) {
    settings_put(to, id, from->values[id], settings_text(from, id));
}

// Only the keys that the edit changed are applied, so what was tuned and not yet saved stays.
static void apply_edit(Runner *run, const Settings *before, const Settings *after) {
    Settings merged = run->sim->settings;
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        if (!settings_agree(before, after, id)) {
            copy_setting(&merged, after, id);
        }
    }
    const Settings *wanted =
        settings_check(&merged, (FileLocation){"", 0}, &(Errors){0}) ? &merged : after;
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        if (!settings_agree(&run->sim->settings, wanted, id)) {
            const Command set = command_set(wanted, id);
            runner_apply(run, &set);
        }
    }
}

static void reload_settings(Reloader *reloader, Presenter *presenter) {
    Errors errors = {0};
    Settings fresh;
    if (settings_file_read(reloader->settings_path.text, &fresh, &errors)) {
        apply_edit(presenter->run, &reloader->saved, &fresh);
        reloader->saved = fresh;
    }
    presenter_report(presenter, BANNER_SETTINGS, &errors);
}

static void reload_tables(Reloader *reloader, Presenter *presenter) {
    Errors errors = {0};
    Tables *tables = tables_load(&reloader->sources, &errors);
    reloader->tables_failed = !tables;
    if (tables) {
        runner_change_tables(presenter->run, tables);
        banner_show(presenter->view, BANNER_NOTICE, _("Tables reloaded"));
    }
    presenter_report(presenter, BANNER_TABLES, &errors);
    reloader_lint(reloader, presenter);
}

static void reload_mod(Reloader *reloader, Presenter *presenter) {
    reloader->mod_changes++;
    memset(reloader->stale_courses, true, sizeof reloader->stale_courses);
    view_reload(presenter->view);
    if (reloader->tables_failed) { // perhaps for want of a clip that has just come
        reload_tables(reloader, presenter);
    } else {
        reloader_lint(reloader, presenter);
    }
    banner_show(presenter->view, BANNER_NOTICE, _("Mod reloaded"));
}

bool reloader_is_waiting(const Reloader *reloader) {
    return watch_is_pending(&reloader->settings_watch) ||
           folder_watch_is_pending(&reloader->tables_watch) ||
           folder_watch_is_pending(&reloader->mod_watch);
}

void reloader_poll(Reloader *reloader, Presenter *presenter, int64_t now_ms) {
    enum { SOON_MS = WATCH_SETTLE_MS, MOD_MS = 150, SELDOM_MS = 1000 };
    if (interval_is_due(&reloader->settings_poll, now_ms, SOON_MS) &&
        watch_poll(&reloader->settings_watch, reloader->settings_path.text, now_ms)) {
        reload_settings(reloader, presenter);
    }
    if (interval_is_due(&reloader->mod_poll, now_ms, MOD_MS) &&
        folder_watch_poll(&reloader->mod_watch, now_ms)) {
        reload_mod(reloader, presenter);
    }
    const bool unseen = !sim_mode(presenter->run->sim)->uses_tables;
    if (interval_is_due(&reloader->tables_poll, now_ms, unseen ? SELDOM_MS : SOON_MS) &&
        folder_watch_poll(&reloader->tables_watch, now_ms)) {
        reload_tables(reloader, presenter);
    }
}

void reloader_save(Reloader *reloader, Presenter *presenter, bool from_tuner) {
    Settings wanted = reloader->saved;
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        if ((strcmp(setting_spec(id)->section, "carousel") == 0) == from_tuner) {
            copy_setting(&wanted, &presenter->run->sim->settings, id);
        }
    }
    Errors errors = {0};
    if (settings_file_save(reloader->settings_path.text, &reloader->saved, &wanted, &errors)) {
        reloader->saved = wanted;
        banner_show(presenter->view, BANNER_NOTICE, from_tuner ? _("Saved") : "");
    }
    presenter_report(presenter, BANNER_WARNING, &errors);
}
