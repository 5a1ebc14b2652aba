// The Journey in the real game, on the shipped levels and on a folder of the test's own.
#include "support/folders.h"
#include "support/support.h"

#include "rig.h"

#include "app/run/playback.h"
#include "screens/viewer/input.h"

#include <unistd.h>

#define LEVELS "own/levels/journey/"
// Its one legal move clears the ice, and meets no other goal.
#define BOARD \
    "moves 1\nrow c d e c d\nrow e f g e f\nrow c d b c d\nrow e f g e f\nrow a~ a b a g\n"
#define EASY "gemreel-level 1\ngoal ice\n" BOARD
#define HOPELESS "gemreel-level 1\ngoal score 99999\n" BOARD

static int set_up(void **state) {
    make_folders(LEVELS, &(Errors){0});
    fresh_folder(LEVELS);
    remove("own/art");
    remove("own/clips");
    return rig_set_up(state) || symlink(GEMREEL_ASSETS "/art", "own/art") ||
           symlink(GEMREEL_ASSETS "/clips", "own/clips");
}

static void apply(Rig *rig, CommandKind kind, int32_t number) {
    runner_apply(game_presenter(&rig->game)->run, &(Command){kind, .numbers = {number}});
    rig_frame(rig, 0);
}

static Rig *start_on_own_levels(const char *arguments) {
    Rig *rig = rig_start(arguments);
    Presenter *presenter = game_presenter(&rig->game);
    presenter->view->context.assets.shipped = "own";
    apply(rig, COMMAND_OPEN, MODE_JOURNEY);
    return rig;
}

static const Course *journey(const Rig *rig) {
    return course_of(rig_sim(rig), COURSE_JOURNEY);
}

static void play_out(Rig *rig) {
    while (rig_sim(rig)->round.open) {
        rig_play_move(rig);
    }
    apply(rig, COMMAND_SETTLE, 0);
    assert_true(rig_sim(rig)->finished);
}

static void assert_replays_to(const char *path, uint64_t hash) {
    Settings settings;
    settings_reset(&settings);
    Errors errors = {0};
    Playback playback;
    assert_true(playback_open(
        &playback, path, &(ReplayDefaults){&settings, .tables = {.assets.shipped = GEMREEL_ASSETS}},
        &errors));
    assert_true(playback_play_to(&playback, LAST_TICK, &errors));
    assert_false(playback.desync.found);
    assert_int_equal(sim_hash(playback.run->sim), hash);
    playback_close(&playback);
}

static void stars_stay_with_a_name_whatever_becomes_of_the_files(void **state) {
    (void)state;
    write_text(LEVELS "1-1.level", EASY "name Pond\n");
    write_text(LEVELS "1-2.level", EASY);
    write_text(LEVELS "1-3.level", EASY "name Mill\n");
    Rig *rig = start_on_own_levels("");
    apply(rig, COMMAND_STAGE, 2);
    assert_false(rig_sim(rig)->in_stage); // it is locked
    for (int32_t i = 0; i < 2; i++) {
        rig_tap(rig, SDL_SCANCODE_RETURN); // Play, and then Next level
        play_out(rig);
    }
    rig_stop(rig);

    fresh_folder(LEVELS);
    write_text(LEVELS "1-1.level", EASY "name Mill\n");
    write_text(LEVELS "2-1.level", EASY);
    write_text(LEVELS "2-2.level", EASY "name Mill\n");
    write_text(LEVELS "2-3.level", EASY "row z\n");
    rig = start_on_own_levels("");
    const char *banner = game_presenter(&rig->game)->view->banner.texts[BANNER_WARNING];
    assert_contains(banner, "2-2.level: left out: stars go by a level's name, and " LEVELS "1-1");
    assert_contains(banner, "2-3.level:9: cell 5,0 is 'z'");
    assert_int_equal(journey(rig)->count, 4); // two levels, each with its duel
    assert_int_equal(journey(rig)->stages[0].standing.stars, 0);
    assert_int_equal(journey(rig)->stages[2].standing.stars, 3);
    apply(rig, COMMAND_STAGE, 1);
    play_out(rig);
    rig_stop(rig);

    write_text(LEVELS "0.level", EASY "name Pond\n");
    rig = start_on_own_levels("");
    assert_int_equal(journey(rig)->stages[0].standing.stars, 3);
    rig_stop(rig);
}

