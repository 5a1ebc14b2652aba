// Records are earned by the player alone, and the Daily counts its first try.
#include "rig.h"

#include "support/support.h"
#include "view/widgets.h"

#include "base/date.h"

static Runner *run_of(Rig *rig) {
    return rig->game.own->presenter.run;
}

static const Records *records_of(Rig *rig) {
    return &rig->game.own->scorer.file.now;
}

static void send(Rig *rig, Command command) {
    runner_apply(run_of(rig), &command);
    rig_wait(rig, 50);
}

static void let_bot_play(Rig *rig, Tick ticks) {
    Bot bot = bot_create(1, rig_sim(rig)->mode);
    for (; ticks > 0 && !rig_sim(rig)->finished; ticks--) {
        runner_let_bot_play(run_of(rig), &bot);
        play_advance(rig->game.own, TICK_US);
    }
    rig_wait(rig, 50);
}

static Records *stored(void) {
    static RecordsFile file;
    Errors errors = {0};
    records_load(&file, "user", &(Scores){0}, 0, &errors);
    assert_int_equal(errors.count, 0);
    return &file.now;
}

static void a_round_of_blitz_is_recorded_as_the_sim_counted_it(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode blitz --seed 1");
    let_bot_play(rig, INT32_MAX);
    rig_wait(rig, 500);
    const Round *round = &rig_sim(rig)->round;
    const int64_t *values = stored()->values;
    assert_int_equal(values[RECORD_ROUNDS], 1);
    assert_int_equal(values[RECORD_BLITZ], round->score);
    assert_int_equal(values[RECORD_MOVES], round->stats.moves);
    assert_int_equal(values[RECORD_GEMS], round->stats.gems);
    assert_int_equal(values[RECORD_CASCADE], round->stats.best_cascade);
    assert_int_equal(values[RECORD_COMBO], round->stats.best_combo);
    assert_int_equal(values[RECORD_LINES] + values[RECORD_BOMBS] + values[RECORD_PRISMS],
                     round->stats.specials);
    assert_true(values[RECORD_FEVERS] > 0 &&
                values[RECORD_FEVERS_IN_A_ROUND] == values[RECORD_FEVERS]);
    assert_int_equal(values[RECORD_ZEN] + values[RECORD_DAYS], 0);
    rig_stop(rig);
}

static void each_round_counts_its_own_fevers(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode blitz --seed 1");
    const int64_t *values = records_of(rig)->values;
    let_bot_play(rig, INT32_MAX);
    const int64_t first = values[RECORD_FEVERS];
    send(rig, (Command){.kind = COMMAND_AGAIN});
    let_bot_play(rig, INT32_MAX);
    const int64_t second = values[RECORD_FEVERS] - first;
    assert_true(first > 0 && second > 0);
    assert_int_equal(values[RECORD_FEVERS_IN_A_ROUND], first > second ? first : second);
    rig_stop(rig);
}

static void a_duel_is_recorded_and_the_yard_is_not(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode yard --seed 1");
    let_bot_play(rig, 6000);
    assert_int_equal(
        records_of(rig)->values[RECORD_DODGES] + records_of(rig)->values[RECORD_PARRIES], 0);
    send(rig, command_open(MODE_DUEL));
    int64_t totals[RESULT_STAT_COUNT] = {0};
    int64_t flawless = 0;
    for (int32_t duel = 0; duel < 6; duel++) {
        let_bot_play(rig, INT32_MAX);
        const Result result = sim_mode(rig_sim(rig))->result(rig_sim(rig));
        for (int32_t i = 0; i < RESULT_STAT_COUNT; i++) {
            totals[i] += result.stats[i].value;
        }
        flawless += result.stats[3].value == 0;
        send(rig, (Command){.kind = COMMAND_AGAIN});
    }
    const int64_t *values = stored()->values;
    assert_true(totals[0] + totals[2] > 0 && totals[3] > 0);
    assert_int_equal(values[RECORD_DODGES], totals[0]);
    assert_int_equal(values[RECORD_PARRIES], totals[2]);
    assert_int_equal(values[RECORD_FLAWLESS_DUELS], flawless);
    assert_int_equal(values[RECORD_DUELS_WON], rig_sim(rig)->progress.rung);
    assert_true(totals[0] != totals[2] && rig_sim(rig)->progress.runes.count > 0);
    assert_int_equal(values[RECORD_RUNES], rig_sim(rig)->progress.runes.count);
    rig_stop(rig);
}

