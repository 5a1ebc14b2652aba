#include "gfx/state.h"
#include "gfx/window.h"
#include "rig.h"
#include "screens/title/view.h"
#include "screens/viewer/input.h"
#include "support/support.h"
#include "view/widgets.h"

#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>

// Records ten seconds of Blitz, and gives the hash at each tick.
static void record(uint64_t hashes[1001]) {
    Rig *rig = rig_start("--mode blitz --bot --seed 2 --record bot.replay");
    for (Tick tick = 0; tick < 1000; tick++) {
        rig_frame(rig, TICK_US);
    }
    rig_stop(rig);
    rig = rig_start("--replay bot.replay --at 0");
    for (Tick tick = 0; tick <= 1000; tick++) {
        assert_true(playback_play_to(&rig->game.viewer->playback, tick, &(Errors){0}));
        hashes[tick] = sim_hash(rig_sim(rig));
    }
    assert_false(rig->game.viewer->playback.desync.found);
    rig_stop(rig);
}

static void steps_and_leaps_go_both_ways(void **state) {
    (void)state;
    uint64_t hashes[1001];
    record(hashes);
    Rig *rig = rig_start("--replay bot.replay --at 640");
    rig_wait(rig, 200);
    static const struct {
        SDL_Scancode key;
        Tick tick;
    } presses[] = {
        {SDL_SCANCODE_PERIOD, 641}, {SDL_SCANCODE_COMMA, 640},   {SDL_SCANCODE_COMMA, 639},
        {SDL_SCANCODE_LEFT, 139},   {SDL_SCANCODE_LEFT, 0},      {SDL_SCANCODE_RIGHT, 500},
        {SDL_SCANCODE_END, 1000},   {SDL_SCANCODE_PERIOD, 1000}, {SDL_SCANCODE_HOME, 0}};
    for (int32_t i = 0; i < COUNT_OF(presses); i++) {
        rig_tap(rig, presses[i].key);
        assert_int_equal(rig_sim(rig)->tick, presses[i].tick);
        assert_int_equal(sim_hash(rig_sim(rig)), hashes[presses[i].tick]);
    }
    rig_stop(rig);
}

static void the_speed_runs_from_a_quarter_to_sixteen(void **state) {
    (void)state;
    write_text("long.replay", "gemreel-replay 1\nmode zen\n@9000 end\n");
    Rig *rig = rig_start("--replay long.replay");
    for (int32_t i = 0; i < 9; i++) {
        rig_tap(rig, SDL_SCANCODE_DOWN);
    }
    rig_wait(rig, 1000);
    assert_int_equal(rig_sim(rig)->tick, 25);
    for (int32_t i = 0; i < 9; i++) {
        rig_tap(rig, SDL_SCANCODE_UP);
    }
    rig_wait(rig, 1000);
    assert_int_equal(rig_sim(rig)->tick, 25 + 1600);
    rig_tap(rig, SDL_SCANCODE_SPACE);
    rig_wait(rig, 1000);
    assert_int_equal(rig_sim(rig)->tick, 25 + 1600);
    assert_int_not_equal(game_idle_us(&rig->game), 0);
    rig_stop(rig);
}

static void playing_on_is_recorded_from_the_very_start(void **state) {
    (void)state;
    write_text("start.replay", "gemreel-replay 1\nmode zen\nboard abcde/cdeab/eabcd/aacde/cdaab\n"
                               "refill abcabc\n@0 swap 0,0 0,1\n@900 end\n");
    Rig *rig = rig_start("--replay start.replay --at 100 --record on.replay");
    rig_tap(rig, SDL_SCANCODE_RETURN);
    rig_play_move(rig);
    assert_int_equal(rig_sim(rig)->round.board.reverts, 1);
    const uint64_t hash = sim_hash(rig_sim(rig));
    rig_stop(rig);

    rig = rig_start("--replay on.replay");
    rig_tap(rig, SDL_SCANCODE_END);
    assert_int_equal(sim_hash(rig_sim(rig)), hash);
    rig_stop(rig);
}

