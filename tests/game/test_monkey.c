// The whole game under seeded, senseless use: whatever it records on the way must replay.
#include "support/support.h"

#include "rig.h"

static const SDL_Scancode keys[] = {
    SDL_SCANCODE_UP,     SDL_SCANCODE_DOWN,  SDL_SCANCODE_LEFT,   SDL_SCANCODE_RIGHT,
    SDL_SCANCODE_RETURN, SDL_SCANCODE_SPACE, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_TAB,
    SDL_SCANCODE_F1,     SDL_SCANCODE_W,     SDL_SCANCODE_E,      SDL_SCANCODE_F,
    SDL_SCANCODE_COMMA,  SDL_SCANCODE_END,   SDL_SCANCODE_PERIOD, SDL_SCANCODE_PAGEDOWN,
};

static void click_a_control(Rig *rig, Random *random) {
    const Controls *controls = &game_presenter(&rig->game)->shown.controls;
    if (controls->count > 0) {
        const Point at = rect_centre(controls->items[random_below(random, controls->count)].rect);
        rig_button(at, true);
        rig_button(at, false);
    }
}

static void edit_files(Random *random) {
    char text[128];
    const int32_t roll = random_below(random, 2);
    snprintf(text, sizeof text,
             "[carousel]\nup_x = %d\nup_y = %d\n[board]\nrows = %d\n[sound]\nmusic = 100\n",
             (int)roll, (int)(1 - roll), 5 + (int)random_below(random, 6));
    write_text("user/gemreel.ini", text);
    snprintf(text, sizeof text, "Id,Name,Shape,Effect,Amount\n%d,One,x,Health,5\n", 1 + (int)roll);
    write_text("tables/runes.csv", text);
}

static void act(Rig *rig, Random *random) {
    const int32_t roll = random_below(random, 100);
    if (roll < 65) {
        const SDL_Scancode key = keys[random_below(random, COUNT_OF(keys))];
        rig_key(rig, key, true);
        rig_key(rig, key, roll < 10);
    } else if (roll < 92) {
        click_a_control(rig, random);
    } else if (roll < 97) {
        edit_files(random);
    } else {
        rig_drop(rig, roll == 97 ? "commands.replay" : "input.replay");
    }
    rig_frame(rig, random_below(random, CATCH_UP_US));
}

static bool hash_agrees(Judge *judge, const Runner *run, const Entry *entry, Errors *errors) {
    (void)judge;
    return entry->kind != ENTRY_HASH || entry->hash == sim_hash(run->sim) ||
           error_at(errors, entry->where, "desync");
}

static void assert_replays(const char *path) {
    Settings settings;
    settings_reset(&settings);
    Errors errors = {0};
    Playback playback;
    if (playback_open(&playback, path,
                      &(ReplayDefaults){&settings, .tables = {.assets.shipped = GEMREEL_ASSETS}},
                      &errors)) {
        playback.judge = &(Judge){hash_agrees};
        playback_play_to(&playback, LAST_TICK, &errors);
        playback_note_cut(&playback, &errors);
    }
    playback_close(&playback);
    assert_string_equal(errors.text, "");
}

static void assert_kept_replays(FolderVisitor *visitor, const char *name) {
    (void)visitor;
    if (name[0] != '.') {
        assert_replays(path_join("user/recordings", name).text);
    }
}

static void every_recording_replays(void **state) {
    bool played_on = false;
    for (int32_t seed = 0; seed < MODE_COUNT; seed++) {
        rig_set_up(state);
        write_text("a.level", "gemreel-level 1\nmoves 9\ngoal ice\nrow _ . k . _\nrow . . . . "
                              ".\nrow . x2 @. . .\nrow . .~ .~~ . .\nrow . . _ . .\n");
        char arguments[256];
        snprintf(arguments, sizeof arguments,
                 "--mode %s%s --seed 1 --window 320x320 --tables tables --record commands.replay "
                 "--record-input input.replay%s",
                 mode_words.names[seed], seed == MODE_LEVEL ? " --level a.level" : "",
                 seed == MODE_DUEL ? " --bot" : "");
        Rig *rig = rig_start(arguments);
        Random random = {(uint64_t)seed};
        for (int32_t i = 0; i < 300 && !rig->game.over; i++) {
            act(rig, &random);
            played_on |= rig->game.guest != NULL;
        }
        rig_stop(rig);
        assert_replays("commands.replay");
        assert_replays("input.replay");
        assert_true(system_list_folder("user/recordings", &(FolderVisitor){assert_kept_replays}));
    }
    assert_true(played_on);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_recording_replays)};
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}