static void the_first_try_counts_even_if_left_and_the_rest_are_practice(void **state) {
    (void)state;
    rig_set_date(20280229);
    rig_stop(rig_start("--mode daily")); // a look is not a try
    Rig *rig = rig_start("--mode daily");
    rig_play_move(rig);
    assert_non_null(records_day(stored(), 20280229)); // were the game killed now
    send(rig, (Command){.kind = COMMAND_AGAIN});
    const int64_t first = rig_sim(rig)->round_end.score;
    assert_true(first > 0 && game_presenter(&rig->game)->view->context.practice);
    let_bot_play(rig, INT32_MAX);
    assert_true(rig_sim(rig)->round.score > first);
    const TopTen *scores = rig->game.own->user_data.scores.lists;
    assert_true(scores->count == 1 && scores->items[0].score == first);
    rig_stop(rig);
    assert_int_equal(records_day(stored(), 20280229)->score, first);
    assert_int_equal(stored()->values[RECORD_BLITZ], first);

    rig_set_date(20280301);
    assert_int_equal(records_streak(stored(), 20280301), 1);
    rig = rig_start("--mode daily");
    rig_play_move(rig);
    rig_stop(rig);
    assert_true(records_day(stored(), 20280301)->score > 0);
    assert_int_equal(records_streak(stored(), 20280302), 2);
    assert_int_equal(records_streak(stored(), 20280303), 0);
    assert_int_equal(stored()->values[RECORD_STREAK], 2);
}

static void the_bot_and_a_designers_level_earn_nothing(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode daily --bot");
    rig_wait(rig, 4000);
    assert_true(rig_sim(rig)->round.score > 0);
    rig_stop(rig);
    rig = rig_start("--level " GEMREEL_SOURCE "/tests/bench/open.level");
    let_bot_play(rig, INT32_MAX);
    rig_stop(rig);
    assert_int_equal(system_file_info("user/records.save").kind, FILE_KIND_MISSING);
}

static void two_copies_add_their_totals_and_keep_the_greater_best(void **state) {
    (void)state;
    rig_set_date(20270305);
    write_text("user/records.save", "gemreel-save 1\ngems 1000 0\nzen 5 0\nend\n");
    Rig *rig = rig_start("--mode zen");
    rig_play_move(rig);
    const Round round = rig_sim(rig)->round;
    write_text("user/records.save",
               "gemreel-save 1\ngems 1500 0\nzen 7 0\ncascade 40 0\nday 20270305 9\nend\n");
    send(rig, (Command){COMMAND_DAILY, .numbers = {20270305}});
    assert_true(game_presenter(&rig->game)->view->context.practice);
    send(rig, (Command){.kind = COMMAND_AGAIN}); // which merges once more
    rig_stop(rig);
    assert_int_equal(stored()->values[RECORD_GEMS], 1500 + round.stats.gems);
    assert_int_equal(stored()->values[RECORD_ZEN], round.score);
    assert_int_equal(stored()->values[RECORD_CASCADE], 40);
}