static void a_third_loss_offers_a_skip_that_earns_nothing(void **state) {
    (void)state;
    write_text(LEVELS "1.level", HOPELESS "name Wall\n");
    write_text(LEVELS "2.level", EASY "name Beyond\n");
    for (int32_t losses = 1; losses <= 3; losses++) {
        Rig *rig = start_on_own_levels("");
        rig_tap(rig, SDL_SCANCODE_RETURN);
        play_out(rig);
        apply(rig, COMMAND_NEXT, 0);
        assert_string_equal(rig_sim(rig)->level.name, losses < 3 ? "Wall" : "Beyond");
        rig_stop(rig);
    }
    Rig *rig = start_on_own_levels("");
    assert_int_equal(course_frontier(journey(rig)), 1);
    assert_int_equal(course_stars(journey(rig), REGION_COUNT).earned, 0);
    rig_stop(rig);
}

static void a_thousand_levels_earn_a_rune_at_every_fifteenth_star(void **state) {
    (void)state;
    for (int i = 0; i < 1000; i++) {
        char path[64];
        char text[256];
        snprintf(path, sizeof path, LEVELS "%d-%d.level", 1 + i / 200, i);
        snprintf(text, sizeof text, EASY "name Level %d\n", i);
        write_text(path, text);
    }
    Rig *rig = start_on_own_levels("");
    assert_int_equal(journey(rig)->count, 1000 + REGION_COUNT);
    for (int32_t wins = 1; wins <= 6; wins++) {
        if (wins == 6) {
            apply(rig, COMMAND_NEXT, 0); // Return would choose among the runes on offer
        } else {
            rig_tap(rig, SDL_SCANCODE_RETURN);
        }
        play_out(rig);
        assert_int_equal(rig_sim(rig)->progress.runes.count, wins >= 5);
    }
    rig_stop(rig);
}

static void a_level_goes_on_where_it_was_left_and_its_best_can_be_watched(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode journey --seed 4");
    rig_tap(rig, SDL_SCANCODE_RETURN);
    play_out(rig);
    const int64_t score = rig_sim(rig)->round.score;
    rig_stop(rig);

    rig_set_up(state);
    rig = rig_start("--mode journey --seed 4");
    rig_tap(rig, SDL_SCANCODE_RETURN);
    rig_play_move(rig);
    rig_play_move(rig);
    rig_stop(rig);
    rig = rig_start("--record commands.replay --record-input input.replay");
    assert_true(game_presenter(&rig->game)->run->input.journey_begun);
    rig_tap(rig, SDL_SCANCODE_RETURN);
    rig_tap(rig, SDL_SCANCODE_RETURN);
    play_out(rig);
    assert_int_equal(rig_sim(rig)->round.score, score);
    rig_wait(rig, 50);
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    assert_int_equal(course_bookmarked(rig_sim(rig), journey(rig)), NO_STAGE);
    const uint64_t hash = sim_hash(rig_sim(rig));
    rig_stop(rig);
    assert_replays_to("commands.replay", hash);
    assert_replays_to("input.replay", hash);

    for (int32_t run = 0; run <= RECORDINGS_KEPT; run++) {
        rig_stop(rig_start("--mode runes"));
    }
    rig = rig_start("--mode journey");
    static const SDL_Scancode keys[] = {SDL_SCANCODE_LEFT, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN,
                                        SDL_SCANCODE_END};
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        rig_tap(rig, keys[i]);
    }
    assert_non_null(rig->game.viewer);
    assert_int_equal(rig_sim(rig)->round.score, score);
    rig_stop(rig);
}