static void a_dropped_file_opens_and_a_bad_one_only_says_why(void **state) {
    (void)state;
    write_text("bad.replay", "gemreel-replay 1\n@0 dance\n");
    write_text("good.replay", "gemreel-replay 1\nmode runes\n@50 end\n");
    Rig *rig = rig_start("--mode blitz");
    rig_drop(rig, "bad.replay");
    assert_null(rig->game.viewer);
    assert_contains(game_presenter(&rig->game)->view->banner.texts[BANNER_WARNING],
                    "bad.replay:2: ");
    rig_drop(rig, "absent");
    assert_contains(game_presenter(&rig->game)->view->banner.texts[BANNER_WARNING], "absent: ");
    rig_drop(rig, "good.replay");
    assert_int_equal(rig_sim(rig)->mode, MODE_RUNES);
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    assert_int_equal(rig_sim(rig)->mode, MODE_BLITZ);
    assert_true(rig_sim(rig)->paused);
    rig_stop(rig);
}

static void a_dropped_file_takes_no_rules_from_the_player_or_another_replay(void **state) {
    (void)state;
    write_text("plain.replay", "gemreel-replay 1\nmode zen\n@50 end\n");
    write_text("small.replay", "gemreel-replay 1\nset board.rows 5\n@50 end\n");
    write_text("user/gemreel.ini", "[board]\nrows = 6\n[display]\nreduced_motion = on\n");
    for (int32_t playing = 0; playing <= 1; playing++) {
        Rig *rig = rig_start(playing ? "" : "--replay small.replay");
        rig_drop(rig, "plain.replay");
        assert_int_equal(rig_sim(rig)->round.board.match.rows, 8);
        assert_int_equal(rig_sim(rig)->settings.values[SETTING_REDUCED_MOTION], playing);
        rig_stop(rig);
    }
}

static void playing_on_does_not_quit_as_the_recorded_player_did(void **state) {
    (void)state;
    Rig *rig = rig_start("--record-input quit.replay");
    while (!rig->game.over) {
        Input listed = rig->game.own->presenter.run->input;
        input_list_controls(&listed);
        const bool on_quit =
            listed.controls.focus == listed.controls.items[listed.controls.count - 1].id;
        rig_tap(rig, on_quit ? SDL_SCANCODE_RETURN : SDL_SCANCODE_TAB);
    }
    rig_stop(rig);

    rig = rig_start("--replay quit.replay");
    rig_tap(rig, SDL_SCANCODE_RETURN);
    assert_non_null(rig->game.guest);
    assert_false(rig->game.over);
    rig_stop(rig);
}

static void assert_holds(const char *path, const char *wanted) {
    char *text = read_text(path);
    assert_contains(text, wanted);
    free(text);
}

static void playing_on_again_keeps_the_recording_of_the_first_time(void **state) {
    (void)state;
    write_text("first.replay", "gemreel-replay 1\nmode zen\nseed 11\n@50 end\n");
    write_text("second.replay", "gemreel-replay 1\nmode zen\nseed 22\n@50 end\n");
    Rig *rig = rig_start("--replay first.replay --record on.replay");
    rig_tap(rig, SDL_SCANCODE_RETURN);
    rig_drop(rig, "second.replay");
    rig_tap(rig, SDL_SCANCODE_RETURN);
    assert_null(rig->game.viewer);
    rig_stop(rig);
    assert_holds("on.replay", "seed 11\n");
    assert_holds("on.replay", "\n@0 end\n");
    assert_int_equal(count_files("user/recordings"), 2);
}

static void a_replay_is_not_recorded_over_while_it_is_read(void **state) {
    (void)state;
    write_text("first.replay", "gemreel-replay 1\n@50 end\n");
    write_text("on.replay", "gemreel-replay 1\n# mine\n@50 end\n");
    Rig *rig = rig_start("--replay first.replay --record on.replay");
    rig_drop(rig, "./on.replay");
    rig_tap(rig, SDL_SCANCODE_RETURN);
    assert_holds("on.replay", "# mine");
    rig_drop(rig, "first.replay");
    rig_stop(rig);
}

