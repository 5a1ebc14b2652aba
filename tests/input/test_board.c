// A hand on the board, and on the menus around a round.
#include "player.h"
#include "screens/review/input.h"
#include "screens/shared/board_input.h"
#include "support/support.h"

static int open_zen(void **state) {
    *state = player_create(SCREEN_NONE);
    player_send(*state, command_open(MODE_ZEN));
    return 0;
}

static int close_zen(void **state) {
    player_destroy(*state);
    return 0;
}

static const BoardInput *hand_of(const Player *player) {
    return board_input(&player->input);
}

// In hundredths of a cell from the middle of `cell`.
static Point near(const Player *player, Cell cell, Point by) {
    const BoardPlace place = board_place(&player->input.layout, player->sim);
    const Point middle = rect_centre(board_cell_rect(place, cell));
    return (Point){middle.x + by.x * place.side / 100, middle.y + by.y * place.side / 100};
}

static void drag(Player *player, Cell cell, Point by) {
    player_drag(player, near(player, cell, (Point){0, 0}), near(player, cell, by));
}

static void assert_swapped(Player *player, Cell from, Cell to) {
    assert_int_equal(player->sent.kind, COMMAND_SWAP);
    assert_true(cell_equal(player->sent.cells[0], from) && cell_equal(player->sent.cells[1], to));
    assert_true(cell_equal(hand_of(player)->cursor, to));
    assert_false(hand_of(player)->selected);
    player_send(player, (Command){.kind = COMMAND_AGAIN});
}

static void play_move(Player *player) {
    const Swap swap = sim_mode(player->sim)->hint(player->sim).swap;
    drag(player, swap.first, (Point){0, 0});
    drag(player, swap.second, (Point){0, 0});
}

static void wait_for_rest(Player *player) {
    while (!board_is_at_rest(&player->sim->round.board)) {
        player_wait(player, 1);
    }
}

static void each_device_swaps_each_way(void **state) {
    Player *player = *state;
    static const struct {
        Key key;
        Point by;
        Cell to;
    } ways[] = {{KEY_UP, {30, -43}, {2, 3}},
                {KEY_STICK_DOWN, {-30, 43}, {4, 3}},
                {KEY_PAD_LEFT, {-43, 30}, {3, 2}},
                {KEY_RIGHT, {43, -30}, {3, 4}}};
    const Cell middle = {3, 3};
    for (int32_t i = 0; i < COUNT_OF(ways); i++) {
        player_tap(player, KEY_PAD_A);
        player_tap(player, ways[i].key);
        assert_swapped(player, middle, ways[i].to);
        drag(player, middle, ways[i].by);
        assert_swapped(player, middle, ways[i].to);
        drag(player, middle, (Point){38, 38});
        drag(player, ways[i].to, (Point){0, 0});
        assert_swapped(player, middle, ways[i].to);
    }
}

static void the_cursor_stops_at_each_edge_and_outlasts_a_pause(void **state) {
    Player *player = *state;
    player_set(player, SETTING_ROWS, 5);
    player_send(player, command_open(MODE_BLITZ));
    assert_true(cell_equal(hand_of(player)->cursor, (Cell){2, 3}));
    static const struct {
        Key key;
        Cell edge;
    } ways[] = {{KEY_UP, {0, 3}}, {KEY_LEFT, {0, 0}}, {KEY_DOWN, {4, 0}}, {KEY_RIGHT, {4, 7}}};
    for (int32_t i = 0; i < COUNT_OF(ways); i++) {
        player_do(player, (RawInput){RAW_KEY_DOWN, .key = ways[i].key});
        player_wait(player, 100);
        player_tap(player, KEY_RETURN);
        player_tap(player, KEY_P);
        player_tap(player, KEY_P);
        assert_true(cell_equal(hand_of(player)->cursor, ways[i].edge));
        assert_true(hand_of(player)->steered);
        assert_false(hand_of(player)->selected || input_is_busy(&player->input));
    }
}

