#include "support/support.h"

#include "monkey.h"
#include "replaying.h"

#include "sim/modes/course.h"

#include <stdlib.h>
#include <string.h>

static void finish_and_check(Runner *run) {
    const uint64_t hash = sim_hash(run->sim);
    const Tick ticks = run->sim->tick;
    assert_true(runner_destroy(run, &(Errors){0}));
    for (int32_t i = 0; i < 2; i++) {
        const Replayed outcome = replay_file(i ? "input.replay" : "commands.replay");
        assert_string_equal(outcome.errors.text, "");
        assert_false(outcome.cut);
        assert_int_equal(outcome.wrong_hashes, 0);
        assert_int_equal(outcome.hash, hash);
        assert_true(outcome.hashes > ticks / TICKS_PER_SECOND);
    }
}

static void let_bot_play(Runner *run, Bot *bot, Tick ticks) {
    for (; ticks > 0; ticks--) {
        runner_let_bot_play(run, bot);
        runner_step(run);
    }
}

static void whatever_a_player_does_both_recordings_replay(void **state) {
    (void)state;
    uint32_t screens_seen = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        SimDef def;
        sim_def_reset(&def);
        def.mode = (ModeId)(seed % MODE_COUNT);
        def.seed = seed;
        def.optional_rules = seed % 2 ? ALL_OPTIONAL_RULES : 0;
        LevelReader reader;
        assert_true(level_file_read(GEMREEL_ASSETS "/levels/journey/2-03-hourglass.level", &reader,
                                    &(Errors){0}));
        def.level = reader.level;
        def.progress.board_lesson_due = def.progress.duel_lesson_due = seed % 5 == 0;
        def.progress.rune_gift_due = true;
        Runner *run = recorded_run(&def);
        Random random = {seed};
        for (int32_t act = 0; act < 1500; act++) {
            if (course_shown(run->sim) && course_shown(run->sim)->count == 0) {
                runner_apply(run, &(Command){COMMAND_LIST, {1, 1, 500}, .level = &def.level});
                runner_apply(run, &(Command){COMMAND_LAIR, .numbers = {1}});
            }
            monkey_act(run, &random);
            screens_seen |= 1U << run->input.screen;
            for (int32_t wait = random_below(&random, 12); wait > 0; wait--) {
                runner_step(run);
            }
        }
        finish_and_check(run);
    }
    screens_seen |= 1U << SCREEN_NONE | 1U << SCREEN_ENDING | 1U << SCREEN_REVIEW |
                    1U << SCREEN_VIEWER; // out of its reach
    for (ScreenId screen = 0; screen < SCREEN_COUNT; screen++) {
        assert_true(screens_seen >> screen & 1U);
    }
}

static void a_recording_carries_its_settings_progress_and_reloads(void **state) {
    (void)state;
    SimDef def;
    sim_def_reset(&def);
    def.mode = MODE_DUEL;
    def.own_all_runes = true;
    def.progress.rung = 2;
    def.progress.runes = (RuneKit){{{.id = 1, .placed = true, .cell = {1, 1}}}, 1};
    settings_put(&def.settings, SETTING_ROWS, 6, NULL);
    Runner *run = recorded_run(&def);
    Bot bot = bot_create(1, def.mode);
    let_bot_play(run, &bot, 450);

    assert_true(make_folders("edited", &(Errors){0}));
    write_text("edited/runes.csv", "Id,Name,Shape,Effect,Amount\n77,\"Odd, # one\",x,Health,5\n");
    runner_change_tables(run, frozen_tables("edited"));
    runner_apply(run, &(Command){COMMAND_SET, {1234}, .setting = SETTING_STAMINA_REGEN});
    let_bot_play(run, &bot, 450);
    finish_and_check(run);
}

static void a_recording_holds_nothing_of_the_machine(void **state) {
    (void)state;
    SimDef def;
    sim_def_reset(&def);
    settings_put(&def.settings, SETTING_GAME_CARDS, 0, "/home/secret/photos");
    Runner *run = recorded_run(&def);
    runner_apply(run, &(Command){COMMAND_SET, .setting = SETTING_MEMBER_CARDS, .text = "/secret"});
    finish_and_check(run);
    for (int32_t i = 0; i < 2; i++) {
        char *text = read_text(i ? "input.replay" : "commands.replay");
        assert_null(strstr(text, "secret"));
        assert_null(strstr(text, GEMREEL_SOURCE));
        free(text);
    }
}

static void a_recording_that_was_never_finished_plays_to_its_last_second(void **state) {
    (void)state;
    SimDef def;
    sim_def_reset(&def);
    Runner *run = recorded_run(&def);
    for (Tick tick = 0; tick < 345; tick++) {
        runner_step(run);
    }
    assert_true(runner_flush(run, &(Errors){0}));
    const Replayed outcome = replay_file("commands.replay");
    assert_true(outcome.sound && outcome.cut);
    assert_int_equal(outcome.last_tick, 300);
    finish_and_check(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_a_player_does_both_recordings_replay),
        cmocka_unit_test(a_recording_carries_its_settings_progress_and_reloads),
        cmocka_unit_test(a_recording_holds_nothing_of_the_machine),
        cmocka_unit_test(a_recording_that_was_never_finished_plays_to_its_last_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