// Whether the strip above the bar is red.
static bool shows_desync(Rig *rig) {
    rig_frame(rig, 0);
    assert_true(canvas_save_png(rig->canvas, "frame.png", &(Errors){0}));
    SDL_Surface *frame = IMG_Load("frame.png");
    assert_non_null(frame);
    const Rect bar = viewer_layout(&rig->game.viewer->bar.layout).bar;
    uint8_t rgb[3];
    const uint8_t *pixel = (uint8_t *)frame->pixels + (ptrdiff_t)(bar.y - 3) * frame->pitch;
    SDL_ConvertPixels(1, 1, frame->format->format, pixel, frame->pitch, SDL_PIXELFORMAT_RGB24, rgb,
                      3);
    SDL_FreeSurface(frame);
    return rgb[0] > rgb[2] + 16;
}

static void a_missed_hash_is_shown_from_its_tick_on_and_when_playing_on(void **state) {
    (void)state;
    write_text("off.replay", "gemreel-replay 1\nmode zen\n@100 hash 1\n@200 hash 2\n@900 end\n");
    Rig *rig = rig_start("--replay off.replay --at 99");
    assert_false(shows_desync(rig));
    rig_tap(rig, SDL_SCANCODE_PERIOD);
    assert_true(shows_desync(rig));
    rig_tap(rig, SDL_SCANCODE_COMMA);
    assert_false(shows_desync(rig));
    rig_tap(rig, SDL_SCANCODE_END);
    assert_true(shows_desync(rig));
    assert_int_equal(rig->game.viewer->playback.desync.first_bad, 100);
    rig_tap(rig, SDL_SCANCODE_RETURN);
    assert_contains(game_presenter(&rig->game)->view->banner.texts[BANNER_WARNING],
                    "not from the game that was recorded");

    rig_drop(rig, "off.replay");
    rig_tap(rig, SDL_SCANCODE_RETURN);
    assert_null(rig->game.viewer);
    assert_false(game_presenter(&rig->game)->view->banner.up[BANNER_WARNING]);
    rig_stop(rig);
}

static void staying_in_a_round_that_was_left_is_no_desync(void **state) {
    (void)state;
    write_text("left.replay",
               "gemreel-replay 1\nmode blitz\n@50 open title\n@50 hash 1\n@900 end\n");
    Rig *rig = rig_start("--replay left.replay --at 50");
    const Viewer *whole = rig->game.viewer;
    assert_true(whole->playback.desync.found);
    Errors errors = {0};
    Viewer *round =
        viewer_open("left.replay", &whole->defaults, EXCERPT_ROUND, 0, rig->canvas, &errors);
    assert_true(playback_play_to(&round->playback, 60, &errors));
    assert_false(round->playback.desync.found);
    viewer_close(round);
    rig_stop(rig);
}

static void it_stands_still_while_the_bar_is_held_and_sleeps_only_at_rest(void **state) {
    (void)state;
    write_text("a.replay", "gemreel-replay 1\nmode runes\n@1000 end\n");
    Rig *rig = rig_start("--replay a.replay");
    rig_await_scenery(rig);
    const Point middle = rect_centre(viewer_layout(&rig->game.viewer->bar.layout).seek);
    rig_button(middle, true);
    rig_wait(rig, 500);
    const Tick held = rig_sim(rig)->tick;
    assert_in_range(held, 495, 505);
    rig_button(middle, false);
    rig_wait(rig, 1050);
    assert_int_equal(rig_sim(rig)->tick, held + 100);
    assert_int_equal(game_idle_us(&rig->game), 0);
    rig_key(rig, SDL_SCANCODE_END, true);
    assert_int_equal(game_idle_us(&rig->game), 0);
    rig_key(rig, SDL_SCANCODE_END, false);
    rig_wait(rig, 2000);
    assert_int_not_equal(game_idle_us(&rig->game), 0);
    rig_stop(rig);
}

static void a_replay_that_goes_missing_fails_only_a_run_that_has_nothing_else(void **state) {
    (void)state;
    for (int32_t playing = 0; playing <= 1; playing++) {
        write_text("gone.replay", "gemreel-replay 1\nmode zen\n@900 end\n");
        Rig *rig = rig_start(playing ? "--mode zen" : "--replay gone.replay");
        rig_drop(rig, "gone.replay");
        rig_tap(rig, SDL_SCANCODE_RIGHT);
        assert_int_equal(remove("gone.replay"), 0);
        rig_key(rig, SDL_SCANCODE_HOME, true);
        assert_int_equal(rig->game.over, !playing);
        assert_int_equal(rig->game.viewer == NULL, playing);
        assert_int_equal(rig_end(rig), playing);
    }
}