static void each_way_to_put_a_gem_down(void **state) {
    Player *player = *state;
    static const Key keys[] = {KEY_RETURN, KEY_PAD_A, KEY_PAD_B};
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        drag(player, (Cell){0, 0}, (Point){0, 0});
        assert_true(hand_of(player)->selected && !hand_of(player)->steered);
        player_tap(player, keys[i]);
        assert_true(!hand_of(player)->selected && hand_of(player)->steered);
        assert_false(player->sim->paused);
    }
    drag(player, (Cell){1, 1}, (Point){0, 0});
    drag(player, (Cell){0, 0}, (Point){0, 0}); // a corner's neighbour is chosen, and not swapped
    assert_true(hand_of(player)->selected);
    drag(player, (Cell){0, -1}, (Point){0, 0});
    assert_false(hand_of(player)->selected);
    drag(player, (Cell){0, 0}, (Point){-50, 0});
    assert_false(hand_of(player)->selected);

    const Point at = near(player, (Cell){5, 5}, (Point){0, 0});
    player_do(player, (RawInput){RAW_POINTER_DOWN, .x = at.x, .y = at.y});
    player_do(player, (RawInput){.kind = RAW_LET_GO});
    assert_false(hand_of(player)->selected || hand_of(player)->dragging);
    assert_int_equal(player->sent.kind, COMMAND_OPEN);
}

static void a_hint_comes_after_seven_idle_seconds_if_it_may(void **state) {
    Player *player = *state;
    for (int32_t hints = 1; hints >= 0; hints--) {
        player_set(player, SETTING_HINTS, hints);
        player_wait(player, 699);
        assert_false(hand_of(player)->hinting);
        player_wait(player, 1);
        assert_int_equal(hand_of(player)->hinting, hints);
        player_press(player, "hint");
        assert_true(hand_of(player)->hinting);
        play_move(player);
        assert_false(hand_of(player)->hinting);
        player_wait(player, 10);
        wait_for_rest(player);
        player_wait(player, 5);
        player_tap(player, KEY_PAD_X); // which is play too, though nothing moves
        assert_int_equal(player->sent.kind, COMMAND_UNDO);
    }
}

static void a_move_takes_back_the_wish_for_a_hint(void **state) {
    Player *player = *state;
    player_send(player, command_open(MODE_BLITZ));
    player_tap(player, KEY_PAD_Y);
    assert_true(hand_of(player)->hint_wanted);
    play_move(player);
    wait_for_rest(player);
    player_wait(player, 400);
    assert_false(hand_of(player)->hinting);
}

static void the_undo_button_needs_a_move_to_take_back(void **state) {
    Player *player = *state;
    player_press(player, "undo");
    assert_int_equal(player->input.controls.uses, 0);
    play_move(player);
    wait_for_rest(player);
    player_press(player, "undo");
    assert_int_equal(player->sent.kind, COMMAND_UNDO);
}

static void each_way_into_the_pause_and_out(void **state) {
    Player *player = *state;
    static const Key keys[] = {KEY_ESCAPE, KEY_P, KEY_PAD_START, KEY_PAD_B};
    for (int32_t i = 0; i < 2 * COUNT_OF(keys); i++) {
        player_tap(player, keys[i / 2]);
        assert_int_equal(player->sim->paused, i % 2 == 0);
    }
    static const struct {
        const char *label;
        CommandKind sent;
        ScreenId screen;
    } buttons[] = {{"Resume", COMMAND_RESUME, SCREEN_BOARD},
                   {"Start again", COMMAND_AGAIN, SCREEN_BOARD},
                   {"Options", COMMAND_PAUSE, SCREEN_OPTIONS},
                   {"Main menu", COMMAND_OPEN, SCREEN_TITLE}};
    for (int32_t i = 0; i < COUNT_OF(buttons); i++) {
        player_send(player, command_open(MODE_BLITZ));
        player_press(player, "pause");
        player_press(player, buttons[i].label);
        assert_int_equal(player->sent.kind, buttons[i].sent);
        assert_int_equal(player->input.screen, buttons[i].screen);
    }
}

static void an_overlay_gives_the_focus_back_and_a_new_screen_does_not(void **state) {
    Player *player = *state;
    player_tap(player, KEY_P);
    const int32_t first = player->input.controls.focus;
    player_press(player, "End this game");
    player_press(player, "Options");
    player_tap(player, KEY_P);
    player_tap(player, KEY_ESCAPE);
    assert_string_equal(player_control(player, player->input.controls.focus).label, "Options");
    player_press(player, "End this game");
    assert_false(player->sim->finished);
    player_tap(player, KEY_P);
    player_tap(player, KEY_P);
    assert_int_equal(player->input.controls.focus, first);
}