static void a_released_folder_seeds_them_and_a_damaged_file_is_set_aside(void **state) {
    (void)state;
    write_text("user/scores.save",
               "gemreel-save 1\nblitz 150000 20261231 daily 0\nblitz 160000 20261230 random 0\n"
               "blitz 900 20270101 daily 0\nend\n");
    write_text("user/progress.save", "gemreel-save 1\nrung 5\nend\n");
    write_text("user/records.save", "gemreel-save 1\nday 20270229 5\nend\n");
    Rig *rig = rig_start("");
    assert_contains(game_presenter(&rig->game)->view->banner.texts[BANNER_WARNING],
                    "records.save:2: 20270229 is not a date");
    assert_file_holds("user/records.save.damaged-1", "gemreel-save 1\nday 20270229 5\nend\n");
    const int64_t *values = records_of(rig)->values;
    assert_int_equal(values[RECORD_BLITZ], 160000);
    assert_int_equal(values[RECORD_DAILY], 150000);
    assert_int_equal(values[RECORD_STREAK], 2);
    assert_int_equal(values[RECORD_GOLD_MEDALS], 1);
    assert_int_equal(values[RECORD_DUELS_WON], 5);
    assert_int_not_equal(achievements_unseen(records_of(rig)), 0);
    input_open_overlay(&run_of(rig)->input, SCREEN_RECORDS);
    rig_wait(rig, 100);
    assert_int_equal(stored()->values[RECORD_ROUNDS], 3);
    assert_int_equal(achievements_unseen(stored()), 0);
    rig_stop(rig);
}

static void the_calendar_agrees_with_the_c_library(void **state) {
    (void)state;
    int32_t before = 19991231;
    for (int32_t days = 0; days < 40000; days++) {
        const time_t noon = 946728000 + (time_t)days * 86400;
        const struct tm *day = gmtime(&noon);
        const int32_t date = (day->tm_year + 1900) * 10000 + (day->tm_mon + 1) * 100 + day->tm_mday;
        assert_true(date_is_valid(date) && date_is_valid(before + 1) == (before + 1 == date));
        assert_int_equal(date_before(date), before);
        assert_int_equal(date_weekday(date), (day->tm_wday + 6) % 7);
        before = date;
    }
}

static void stars_and_puzzles_are_recorded(void **state) {
    (void)state;
    static const ModeId modes[] = {MODE_JOURNEY, MODE_PUZZLES};
    Rig *rig = rig_start("--seed 1");
    for (int32_t i = 0; i < COUNT_OF(modes); i++) {
        send(rig, command_open((int32_t)modes[i]));
        send(rig, (Command){COMMAND_STAGE, .numbers = {1}});
        let_bot_play(rig, INT32_MAX);
        const int32_t stars = sim_mode(rig_sim(rig))->result(rig_sim(rig)).stars;
        assert_true(stars > 0);
        assert_int_equal(stored()->values[i ? RECORD_PUZZLES : RECORD_STARS], i ? 1 : stars);
    }
    assert_true(stored()->values[RECORD_GEMS] > 0);
    rig_stop(rig);
}

static void a_file_that_is_damaged_in_mid_run_is_reported(void **state) {
    (void)state;
    Rig *rig = rig_start("");
    write_text("user/records.save", "gemreel-save 1\ngems\nend\n");
    send(rig, (Command){COMMAND_DAILY, .numbers = {20270305}});
    assert_contains(game_presenter(&rig->game)->view->banner.texts[BANNER_WARNING], "set aside");
    rig_stop(rig);
}