static void playing_on_holds_none_of_the_replays_keys(void **state) {
    (void)state;
    write_text("a.replay", "gemreel-replay 1\nmode yard\n@1 key down W\n@50 end\n");
    Rig *rig = rig_start("--replay a.replay --at 9");
    assert_true(game_presenter(&rig->game)->run->input.held[KEY_W]);
    rig_tap(rig, SDL_SCANCODE_RETURN);
    assert_int_equal(rig_sim(rig)->tick, 9);
    assert_false(game_presenter(&rig->game)->run->input.held[KEY_W]);
    rig_stop(rig);
}

static View *view_of(const Rig *rig) {
    return game_presenter(&rig->game)->view;
}

static void what_loads_while_it_is_paused_shows_at_once(void **state) {
    (void)state;
    write_text("bad.ini", "[board]\nrows = many\n");
    static const char *const replays[] = {"gemreel-replay 1\nmode zen\n@900 end\n",
                                          "gemreel-replay 1\n@900 end\n"};
    for (int32_t i = 0; i < COUNT_OF(replays); i++) {
        write_text("a.replay", replays[i]);
        Rig *rig = rig_start("--replay a.replay --at 0 --config bad.ini");
        while (view_of(rig)->loading || title_view(view_of(rig))->pictures.loading) {
            SDL_Delay(5);
            rig_frame(rig, 0);
        }
        SDL_Surface *first = canvas_snapshot(rig->canvas);
        view_advance(view_of(rig), CALM_US);
        rig_frame(rig, 0);
        SDL_Surface *later = canvas_snapshot(rig->canvas);
        assert_int_equal(
            memcmp(first->pixels, later->pixels, (size_t)first->h * (size_t)first->pitch), 0);
        SDL_FreeSurface(first);
        SDL_FreeSurface(later);
        rig_stop(rig);
    }
}

static void going_back_to_the_start_shows_its_screen(void **state) {
    (void)state;
    write_text("a.replay", "gemreel-replay 1\nmode zen\n@50 open runes\n@900 end\n");
    Rig *rig = rig_start("--replay a.replay --at 500");
    rig_tap(rig, SDL_SCANCODE_HOME);
    assert_null(view_of(rig)->transition.leaving.image.pixels);
    rig_stop(rig);
}

static void a_step_forward_moves_the_picture_by_one_tick(void **state) {
    (void)state;
    write_text("a.replay", "gemreel-replay 1\nmode zen\n@900 end\n");
    Rig *rig = rig_start("--replay a.replay --at 500");
    effects_add(view_of(rig), (EffectDef){EFFECT_RING, .duration_us = (int64_t)10 * TICK_US});
    rig_tap(rig, SDL_SCANCODE_PERIOD);
    assert_int_equal(view_of(rig)->effects.used, 1);
    assert_float_equal(view_of(rig)->effects.items[0].age, 0.1f, 1e-4f);
    rig_stop(rig);
}

static void a_leap_from_one_result_to_another_shows_all_its_rows(void **state) {
    (void)state;
    write_text("a.replay", "gemreel-replay 1\nmode zen\nboard abcde/cdeab/eabcd/aacde/cdaab\n"
                           "@10 finish\n@200 again\n@200 swap 0,0 0,1\n@300 finish\n@900 end\n");
    Rig *rig = rig_start("--replay a.replay --at 100");
    const int32_t rows = view_of(rig)->popup.rows_arrived;
    rig_tap(rig, SDL_SCANCODE_RIGHT);
    assert_int_equal(view_of(rig)->popup.rows_arrived, rows + 1); // the verdict on its moves
    rig_stop(rig);
}

static int32_t commands_in_swap_mark(Rig *rig) {
    Runner *run = rig->game.viewer->playback.run;
    const Command swap = run->last_swap;
    rig_wait(rig, 500);
    const int32_t count = rig->canvas->draw_list.count;
    run->last_swap = (Command){.kind = COMMAND_PAUSE};
    rig_frame(rig, 0);
    run->last_swap = swap;
    return count - rig->canvas->draw_list.count;
}

