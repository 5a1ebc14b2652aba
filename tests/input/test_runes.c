// The rune screen in windows of every shape, with a table of runes and with none.
#include "formats/tables.h"
#include "player.h"
#include "screens/runes/input.h"
#include "support/support.h"

static const Point windows[] = {{640, 360}, {360, 640}, {800, 800}, {3440, 1440}, {720, 1280}};

static int load_tables(void **state) {
    const TableSources sources = {.assets.shipped = GEMREEL_ASSETS,
                                  .replacements = GEMREEL_SOURCE "/tests/frozen/tables"};
    *state = tables_load(&sources, &(Errors){0});
    return *state ? 0 : -1;
}

static int free_tables(void **state) {
    tables_free(*state);
    return 0;
}

static void send(Player *player, Command command) {
    input_send(&player->input, command);
    player_wait(player, 1);
}

// Owning every rune of `tables`.
static Player *visit(const Tables *tables, Point window, const char *grid) {
    Player *player = player_create(SCREEN_NONE);
    player_do(player, (RawInput){RAW_WINDOW, .x = window.x, .y = window.y});
    send(player, (Command){COMMAND_SET, .setting = SETTING_RUNE_GRID, .text = grid});
    send(player, (Command){COMMAND_TABLES, .tables = tables});
    runes_start(player->sim, true);
    send(player, (Command){COMMAND_OPEN, .numbers = {MODE_RUNES}});
    return player;
}

static Tables without_runes(const Tables *tables) {
    return (Tables){.actions = tables->actions};
}

static Point over(const Player *player, int32_t row, int32_t column) {
    return rect_centre(
        cell_grid_rect(runes_screen_layout(&player->input).tablet, (Cell){row, column}));
}

static void assert_within(Rect outer, Rect inner) {
    assert_true(rect_holds(outer, (Point){inner.x, inner.y}));
    assert_true(rect_holds(outer, (Point){inner.x + inner.w - 1, inner.y + inner.h - 1}));
}

static void the_largest_grid_fits_every_window(void **state) {
    for (int32_t i = 0; i < COUNT_OF(windows); i++) {
        Player *player = visit(*state, windows[i], "xxxxxxxxxxxx/x/x/x/x/x/x/x/x/x/x/xxxxxxxxxxxx");
        const RunesLayout layout = runes_screen_layout(&player->input);
        assert_within(player->input.layout.window, layout.altar);
        assert_within(layout.altar, cell_grid_rect(layout.tablet, (Cell){0, 0}));
        assert_within(layout.altar, cell_grid_rect(layout.tablet, (Cell){11, 11}));
        assert_in_range(layout.tablet.side, 14, 200);
        player_destroy(player);
    }
}

static void the_pad_brings_each_tile_into_sight(void **state) {
    for (int32_t i = 0; i < COUNT_OF(windows); i++) {
        Player *player = visit(*state, windows[i], "xxx/xxx");
        const RuneBoard *runes = &player->sim->runes;
        const RunesLayout layout = runes_screen_layout(&player->input);
        for (int32_t tile = 1; tile < runes->shelf_count; tile++) {
            const bool new_row = tile % layout.columns == 0;
            for (int32_t back = 1; new_row && back < layout.columns; back++) {
                player_tap(player, KEY_PAD_LEFT);
            }
            player_tap(player, new_row ? KEY_PAD_DOWN : KEY_PAD_RIGHT);
            assert_ptr_equal(runes_pointed(&player->input), &runes->shelf[tile]);
            assert_within(layout.list,
                          runes_tile(&layout, runes, tile, runes_scroll(&player->input)).rect);
        }
        player_tap(player, KEY_PAD_DOWN);
        player_tap(player, KEY_PAD_A);
        assert_int_equal(player->sim->mode, MODE_DUEL);
        player_destroy(player);
    }
}

