#include "scene.h"

#include "app/run/playback.h"
#include "support/support.h"

#include <inttypes.h>
#include <string.h>

static FILE *file;
static Playback playback;

int scene_close(void **state) {
    (void)state;
    playback_close(&playback);
    return 0;
}

FILE *scene_begin(void) {
    playback_close(&playback);
    file = fopen("scene.replay", "wb");
    assert_non_null(file);
    fputs("gemreel-replay 1\n", file);
    return file;
}

Sim *scene_play(void) {
    static Settings settings;
    static const ReplayDefaults defaults = {
        &settings, .tables = {.assets.shipped = GEMREEL_ASSETS,
                              .replacements = GEMREEL_SOURCE "/tests/frozen/tables"}};
    settings_reset(&settings);
    fputs("@0 end\n", file);
    fclose(file);
    Errors errors = {0};
    if (!playback_open(&playback, "scene.replay", &defaults, &errors) ||
        !playback_play_to(&playback, 0, &errors)) {
        fail_msg("%s", errors.text);
    }
    return playback.run->sim;
}

void scene_observe(Observer *observer) {
    playback.run->observer = observer;
}

void scene_apply(Command command) {
    runner_apply(playback.run, &command);
}

void scene_do(CommandKind kind, int32_t number) {
    scene_apply((Command){kind, .numbers = {number}});
}

void scene_press(const char *input) {
    scene_apply(command_named(COMMAND_PRESS, input));
}

void scene_swap(Swap swap) {
    scene_apply((Command){COMMAND_SWAP, .cells = {swap.first, swap.second}});
}

void scene_wait(Tick ticks) {
    for (; ticks > 0; ticks--) {
        runner_step(playback.run);
    }
}

void scene_wait_for_result(void) {
    for (Tick waited = 0; !playback.run->sim->finished; waited++) {
        assert_true(waited < 10000);
        scene_wait(1);
    }
}

void scene_end_duel(Side winner) {
    blow_land(&playback.run->sim->arena, side_opposite(winner), 100000 * MILLI, 0);
    scene_wait_for_result();
}

static char shown[1024];

#define ADD(...) snprintf(shown + strlen(shown), sizeof shown - strlen(shown), __VA_ARGS__)

static void add_number(const char *name, int64_t number) {
    if (number) {
        ADD(" %s=%" PRId64, name, number);
    }
}

static void add_text(const char *name, const char *text) {
    if (text) {
        ADD(" %s=%s", name, text);
    }
}

static void add_phrase(const char *name, Phrase phrase) {
    if (phrase.text) {
        ADD(" %s=%s", name, phrase.text);
        if (phrase.monster) {
            ADD("[%s]", phrase.monster);
        }
        if (phrase.has_key) {
            ADD("[%s]", phrase.key == INTENT_DODGE   ? "dodge"
                        : phrase.key == INTENT_GUARD ? "guard"
                                                     : "?");
        }
        if (phrase.number) {
            ADD("[%" PRId64 "]", phrase.number);
        }
    }
}

static const char *const accents[] = {NULL, "gold", "good", "danger", "flame", "violet"};

static void add_meter(const Meter *meter) {
    if (meter->full) {
        add_phrase(meter->icon ? meter->icon : "dial", meter->label);
        ADD(",%" PRId64 "/%" PRId64 ",%s", meter->value, meter->full, accents[meter->accent]);
    }
}

const char *scene_hud(void) {
    const Hud hud = sim_hud(playback.run->sim);
    memset(shown, 0, sizeof shown);
    add_text("name", hud.name);
    add_text("own_tip", hud.own_tip);
    add_phrase("number", hud.number);
    add_meter(&hud.dial);
    for (int32_t i = 0; i < hud.meter_count; i++) {
        add_meter(&hud.meters[i]);
    }
    add_number("multiplier", hud.multiplier);
    add_text("glow", accents[hud.glow]);
    add_text("tip", hud.tip);
    add_number("stars", hud.stars);
    add_number("nearness", hud.nearness);
    add_number("next_star", hud.next_star);
    add_number("has_undo", hud.has_undo);
    add_number("undos", hud.undos);
    add_number("skippable", hud.skippable);
    add_number("countdown", hud.countdown);
    add_number("pitch", hud.pitch);
    add_text("music", hud.music);
    add_text("scenery", hud.scenery);
    add_number("intense", hud.intense);
    add_number("hides_points", hud.hides_points);
    add_number("changes", hud.changes);
    add_number("changes_in", hud.changes ? hud.changes_in : 0);
    return shown + 1;
}

const char *scene_result(void) {
    const Sim *sim = playback.run->sim;
    assert_true(sim->finished);
    const Result result = sim_mode(sim)->result(sim);
    memset(shown, 0, sizeof shown);
    ADD(" %s", result.heading);
    add_text("ending", result.ending);
    add_phrase("headline", result.headline);
    add_phrase("caption", result.caption);
    for (int32_t i = 0; i < RESULT_STAT_COUNT; i++) {
        add_number(result.stats[i].name, result.stats[i].value);
    }
    add_number("won", result.won);
    add_number("stars", result.stars);
    add_number("shows_goals", result.shows_goals);
    add_number("offers_undo", result.offers_undo);
    add_number("rune_won", result.rune_won);
    add_number("unused_runes", result.unused_runes);
    add_text("again", result.again);
    add_text("next", result.leads_on ? mode_words.names[result.next] : NULL);
    return shown + 1;
}