static void starting_again_forgets_the_bookmark(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode journey");
    rig_tap(rig, SDL_SCANCODE_RETURN);
    rig_play_move(rig);
    apply(rig, COMMAND_AGAIN, 0);
    assert_int_equal(rig_sim(rig)->round.score, 0);
    rig_stop(rig);
    assert_file_holds("user/journey.save", "gemreel-save 1\nend\n");
}

static void the_last_duel_ends_it_and_leaves_the_ladder_alone(void **state) {
    (void)state;
    write_text(LEVELS "2-1.level", EASY "name Door\n");
    write_text("user/progress.save", "gemreel-save 1\nrung 4\nrune 1\nend\n");
    Rig *rig = start_on_own_levels("--seed 1");
    rig_tap(rig, SDL_SCANCODE_RETURN);
    play_out(rig);
    rig_tap(rig, SDL_SCANCODE_RETURN);
    rig_tap(rig, SDL_SCANCODE_RETURN);
    Runner *run = game_presenter(&rig->game)->run;
    assert_string_equal(run->sim->arena.monster->name, "Skeleton");
    run->sim->arena.fighters[SIDE_FOE].health = 1;
    for (Bot bot = bot_create(1, MODE_DUEL); !run->sim->finished; runner_step(run)) {
        runner_let_bot_play(run, &bot);
    }
    apply(rig, COMMAND_NEXT, 0);
    rig_wait(rig, 50);
    assert_int_equal(run->input.screen, SCREEN_ENDING);
    assert_int_equal(run->sim->progress.rung, 4);
    assert_int_equal(run->input.records->values[RECORD_DUELS_WON], 5);
    assert_int_equal(run->sim->progress.runes.count, 2);
    rig_stop(rig);
}

static void the_stars_in_reach_are_dark_at_the_start_and_after_a_loss(void **state) {
    (void)state;
    write_text(LEVELS "1.level", EASY "stars 5000 9000\n");
    write_text(LEVELS "2.level", HOPELESS "name Mill\ngoal ice\nstars 1 2\n");
    Rig *rig = start_on_own_levels("");
    for (int32_t number = 1; number <= 2; number++) {
        rig_tap(rig, SDL_SCANCODE_RETURN);
        assert_int_equal(sim_hud(rig_sim(rig)).number.number, number);
        assert_int_equal(sim_hud(rig_sim(rig)).nearness, 0);
        play_out(rig);
        assert_int_equal(sim_hud(rig_sim(rig)).nearness, number == 1 ? 100 : 0);
        rig_wait(rig, 2000);
    }
    rig_stop(rig);
}

static void the_bot_saves_nothing(void **state) {
    (void)state;
    write_text(LEVELS "1.level", EASY);
    Rig *rig = start_on_own_levels("--bot");
    rig_tap(rig, SDL_SCANCODE_RETURN);
    play_out(rig);
    rig_stop(rig);
    assert_int_equal(count_files("user"), 1); // the settings
}

static void a_result_leads_back_to_the_map(void **state) {
    (void)state;
    write_text(LEVELS "1-1.level", EASY);
    Rig *rig = start_on_own_levels("");
    apply(rig, COMMAND_STAGE, 1);
    play_out(rig);
    rig_wait(rig, 2000);
    const Controls *controls = &game_presenter(&rig->game)->shown.controls;
    const Control *back = controls->items;
    while (strcmp(back->label, "Journey") != 0) {
        assert_true(++back < controls->items + controls->count);
    }
    rig_button(rect_centre(back->rect), true);
    rig_button(rect_centre(back->rect), false);
    rig_frame(rig, 0);
    assert_int_equal(rig_sim(rig)->mode, MODE_JOURNEY);
    rig_stop(rig);
}