static void losing_the_focus_puts_the_rune_back(void **state) {
    Player *player = visit(*state, windows[0], "xxx/xxx");
    send(player, runes_command(COMMAND_RUNE_PLACE, 3, (Cell){0, 0}, 0));
    const Point from = over(player, 0, 0);
    const Point to = over(player, 1, 0);
    player_do(player, (RawInput){RAW_POINTER_DOWN, .x = from.x, .y = from.y});
    player_do(player, (RawInput){RAW_POINTER_MOVE, .x = to.x, .y = to.y});
    assert_true(player->sim->runes.hovering);
    player_do(player, (RawInput){.kind = RAW_FOCUS_LOST});
    player_do(player, (RawInput){RAW_POINTER_UP, .x = to.x, .y = to.y});
    assert_false(player->sim->runes.hovering);
    assert_string_equal(player->sim->runes.grid_text, "3,3,3/0,0,0");
    player_destroy(player);
}

static void a_reload_keeps_the_hand_in_step(void **state) {
    Player *player = visit(*state, windows[0], "xxx/xxx");
    player_tap(player, KEY_RETURN);
    assert_int_equal(player->sim->runes.hover.check.answer, RUNE_VALID);
    send(player, (Command){COMMAND_SET, .setting = SETTING_RUNE_GRID, .text = "xxx"});
    player_wait(player, 1);
    assert_int_equal(player->sim->runes.hover.check.answer, RUNE_OUTSIDE);

    const Tables without = without_runes(*state);
    send(player, (Command){COMMAND_TABLES, .tables = &without});
    player_wait(player, 1);
    assert_int_equal(runes_input(&player->input)->carried.id, 0);
    player_destroy(player);
}

static void act_at_random(Player *player, Random *random, Point window) {
    static const Key keys[] = {KEY_UP,        KEY_DOWN,     KEY_LEFT,        KEY_RIGHT, KEY_RETURN,
                               KEY_R,         KEY_DELETE,   KEY_Z,           KEY_TAB,   KEY_PAGE_UP,
                               KEY_PAGE_DOWN, KEY_WHEEL_UP, KEY_MOUSE_RIGHT, KEY_ESCAPE};
    const int32_t choice = random_below(random, COUNT_OF(keys) + 6);
    if (choice < COUNT_OF(keys)) {
        player_tap(player, keys[choice]);
        return;
    }
    RawInput raw = {.kind = (RawKind)(choice % (RAW_POINTER_UP + 1))};
    raw.x = random_between(random, -20, window.x + 20);
    raw.y = random_between(random, -20, window.y + 20);
    player_do(player, raw);
}

static void the_preview_shows_exactly_while_a_rune_is_in_hand(void **state) {
    Random random = random_seeded(1, RANDOM_RUNES);
    const Tables without = without_runes(*state);
    int32_t times_held = 0;
    for (int32_t i = 0; i <= COUNT_OF(windows); i++) {
        const Point window = windows[i % COUNT_OF(windows)];
        Player *player = visit(i < COUNT_OF(windows) ? *state : &without, window, "xxxx/xx.x/xxxx");
        const RuneBoard *runes = &player->sim->runes;
        for (int32_t step = 0; step < 3000; step++) {
            act_at_random(player, &random, window);
            assert_int_equal(runes->hovering ? runes->hover.id : 0,
                             runes_input(&player->input)->carried.id);
            times_held += runes->hovering;
            if (player->sim->mode != MODE_RUNES) {
                send(player, (Command){COMMAND_OPEN, .numbers = {MODE_RUNES}});
            }
        }
        player_destroy(player);
    }
    assert_in_range(times_held, 1000, INT32_MAX);
}

static void each_button_does_what_it_says_once_it_can(void **state) {
    Player *player = visit(*state, windows[0], "xxx/xxx");
    player_press(player, "Clear all");
    player_press(player, "Undo");
    assert_int_equal(player->input.controls.uses, 0);
    send(player, runes_command(COMMAND_RUNE_PLACE, 3, (Cell){0, 0}, 0));
    player_press(player, "Clear all");
    assert_int_equal(player->sim->runes.placed_count, 0);
    player_press(player, "Undo");
    assert_int_equal(player->sim->runes.placed_count, 1);
    player_press(player, "Main menu");
    assert_int_equal(player->sim->mode, MODE_TITLE);
    player_destroy(player);
}