static void the_review_leafs_both_ways_and_goes_round(void **state) {
    (void)state;
    Player *player = player_create(SCREEN_REVIEW);
    const int32_t *miss = &review_input(&player->input)->miss;
    player->sim->round.review.count = 3;
    player_tap(player, KEY_LEFT);
    assert_int_equal(*miss, 2);
    player_press(player, "step_back");
    assert_int_equal(*miss, 1);
    player_press(player, "step_forward");
    assert_int_equal(*miss, 2);
    player_tap(player, KEY_RIGHT);
    assert_int_equal(*miss, 0);
    player_press(player, "Back");
    assert_int_equal(player->input.overlay, SCREEN_NONE);
    player_destroy(player);
}

static void a_drag_swaps_at_two_fifths_of_a_cell_and_the_edge_hardly_gives(void **state) {
    Player *player = *state;
    drag(player, (Cell){3, 3}, (Point){0, 39});
    assert_int_equal(player->sent.kind, COMMAND_OPEN);
    drag(player, (Cell){5, 5}, (Point){0, 41});
    assert_swapped(player, (Cell){5, 5}, (Cell){6, 5});

    const Point from = near(player, (Cell){0, 0}, (Point){0, 0});
    player_do(player, (RawInput){RAW_POINTER_DOWN, .x = from.x, .y = from.y});
    player_do(player, (RawInput){RAW_POINTER_MOVE, .x = from.x, .y = from.y - 60});
    assert_true(hand_of(player)->pull.x == 0 && hand_of(player)->pull.y == -75);
    player_do(player, (RawInput){RAW_POINTER_UP, .x = from.x, .y = from.y - 60});
    player_tap(player, KEY_RETURN);
    player_tap(player, KEY_UP);
    assert_true(hand_of(player)->selected && cell_equal(hand_of(player)->cursor, (Cell){0, 0}));
    player_tap(player, KEY_ESCAPE); // only the gamepad's Back puts the gem down
    assert_true(player->sim->paused);
}

static void an_undo_waits_a_moment_for_the_gems_and_needs_a_move(void **state) {
    Player *player = *state;
    player_tap(player, KEY_Z);
    assert_int_equal(player->sent.kind, COMMAND_OPEN);
    play_move(player);
    while (!board_is_at_rest(&player->sim->round.board)) {
        player_tap(player, KEY_Z);
        assert_int_equal(player->sent.kind, COMMAND_SWAP);
        player_wait(player, 1);
    }
    assert_int_equal(player->sent.kind, COMMAND_UNDO);
}

static void blitz_gives_a_hint_only_after_three_idle_seconds(void **state) {
    Player *player = *state;
    player_send(player, command_open(MODE_BLITZ));
    player_press(player, "hint");
    player_wait(player, 299);
    assert_true(!hand_of(player)->hinting && player->input.controls.items[0].selected);
    player_wait(player, 1);
    assert_true(hand_of(player)->hinting && !player->input.controls.items[0].selected);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, open_zen, close_zen)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(each_device_swaps_each_way),
        TEST(the_cursor_stops_at_each_edge_and_outlasts_a_pause),
        TEST(each_way_to_put_a_gem_down),
        TEST(a_hint_comes_after_seven_idle_seconds_if_it_may),
        TEST(a_move_takes_back_the_wish_for_a_hint),
        TEST(the_undo_button_needs_a_move_to_take_back),
        TEST(each_way_into_the_pause_and_out),
        TEST(an_overlay_gives_the_focus_back_and_a_new_screen_does_not),
        TEST(the_review_leafs_both_ways_and_goes_round),
        TEST(a_drag_swaps_at_two_fifths_of_a_cell_and_the_edge_hardly_gives),
        TEST(an_undo_waits_a_moment_for_the_gems_and_needs_a_move),
        TEST(blitz_gives_a_hint_only_after_three_idle_seconds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
