// The menus that open over the title and the result, by the names of their buttons.
#include "player.h"
#include "screens/daily/input.h"
#include "screens/help/input.h"
#include "screens/records/input.h"
#include "screens/review/input.h"
#include "screens/scores/input.h"
#include "support/support.h"

static void reopen(Player *player) {
    const ScreenId overlay = player->input.overlay;
    player_press(player, "Back");
    assert_int_equal(player->input.screen, SCREEN_TITLE);
    input_open_overlay(&player->input, overlay);
    player_wait(player, 1);
}

static void each_button_leads_where_it_says(void **state) {
    (void)state;
    static const struct {
        ScreenId from;
        const char *label;
        ScreenId to;
        ModeId mode;
    } cases[] = {{SCREEN_ENDING, "Back to the map", SCREEN_TITLE, MODE_TITLE},
                 {SCREEN_ENDING, "Puzzles", SCREEN_COURSE, MODE_PUZZLES},
                 {SCREEN_WORKSHOP, "Tuner", SCREEN_TUNER, MODE_TITLE},
                 {SCREEN_WORKSHOP, "Back", SCREEN_TITLE, MODE_TITLE},
                 {SCREEN_HELP, "Back", SCREEN_TITLE, MODE_TITLE}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Player *player = player_create(cases[i].from);
        assert_controls_fit(player);
        player_press(player, cases[i].label);
        assert_int_equal(player->input.screen, cases[i].to);
        assert_int_equal(player->sim->mode, cases[i].mode);
        player_destroy(player);
    }
}

static void the_calendar_never_passes_this_month_and_always_plays_today(void **state) {
    (void)state;
    Player *player = player_create(SCREEN_DAILY);
    const int32_t *months = &daily_input(&player->input)->months_back;
    static const int32_t wanted[] = {0, 1, 2, 1};
    for (int32_t i = 0; i < COUNT_OF(wanted); i++) {
        player_press(player, wanted[i] > *months ? "step_back" : "step_forward");
        assert_int_equal(*months, wanted[i]);
    }
    reopen(player);
    assert_int_equal(*months, 0);
    player_press(player, "step_back");
    player_do(player, (RawInput){RAW_TODAY, .x = 20240229});
    player_press(player, "Play");
    assert_int_equal(player->sim->daily, 20240229);
    player_destroy(player);
}

static void the_records_turn_by_tab_or_arrow_and_go_round(void **state) {
    (void)state;
    Player *player = player_create(SCREEN_RECORDS);
    const int32_t *page = &records_input(&player->input)->page;
    player_tap(player, KEY_LEFT);
    assert_int_equal(*page, PAGE_COUNT - 1);
    player_tap(player, KEY_RIGHT);
    assert_int_equal(*page, 0);
    player_press(player, "Blitz");
    assert_int_equal(*page, 2);
    reopen(player);
    assert_int_equal(*page, 0);
    player_destroy(player);
}

static void a_chapter_of_the_help_opens_on_its_first_topic(void **state) {
    (void)state;
    Player *player = player_create(SCREEN_HELP);
    const HelpInput *help = help_input(&player->input);
    player_press(player, "Pairs");
    player_press(player, "Prism + prism");
    assert_true(help->chapter == CHAPTER_PAIRS && help->topic == 5);
    player_press(player, "Blockers");
    assert_true(help->chapter == CHAPTER_BLOCKERS && help->topic == 0);
    player_press(player, "Keys");
    player_press(player, "Ice");
    assert_true(help->chapter == CHAPTER_BLOCKERS && help->topic == 0);
    player_destroy(player);
}

static int32_t rows_shown(const Player *player) {
    return board_kind_value(scores_shown_board(&player->input), SETTING_ROWS);
}