static void each_key_lets_go_of_a_rune_its_own_way(void **state) {
    static const struct {
        Key key;
        const char *grid;
    } cases[] = {{KEY_RETURN, "0,0,0/3,3,3"}, {KEY_PAD_A, "0,0,0/3,3,3"},
                 {KEY_ESCAPE, "3,3,3/0,0,0"}, {KEY_Z, "3,3,3/0,0,0"},
                 {KEY_DELETE, "0,0,0/0,0,0"}, {KEY_PAD_Y, "0,0,0/0,0,0"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Player *player = visit(*state, windows[0], "xxx/xxx");
        send(player, runes_command(COMMAND_RUNE_PLACE, 3, (Cell){0, 0}, 0));
        player_drag(player, over(player, 0, 2), over(player, 0, 2));
        player_tap(player, KEY_DOWN);
        player_tap(player, cases[i].key);
        assert_string_equal(player->sim->runes.grid_text, cases[i].grid);
        assert_true(player->sim->mode == MODE_RUNES && !player->sim->runes.hovering);
        assert_int_equal(runes_input(&player->input)->zone, ZONE_TABLET);
        player_destroy(player);
    }
}

static void the_directions_lead_from_area_to_area_as_they_lie(void **state) {
    static const struct {
        bool portrait, empty;
        RunesZone from;
        Key key;
        RunesZone to;
    } cases[] = {
        {false, false, ZONE_TABLET, KEY_RIGHT, ZONE_INVENTORY},
        {false, false, ZONE_TABLET, KEY_DOWN, ZONE_BUTTONS},
        {false, false, ZONE_TABLET, KEY_LEFT, ZONE_TABLET},
        {false, false, ZONE_TABLET, KEY_UP, ZONE_TABLET},
        {false, false, ZONE_INVENTORY, KEY_LEFT, ZONE_TABLET},
        {false, false, ZONE_INVENTORY, KEY_UP, ZONE_INVENTORY},
        {false, false, ZONE_BUTTONS, KEY_UP, ZONE_INVENTORY},
        {true, false, ZONE_TABLET, KEY_RIGHT, ZONE_TABLET},
        {true, false, ZONE_TABLET, KEY_DOWN, ZONE_INVENTORY},
        {true, false, ZONE_INVENTORY, KEY_LEFT, ZONE_INVENTORY},
        {true, false, ZONE_INVENTORY, KEY_UP, ZONE_TABLET},
        {false, true, ZONE_TABLET, KEY_RIGHT, ZONE_TABLET},
        {false, true, ZONE_BUTTONS, KEY_UP, ZONE_TABLET},
        {false, true, ZONE_BUTTONS, KEY_TAB, ZONE_TABLET},
        {true, true, ZONE_TABLET, KEY_DOWN, ZONE_BUTTONS},
    };
    const Tables without = without_runes(*state);
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Player *player = visit(cases[i].empty ? &without : *state, windows[cases[i].portrait], "x");
        RunesInput *hand = runes_input(&player->input);
        assert_int_equal(hand->zone, cases[i].empty ? ZONE_BUTTONS : ZONE_INVENTORY);
        hand->zone = cases[i].from;
        player_tap(player, cases[i].key);
        assert_int_equal(hand->zone, cases[i].to);
        assert_int_equal(hand->tile, 0);
        player_destroy(player);
    }
}

