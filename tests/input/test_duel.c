#include "formats/tables.h"
#include "player.h"
#include "support/support.h"

#include <stdlib.h>

typedef struct Seat {
    Tables *tables;
    Player *player;
    const Fighter *hero;
} Seat;

static int sit(void **state, Screen mode) {
    Seat *seat = malloc(sizeof *seat);
    assert_non_null(seat);
    const TableSources frozen = {GEMREEL_ASSETS,
                                 .replacements = GEMREEL_SOURCE "/tests/frozen/tables"};
    seat->tables = tables_load(&frozen, &(Faults){0});
    assert_non_null(seat->tables);
    seat->player = player_create(PAGE_NONE);
    seat->hero = &seat->player->sim->arena.fighters[SIDE_HERO];
    input_send(&seat->player->input, (Command){.kind = COMMAND_TABLES, .tables = seat->tables});
    input_send_open(&seat->player->input, mode);
    player_wait(seat->player, 1);
    *state = seat;
    return 0;
}

static int sit_in_duel(void **state) {
    return sit(state, SCREEN_DUEL);
}

static int sit_in_yard(void **state) {
    return sit(state, SCREEN_YARD);
}

static int leave(void **state) {
    Seat *seat = *state;
    player_destroy(seat->player);
    tables_free(seat->tables);
    free(seat);
    return 0;
}

static void hold(Player *player, Key key, bool down) {
    player_do(player, (RawInput){down ? RAW_KEY_DOWN : RAW_KEY_UP, .key = key});
}

static void the_two_hands_do_not_meet(void **state) {
    const Seat *seat = *state;
    Player *player = seat->player;
    const Cell cursor = player->input.board.cursor;
    hold(player, KEY_STICK_UP, true);
    player_tap(player, KEY_SPACE);
    player_wait(player, 50);
    assert_int_equal(seat->hero->run.choice.direction, DIRECTION_LEFT);
    assert_true(cell_equal(player->input.board.cursor, cursor) && !player->input.board.selected);

    hold(player, KEY_STICK_UP, false);
    player_tap(player, KEY_PAD_RIGHT);
    player_tap(player, KEY_PAD_A);
    assert_int_equal(player->input.board.cursor.column, cursor.column + 1);
    assert_true(player->input.board.selected && seat->hero->held == DIRECTION_NEUTRAL);
    player_tap(player, KEY_PAD_X);
    assert_int_equal(seat->hero->weapon, WEAPON_GREAT_SWORD);
}

static void the_mouse_alone_does_all_of_it(void **state) {
    const Seat *seat = *state;
    Player *player = seat->player;
    player_click(player, HERO_BUTTON_GUARD);
    assert_int_equal(fighter_state(seat->hero), FIGHTER_GUARDING);
    player_click(player, HERO_BUTTON_GUARD);
    assert_int_equal(fighter_state(seat->hero), FIGHTER_NONE);

    const Point grip = rect_centre(duel_layout(&player->input.layout).arena);
    player_drag(player, grip, (Point){grip.x + 5, grip.y});
    player_wait(player, 1);
    assert_false(player->sim->duel.steered);
    player_do(player, (RawInput){RAW_POINTER_DOWN, .x = grip.x, .y = grip.y});
    player_do(player, (RawInput){RAW_POINTER_MOVE, .x = grip.x - 60, .y = grip.y + 10});
    player_tap(player, KEY_MOUSE_RIGHT);
    assert_int_equal(seat->hero->run.choice.direction, DIRECTION_BACKWARD);
    player_do(player, (RawInput){RAW_POINTER_UP, .x = -5, .y = -5});
    assert_int_equal(seat->hero->held, DIRECTION_NEUTRAL);

    player_click(player, DUEL_BUTTON_WEAPON);
    assert_int_equal(seat->hero->weapon, WEAPON_GREAT_SWORD);
    player_click(player, DUEL_BUTTON_PAUSE);
    assert_true(player->sim->paused);
}