static void the_top_ten_leafs_through_the_boards_and_asks_for_the_row_shown(void **state) {
    (void)state;
    Player *player = player_create(SCREEN_SCORES);
    TopTen lists[2];
    for (int32_t i = 0; i < COUNT_OF(lists); i++) {
        player_set(player, SETTING_ROWS, 5 + i);
        lists[i] = (TopTen){{{.score = 1, .board = board_kind_of(&player->sim->settings)}}, 1};
    }
    player->input.scores = &(Scores){lists, COUNT_OF(lists)};
    player_set(player, SETTING_ROWS, 7);
    player_tap(player, KEY_LEFT);
    assert_int_equal(rows_shown(player), 6);
    player_press(player, "step_back");
    assert_int_equal(rows_shown(player), 5);
    player_press(player, "step_forward");
    player_click(player, SCORE_ROWS);
    assert_int_equal(player->input.requests.watch_rank, 10);
    assert_int_equal(board_kind_value(player->input.requests.watch_board, SETTING_ROWS), 6);
    reopen(player);
    assert_int_equal(rows_shown(player), 7);
    player_destroy(player);
}

static void each_result_of_blitz_takes_no_press_at_first(void **state) {
    (void)state;
    Player *player = player_create(SCREEN_NONE);
    player_send(player, command_open(MODE_BLITZ));
    for (int32_t round = 0; round < 2; round++) {
        const Swap swap = sim_mode(player->sim)->hint(player->sim).swap;
        player_send(player, (Command){COMMAND_SWAP, .cells = {swap.first, swap.second}});
        player_send(player, (Command){.kind = COMMAND_SETTLE});
        player_wait(player, 69);
        player_press(player, "Top ten");
        assert_int_equal(player->input.screen, SCREEN_RESULT);
        player_wait(player, 1);
        player_press(player, "Top ten");
        player_set(player, SETTING_ROWS, 7 - round);
        assert_int_equal(rows_shown(player), 8 - round); // that of the round, not of the next
        player_press(player, "Back");
        player_press(player, "Play again");
        assert_int_equal(player->input.screen, SCREEN_BOARD);
    }
    player_destroy(player);
}

static void the_result_of_zen_takes_a_press_at_once(void **state) {
    (void)state;
    Player *player = player_create(SCREEN_NONE);
    player_send(player, command_open(MODE_ZEN));
    player_send(player, (Command){.kind = COMMAND_FINISH});
    player_tap(player, KEY_Z); // which it does not offer
    assert_int_equal(player->sent.kind, COMMAND_FINISH);
    player_tap(player, KEY_SPACE);
    assert_int_equal(player->input.screen, SCREEN_BOARD);
    player_destroy(player);
}

static void upright_the_arrows_lead_between_a_reviews_moves_and_elsewhere_leaf(void **state) {
    (void)state;
    Player *player = player_create(SCREEN_REVIEW);
    const ReviewInput *review = review_input(&player->input);
    player->sim->round.review.count = 3;
    player_do(player, (RawInput){RAW_WINDOW, .x = 720, .y = 1280});
    player_tap(player, KEY_RIGHT);
    player_tap(player, KEY_UP);
    player_tap(player, KEY_RIGHT);
    player_tap(player, KEY_RETURN);
    assert_true(review->miss == 1 && review->better && review->plays == 1);
    player_tap(player, KEY_LEFT);
    player_tap(player, KEY_RETURN);
    assert_true(review->miss == 1 && !review->better && review->plays == 2);
    player_destroy(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_button_leads_where_it_says),
        cmocka_unit_test(the_calendar_never_passes_this_month_and_always_plays_today),
        cmocka_unit_test(the_records_turn_by_tab_or_arrow_and_go_round),
        cmocka_unit_test(a_chapter_of_the_help_opens_on_its_first_topic),
        cmocka_unit_test(the_top_ten_leafs_through_the_boards_and_asks_for_the_row_shown),
        cmocka_unit_test(each_result_of_blitz_takes_no_press_at_first),
        cmocka_unit_test(the_result_of_zen_takes_a_press_at_once),
        cmocka_unit_test(upright_the_arrows_lead_between_a_reviews_moves_and_elsewhere_leaf),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