static void a_placed_rune_is_lifted_from_its_tile_where_it_lies(void **state) {
    Player *player = visit(*state, windows[0], "xxxxxx/xxxxxx/xxxxxx/xxxxxx/xxxxxx");
    send(player, runes_command(COMMAND_RUNE_PLACE, 3, (Cell){1, 4}, 1));
    send(player, runes_command(COMMAND_RUNE_PLACE, 15, (Cell){4, 1}, 0));
    static const struct {
        int32_t tile;
        Cell corner;
    } cases[] = {{2, {1, 4}}, {14, {4, 1}}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        runes_input(&player->input)->zone = ZONE_INVENTORY;
        runes_input(&player->input)->tile = cases[i].tile;
        player_tap(player, KEY_RETURN);
        player_tap(player, KEY_HOME); // which does not drop it
        assert_true(player->sim->runes.hovering);
        assert_true(cell_equal(player->sim->runes.hover.corner, cases[i].corner));
        player_tap(player, KEY_ESCAPE);
    }
    player_destroy(player);
}

static void the_bar_scrolls_in_step_with_the_pointer_until_the_focus_goes(void **state) {
    Player *player = visit(*state, (Point){1280, 720}, "x");
    const RunesLayout layout = runes_screen_layout(&player->input);
    const Point middle = rect_centre(layout.bar);
    player_do(player, (RawInput){RAW_POINTER_DOWN, .x = middle.x, .y = middle.y});
    const int32_t scroll = runes_scroll(&player->input);
    assert_in_range(scroll, layout.scroll_max / 2 - 2, layout.scroll_max / 2 + 2);
    player_do(player, (RawInput){.kind = RAW_FOCUS_LOST});
    player_do(player, (RawInput){RAW_POINTER_MOVE, .x = middle.x, .y = 0});
    assert_int_equal(runes_scroll(&player->input), scroll);
    player_destroy(player);
}

static void a_resize_keeps_the_cursor_in_sight(void **state) {
    Player *player = visit(*state, windows[0], "x");
    const RuneBoard *runes = &player->sim->runes;
    player_tap(player, KEY_PAD_RIGHT);
    for (int32_t tile = 0; tile < runes->shelf_count; tile++) {
        runes_input(&player->input)->tile = tile;
        for (int32_t i = 0; i < COUNT_OF(windows); i++) {
            player_do(player, (RawInput){RAW_WINDOW, .x = windows[i].x, .y = windows[i].y});
            const RunesLayout layout = runes_screen_layout(&player->input);
            assert_within(layout.list,
                          runes_tile(&layout, runes, tile, runes_scroll(&player->input)).rect);
        }
    }
    player_destroy(player);
}

static void a_resize_keeps_the_same_runes_at_the_top(void **state) {
    Player *player = visit(*state, (Point){1280, 720}, "x");
    player_tap(player, KEY_WHEEL_DOWN);
    player_tap(player, KEY_WHEEL_DOWN);
    player_do(player, (RawInput){RAW_WINDOW, .x = 640, .y = 360});
    assert_int_equal(runes_scroll(&player->input), runes_screen_layout(&player->input).pitch);
    player_destroy(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_largest_grid_fits_every_window),
        cmocka_unit_test(the_pad_brings_each_tile_into_sight),
        cmocka_unit_test(losing_the_focus_puts_the_rune_back),
        cmocka_unit_test(a_reload_keeps_the_hand_in_step),
        cmocka_unit_test(the_preview_shows_exactly_while_a_rune_is_in_hand),
        cmocka_unit_test(each_button_does_what_it_says_once_it_can),
        cmocka_unit_test(each_key_lets_go_of_a_rune_its_own_way),
        cmocka_unit_test(the_directions_lead_from_area_to_area_as_they_lie),
        cmocka_unit_test(a_placed_rune_is_lifted_from_its_tile_where_it_lies),
        cmocka_unit_test(the_bar_scrolls_in_step_with_the_pointer_until_the_focus_goes),
        cmocka_unit_test(a_resize_keeps_the_cursor_in_sight),
        cmocka_unit_test(a_resize_keeps_the_same_runes_at_the_top),
    };
    return cmocka_run_group_tests(tests, load_tables, free_tables);
}