static void each_special_and_each_pair_has_its_own_total(void **state) {
    (void)state;
    static const struct {
        const char *last_rows;
        RecordId record;
    } cases[] = {
        {"aabag/cdacd", RECORD_LINES},        {"aabaa/cdacd", RECORD_PRISMS},
        {"efa-ef/cdb|cd", RECORD_CROSSES},    {"efa-ef/cdb*cd", RECORD_GREAT_CROSSES},
        {"efa*ef/cdb*cd", RECORD_MEGABOMBS},  {"ef?ef/cdb-cd", RECORD_PRISM_PAIRS},
        {"ef?ef/cdb*cd", RECORD_PRISM_PAIRS}, {"ef?ef/cd?cd", RECORD_SUPERNOVAS},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        rig_set_up(state);
        write_text(
            "user/zen.save",
            label_of("gemreel-save 1\nzen cdecd/efgef/cdbcd/%s 7 0 0 1\nend\n", cases[i].last_rows)
                .text);
        Rig *rig = rig_start("--mode zen");
        send(rig, (Command){COMMAND_SWAP, .cells = {{3, 2}, {4, 2}}});
        while (records_of(rig)->values[RECORD_GEMS] == 0) {
            play_advance(rig->game.own, TICK_US);
        }
        for (RecordId id = RECORD_LINES; id <= RECORD_SUPERNOVAS; id++) {
            assert_int_equal(records_of(rig)->values[id], id == cases[i].record);
        }
        rig_stop(rig);
    }
}

static void records_are_saved_every_ten_seconds_of_play(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode zen --seed 1");
    rig_play_move(rig);
    rig_frame(rig, 10900000 - rig->now_us); // the first frame was at one second
    assert_int_equal(stored()->values[RECORD_MOVES], 0);
    rig_frame(rig, 100000);
    assert_int_equal(stored()->values[RECORD_MOVES], 1);
    assert_int_equal(stored()->values[RECORD_ZEN], rig_sim(rig)->round.score);
    assert_int_equal(stored()->values[RECORD_RUNES], rig_sim(rig)->progress.runes.count);
    rig_stop(rig);
}

static void only_the_standard_board_sets_the_best_of_blitz(void **state) {
    (void)state;
    write_text("user/gemreel.ini", "[board]\ncolours = 6\n");
    Rig *rig = rig_start("--mode blitz --seed 1");
    int32_t multiplier = 0;
    for (Bot bot = bot_create(1, MODE_BLITZ); !rig_sim(rig)->finished;) {
        runner_let_bot_play(run_of(rig), &bot);
        play_advance(rig->game.own, TICK_US);
        multiplier = max_i32(multiplier, sim_hud(rig_sim(rig)).multiplier);
    }
    rig_stop(rig);
    assert_true(multiplier > 1);
    assert_int_equal(stored()->values[RECORD_MULTIPLIER], multiplier);
    assert_int_equal(stored()->values[RECORD_BLITZ], 0);
}

static void a_column_counts_as_a_line_and_a_corner_as_a_bomb(void **state) {
    static const struct {
        const char *cells;
        Cell from;
        RecordId record;
    } cases[] = {
        {"cdecd/efaef/cdacd/eabef/cdacd", {3, 1}, RECORD_LINES},
        {"cdecd/efaef/cdacd/aabef/cdacd", {4, 2}, RECORD_BOMBS},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        rig_set_up(state);
        write_text("user/zen.save",
                   label_of("gemreel-save 1\nzen %s 7 0 0 1\nend\n", cases[i].cells).text);
        Rig *rig = rig_start("--mode zen");
        send(rig, (Command){COMMAND_SWAP, .cells = {{3, 2}, cases[i].from}});
        while (records_of(rig)->values[RECORD_GEMS] == 0) {
            play_advance(rig->game.own, TICK_US);
        }
        for (RecordId id = RECORD_LINES; id <= RECORD_SUPERNOVAS; id++) {
            assert_int_equal(records_of(rig)->values[id], id == cases[i].record);
        }
        rig_stop(rig);
    }
}

static void stars_and_puzzles_are_counted_each_in_their_own_way(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode journey");
    const Level level = course_shown(rig_sim(rig))->stages[0].level;
    runner_apply(run_of(rig), &(Command){.kind = COMMAND_UNLIST});
    runner_apply(run_of(rig), &(Command){COMMAND_LIST, {1, 2}, .level = &level});
    runner_apply(run_of(rig), &(Command){COMMAND_LIST, {5, 3}, .level = &level});
    send(rig, command_open(MODE_PUZZLES));
    send(rig, (Command){COMMAND_LIST, {1, 3}, .level = &level});
    send(rig, (Command){COMMAND_STAGE, .numbers = {1}});
    let_bot_play(rig, INT32_MAX);
    assert_int_equal(stored()->values[RECORD_STARS], 5);
    assert_int_equal(stored()->values[RECORD_PUZZLES], 2);
    rig_stop(rig);
}