static void a_swap_is_not_marked_on_a_page_that_covers_the_board(void **state) {
    (void)state;
    write_text("a.replay", "gemreel-replay 1\nmode zen\nboard abcde/cdeab/eabcd/aacde/cdaab\n"
                           "@10 swap 0,0 0,1\n@900 end\n");
    Rig *rig = rig_start("--replay a.replay --at 15");
    assert_true(commands_in_swap_mark(rig) > 0);
    Runner *run = rig->game.viewer->playback.run;
    runner_apply(run, &(Command){.kind = COMMAND_PAUSE});
    input_open_overlay(&run->input, SCREEN_HELP);
    runner_step(run);
    assert_int_equal(commands_in_swap_mark(rig), 0);
    rig_stop(rig);
}

static bool is_saying(const Rig *rig, const char *text) {
    const Effects *effects = &view_of(rig)->effects;
    bool found = false;
    for (int32_t i = 0; i < effects->used; i++) {
        found |= strcmp(effects->items[i].text, text) == 0;
    }
    return found;
}

static void what_is_watched_again_is_shown_again(void **state) {
    (void)state;
    write_text("a.replay", "gemreel-replay 1\nmode duel\n@30000 end\n");
    Rig *rig = rig_start("--replay a.replay --at 0");
    Playback *playback = &rig->game.viewer->playback;
    while (!is_saying(rig, "Defeated")) {
        view_advance(view_of(rig), TICK_US);
        assert_true(rig_sim(rig)->tick < 30000);
        assert_true(playback_play_to(playback, rig_sim(rig)->tick + 1, &(Errors){0}));
    }
    rig_tap(rig, SDL_SCANCODE_COMMA);
    assert_false(is_saying(rig, "Defeated"));
    rig_tap(rig, SDL_SCANCODE_PERIOD);
    assert_true(is_saying(rig, "Defeated"));

    for (int32_t viewing = 0; viewing < 2; viewing++) {
        rig_tap(rig, SDL_SCANCODE_HOME);
        while (!rig_sim(rig)->finished) {
            assert_true(playback_play_to(playback, rig_sim(rig)->tick + 1, &(Errors){0}));
        }
        view_advance(view_of(rig), TICK_US);
        assert_int_equal(view_of(rig)->popup.rows_arrived, 0);
    }
    rig_stop(rig);
}

static void a_replay_that_is_spoilt_while_it_plays_is_left_with_the_reason(void **state) {
    (void)state;
    for (int32_t seeking = 0; seeking <= 1; seeking++) {
        FILE *file = fopen("a.replay", "w");
        fputs("gemreel-replay 1\nmode zen\n@10 undo\n@20 undo\n", file);
        for (int32_t i = 0; i < 20000; i++) { // more than is read ahead
            fputs("# padding\n", file);
        }
        const long end = ftell(file);
        fputs("@900 end\n", file);
        fflush(file);
        Rig *rig = rig_start("--mode runes");
        rig_drop(rig, "a.replay");
        fseek(file, end, SEEK_SET);
        fputs("@900 odd\n", file);
        fclose(file);
        if (seeking) {
            rig_key(rig, SDL_SCANCODE_RIGHT, true);
        } else {
            rig_wait(rig, 300);
        }
        assert_null(rig->game.viewer);
        assert_contains(view_of(rig)->banner.texts[BANNER_WARNING], "a.replay:20005: ");
        rig_stop(rig);
    }
}

static void a_recording_that_cannot_be_made_stops_playing_on_and_fails_the_run(void **state) {
    (void)state;
    write_text("a.replay", "gemreel-replay 1\nmode zen\n@900 end\n");
    Rig *rig = rig_start("--replay a.replay --record no/such/folder");
    rig_tap(rig, SDL_SCANCODE_RETURN);
    assert_true(rig->game.viewer && !rig->game.guest);
    assert_contains(view_of(rig)->banner.texts[BANNER_WARNING], "no/such/folder: ");
    banner_show(view_of(rig), BANNER_WARNING, "");
    rig_frame(rig, 0);
    assert_false(view_of(rig)->banner.up[BANNER_WARNING]);
    assert_false(rig_end(rig));

    rig = rig_start("--replay a.replay --record on.replay");
    rig_tap(rig, SDL_SCANCODE_RETURN);
    assert_non_null(freopen("on.replay", "rb", rig->game.guest->presenter.run->recorders[0].file));
    assert_false(rig_end(rig));
}