static void each_stage_shows_its_own_best_round_and_no_more(void **state) {
    (void)state;
    write_text(LEVELS "1.level", EASY "name Pond\n");
    write_text(LEVELS "2.level", EASY "name Mill\n");
    Rig *rig = start_on_own_levels("");
    Requests *requests = &rig->game.own->presenter.run->input.requests;
    Tick opened[2];
    for (int32_t i = 0; i < 2; i++) {
        rig_wait(rig, 100);
        opened[i] = rig_sim(rig)->tick;
        apply(rig, COMMAND_STAGE, i + 1);
        play_out(rig);
        rig_wait(rig, 100);
        apply(rig, COMMAND_OPEN, MODE_JOURNEY);
    }
    assert_true(rig->game.own->presenter.run->input.journey_begun);
    for (int32_t i = 0; i < 2; i++) {
        requests->watch_stage = i + 1;
        rig_frame(rig, 0);
        assert_non_null(rig->game.viewer);
        assert_int_equal(rig_sim(rig)->tick, opened[i]);
        assert_int_equal(viewer_input(&rig->game.viewer->bar)->first, opened[i]);
        assert_string_equal(rig_sim(rig)->level.name, i ? "Mill" : "Pond");
        rig_tap(rig, SDL_SCANCODE_ESCAPE);
    }
    requests->watch_stage = 3; // the duel, which has none
    rig_frame(rig, 0);
    assert_true(!rig->game.viewer && !game_presenter(&rig->game)->view->banner.up[BANNER_WARNING]);
    rig_stop(rig);
}

static void a_lost_duel_is_no_win_and_an_empty_folder_is_named_once(void **state) {
    (void)state;
    Rig *rig = start_on_own_levels("--seed 1");
    View *view = game_presenter(&rig->game)->view;
    assert_contains(view->banner.texts[BANNER_WARNING], "there is no .level file");
    banner_show(view, BANNER_WARNING, "");
    rig_frame(rig, 0);
    assert_false(view->banner.up[BANNER_WARNING]);

    write_text(LEVELS "2-1.level", EASY);
    apply(rig, COMMAND_OPEN, MODE_JOURNEY);
    apply(rig, COMMAND_STAGE, 1);
    play_out(rig);
    apply(rig, COMMAND_OPEN, MODE_JOURNEY);
    Runner *run = game_presenter(&rig->game)->run;
    run->sim->progress.duel_lesson_due = false;
    apply(rig, COMMAND_STAGE, 2);
    run->sim->arena.fighters[SIDE_HERO].health = 1;
    while (!run->sim->finished) {
        assert_true(run->sim->tick < 30000);
        runner_step(run);
    }
    assert_int_equal(journey(rig)->stages[1].standing.losses, 1);
    assert_int_equal(run->input.records->values[RECORD_DUELS_WON], 0);
    rig_stop(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_result_leads_back_to_the_map, set_up),
        cmocka_unit_test_setup(stars_stay_with_a_name_whatever_becomes_of_the_files, set_up),
        cmocka_unit_test_setup(a_third_loss_offers_a_skip_that_earns_nothing, set_up),
        cmocka_unit_test_setup(a_thousand_levels_earn_a_rune_at_every_fifteenth_star, set_up),
        cmocka_unit_test_setup(a_level_goes_on_where_it_was_left_and_its_best_can_be_watched,
                               set_up),
        cmocka_unit_test_setup(starting_again_forgets_the_bookmark, set_up),
        cmocka_unit_test_setup(the_last_duel_ends_it_and_leaves_the_ladder_alone, set_up),
        cmocka_unit_test_setup(the_stars_in_reach_are_dark_at_the_start_and_after_a_loss, set_up),
        cmocka_unit_test_setup(the_bot_saves_nothing, set_up),
        cmocka_unit_test_setup(each_stage_shows_its_own_best_round_and_no_more, set_up),
        cmocka_unit_test_setup(a_lost_duel_is_no_win_and_an_empty_folder_is_named_once, set_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