static void a_save_that_fails_is_said_once_and_soon_tried_again(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode blitz --seed 1");
    View *view = game_presenter(&rig->game)->view;
    assert_true(make_folders("user/records.save", &(Errors){0}));
    rig_play_move(rig);
    send(rig, (Command){.kind = COMMAND_AGAIN});
    assert_contains(view->banner.texts[BANNER_WARNING], "records.save");
    banner_show(view, BANNER_WARNING, "");
    rig_wait(rig, 1100);
    assert_false(view->banner.up[BANNER_WARNING]);
    assert_int_equal(remove("user/records.save"), 0);
    rig_wait(rig, 600);
    assert_int_equal(stored()->values[RECORD_ROUNDS], 1);
    rig_stop(rig);
}

static void a_flawless_duel_counts_after_one_that_was_not(void **state) {
    (void)state;
    write_text("user/progress.save", "gemreel-save 1\nend\n");
    Rig *rig = rig_start("--mode duel --seed 1");
    Fighter *fighters = run_of(rig)->sim->arena.fighters;
    for (const int32_t health = fighters[SIDE_HERO].health; fighters[SIDE_HERO].health == health;) {
        play_advance(rig->game.own, TICK_US);
    }
    for (int32_t wins = 1; wins <= 2; wins++) {
        fighters[SIDE_FOE].health = 1;
        let_bot_play(rig, INT32_MAX);
        assert_int_equal(stored()->values[RECORD_DUELS_WON], wins);
        assert_int_equal(stored()->values[RECORD_FLAWLESS_DUELS], wins - 1);
        send(rig, (Command){.kind = COMMAND_AGAIN});
    }
    rig_stop(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_round_of_blitz_is_recorded_as_the_sim_counted_it, rig_set_up),
        cmocka_unit_test_setup(each_round_counts_its_own_fevers, rig_set_up),
        cmocka_unit_test_setup(a_duel_is_recorded_and_the_yard_is_not, rig_set_up),
        cmocka_unit_test_setup(the_first_try_counts_even_if_left_and_the_rest_are_practice,
                               rig_set_up),
        cmocka_unit_test_setup(the_bot_and_a_designers_level_earn_nothing, rig_set_up),
        cmocka_unit_test_setup(two_copies_add_their_totals_and_keep_the_greater_best, rig_set_up),
        cmocka_unit_test_setup(a_released_folder_seeds_them_and_a_damaged_file_is_set_aside,
                               rig_set_up),
        cmocka_unit_test_setup(the_calendar_agrees_with_the_c_library, rig_set_up),
        cmocka_unit_test_setup(stars_and_puzzles_are_recorded, rig_set_up),
        cmocka_unit_test_setup(a_file_that_is_damaged_in_mid_run_is_reported, rig_set_up),
        cmocka_unit_test_setup(each_special_and_each_pair_has_its_own_total, rig_set_up),
        cmocka_unit_test_setup(records_are_saved_every_ten_seconds_of_play, rig_set_up),
        cmocka_unit_test_setup(only_the_standard_board_sets_the_best_of_blitz, rig_set_up),
        cmocka_unit_test_setup(a_column_counts_as_a_line_and_a_corner_as_a_bomb, rig_set_up),
        cmocka_unit_test_setup(stars_and_puzzles_are_counted_each_in_their_own_way, rig_set_up),
        cmocka_unit_test_setup(a_save_that_fails_is_said_once_and_soon_tried_again, rig_set_up),
        cmocka_unit_test_setup(a_flawless_duel_counts_after_one_that_was_not, rig_set_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