static void losing_the_focus_lets_go_of_everything(void **state) {
    const Seat *seat = *state;
    hold(seat->player, KEY_LEFT_SHIFT, true);
    hold(seat->player, KEY_PAD_LEFT_SHOULDER, true);
    hold(seat->player, KEY_PAD_LEFT_SHOULDER, false);
    hold(seat->player, KEY_A, true);
    hold(seat->player, KEY_E, true);
    assert_int_equal(fighter_state(seat->hero), FIGHTER_GUARDING);
    player_do(seat->player, (RawInput){.kind = RAW_FOCUS_LOST});
    assert_true(seat->player->sim->paused && !fighter_is_acting(seat->hero));
    assert_true(seat->hero->held == DIRECTION_NEUTRAL && seat->hero->gait == GAIT_RUN);
}

static void assert_apart(const Layout *layout, const Rect *parts, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        const Rect a = parts[i];
        assert_true(a.w >= 14 && a.h >= 14 && rect_holds(layout->window, (Point){a.x, a.y}));
        assert_true(rect_holds(layout->window, (Point){a.x + a.w, a.y + a.h}));
        for (const Rect *b = parts; b < &parts[i]; b++) {
            assert_true(a.x >= b->x + b->w || b->x >= a.x + a.w || a.y >= b->y + b->h ||
                        b->y >= a.y + a.h);
        }
    }
}

static void both_layouts_fit_any_window(void **state) {
    (void)state;
    for (int32_t width = 360; width <= 3840; width += 140) {
        for (int32_t height = width < 640 ? 640 : 360; height <= 2400; height += 120) {
            const Layout layout = layout_for(width, height);
            const DuelLayout duel = duel_layout(&layout);
            assert_apart(&layout, (Rect[]){duel.board, duel.arena, duel.tip, duel.buttons}, 4);
            const YardLayout yard = yard_layout(&layout);
            assert_apart(&layout,
                         (Rect[]){yard.arena, yard.timeline, yard.explanation, yard.rows[0],
                                  yard.rows[YARD_ROW_COUNT - 1]},
                         5);
        }
    }
}

static void the_pad_reaches_every_control_of_the_yard(void **state) {
    assert_controls_fit(((Seat *)*state)->player);
}

static void the_yards_controls_do_what_they_say(void **state) {
    const Seat *seat = *state;
    Player *player = seat->player;
    player_tap(player, KEY_PAD_A);
    assert_true(fighter_is_acting(&player->sim->arena.fighters[SIDE_FOE]));
    player_click(player, YARD_WEAPON);
    player_click(player, YARD_STANCE);
    player_click(player, YARD_GAIT);
    player_tap(player, KEY_Q);
    assert_true(seat->hero->weapon == WEAPON_SWORD_SHIELD && seat->hero->stance == STANCE_COMBAT);
    assert_int_equal(seat->hero->gait, GAIT_SPRINT);

    player->input.controls.focus = YARD_OWN_INPUT;
    player_tap(player, KEY_RIGHT);
    player_click(player, YARD_PRESS);
    assert_string_equal(seat->hero->run.choice.action->name, "Slow");
    player_click(player, YARD_RESET);
    assert_true(!fighter_is_acting(seat->hero) && seat->hero->weapon == WEAPON_UNARMED);
}

static void the_yard_slows_stops_and_steps(void **state) {
    Player *player = ((Seat *)*state)->player;
    player_click(player, YARD_SPEED);
    assert_int_equal(player->input.slowdown, 2);
    player_click(player, YARD_STEP);
    player_tap(player, KEY_PERIOD);
    assert_true(player->input.slowdown == 0 && player->input.requests.steps == 2);
    player_click(player, YARD_PAUSE);
    assert_int_equal(player->input.slowdown, 1);
    player_tap(player, KEY_ESCAPE);
    assert_int_equal(player->input.slowdown, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_two_hands_do_not_meet, sit_in_duel, leave),
        cmocka_unit_test_setup_teardown(the_mouse_alone_does_all_of_it, sit_in_duel, leave),
        cmocka_unit_test_setup_teardown(losing_the_focus_lets_go_of_everything, sit_in_duel, leave),
        cmocka_unit_test(both_layouts_fit_any_window),
        cmocka_unit_test_setup_teardown(the_pad_reaches_every_control_of_the_yard, sit_in_yard,
                                        leave),
        cmocka_unit_test_setup_teardown(the_yards_controls_do_what_they_say, sit_in_yard, leave),
        cmocka_unit_test_setup_teardown(the_yard_slows_stops_and_steps, sit_in_yard, leave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