static void a_recorded_pointer_keeps_its_place_from_the_middle_in_any_window(void **state) {
    (void)state;
    write_text("a.replay", "gemreel-replay 1\nmode zen\n@1 pointer move 940 160\n"
                           "@2 pointer move 1300 160\n@9 end\n");
    static const char *const windows[] = {"640x360", "1280x500", "500x900"};
    for (int32_t i = 0; i < COUNT_OF(windows); i++) {
        Rig *rig = rig_start(label_of("--replay a.replay --at 1 --window %s", windows[i]).text);
        const Presenter *presenter = game_presenter(&rig->game);
        const Layout *shown = &presenter->shown.layout;
        assert_true(shown->window.w == presenter->area.w && shown->window.h == presenter->area.h);
        const int32_t scale = layout_for(1280, 720).scale;
        assert_int_equal(presenter->shown.pointer.x,
                         shown->window.w / 2 + 300 * shown->scale / scale);
        assert_int_equal(presenter->shown.pointer.y,
                         shown->window.h / 2 - 200 * shown->scale / scale);
        rig_tap(rig, SDL_SCANCODE_PERIOD);
        assert_int_equal(presenter->shown.pointer.x, NO_POINT.x);
        rig_stop(rig);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(steps_and_leaps_go_both_ways, rig_set_up),
        cmocka_unit_test_setup(the_speed_runs_from_a_quarter_to_sixteen, rig_set_up),
        cmocka_unit_test_setup(playing_on_is_recorded_from_the_very_start, rig_set_up),
        cmocka_unit_test_setup(a_dropped_file_opens_and_a_bad_one_only_says_why, rig_set_up),
        cmocka_unit_test_setup(a_dropped_file_takes_no_rules_from_the_player_or_another_replay,
                               rig_set_up),
        cmocka_unit_test_setup(playing_on_does_not_quit_as_the_recorded_player_did, rig_set_up),
        cmocka_unit_test_setup(playing_on_again_keeps_the_recording_of_the_first_time, rig_set_up),
        cmocka_unit_test_setup(a_replay_is_not_recorded_over_while_it_is_read, rig_set_up),
        cmocka_unit_test_setup(a_missed_hash_is_shown_from_its_tick_on_and_when_playing_on,
                               rig_set_up),
        cmocka_unit_test_setup(staying_in_a_round_that_was_left_is_no_desync, rig_set_up),
        cmocka_unit_test_setup(it_stands_still_while_the_bar_is_held_and_sleeps_only_at_rest,
                               rig_set_up),
        cmocka_unit_test_setup(a_replay_that_goes_missing_fails_only_a_run_that_has_nothing_else,
                               rig_set_up),
        cmocka_unit_test_setup(playing_on_holds_none_of_the_replays_keys, rig_set_up),
        cmocka_unit_test_setup(what_loads_while_it_is_paused_shows_at_once, rig_set_up),
        cmocka_unit_test_setup(going_back_to_the_start_shows_its_screen, rig_set_up),
        cmocka_unit_test_setup(a_step_forward_moves_the_picture_by_one_tick, rig_set_up),
        cmocka_unit_test_setup(a_leap_from_one_result_to_another_shows_all_its_rows, rig_set_up),
        cmocka_unit_test_setup(a_swap_is_not_marked_on_a_page_that_covers_the_board, rig_set_up),
        cmocka_unit_test_setup(what_is_watched_again_is_shown_again, rig_set_up),
        cmocka_unit_test_setup(a_replay_that_is_spoilt_while_it_plays_is_left_with_the_reason,
                               rig_set_up),
        cmocka_unit_test_setup(a_recording_that_cannot_be_made_stops_playing_on_and_fails_the_run,
                               rig_set_up),
        cmocka_unit_test_setup(a_recorded_pointer_keeps_its_place_from_the_middle_in_any_window,
                               rig_set_up),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}
