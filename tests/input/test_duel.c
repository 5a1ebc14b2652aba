#include "formats/tables.h"
#include "player.h"
#include "screens/duel/input.h"
#include "screens/result/input.h"
#include "screens/yard/input.h"
#include "sim/actions/hero.h"
#include "sim/modes/duel.h"
#include "support/support.h"

#include <stdlib.h>

typedef struct Seat {
    Tables *tables;
    Player *player;
    const Fighter *hero;
} Seat;

static int sit(void **state, ModeId mode) {
    Seat *seat = malloc(sizeof *seat);
    assert_non_null(seat);
    const TableSources frozen = {.assets.shipped = GEMREEL_ASSETS,
                                 .replacements = GEMREEL_SOURCE "/tests/frozen/tables"};
    seat->tables = tables_load(&frozen, &(Errors){0});
    assert_non_null(seat->tables);
    seat->player = player_create(SCREEN_NONE);
    seat->hero = &seat->player->sim->arena.fighters[SIDE_HERO];
    input_send(&seat->player->input, (Command){.kind = COMMAND_TABLES, .tables = seat->tables});
    input_send_open(&seat->player->input, mode);
    player_wait(seat->player, 1);
    *state = seat;
    return 0;
}

static int sit_in_duel(void **state) {
    return sit(state, MODE_DUEL);
}

static int sit_in_yard(void **state) {
    return sit(state, MODE_YARD);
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
    const Cell cursor = board_input(&player->input)->cursor;
    hold(player, KEY_STICK_UP, true);
    player_tap(player, KEY_SPACE);
    player_wait(player, 50);
    assert_int_equal(seat->hero->run.choice.direction, DIRECTION_LEFT);
    assert_true(cell_equal(board_input(&player->input)->cursor, cursor) &&
                !board_input(&player->input)->selected);

    hold(player, KEY_STICK_UP, false);
    player_tap(player, KEY_PAD_RIGHT);
    player_tap(player, KEY_PAD_A);
    assert_int_equal(board_input(&player->input)->cursor.column, cursor.column + 1);
    assert_true(board_input(&player->input)->selected && seat->hero->held == DIRECTION_NEUTRAL);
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
    assert_false(duel_state(player->sim)->steered);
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

static void wait_until_the_blow_is(const Seat *seat, Tick ticks_away) {
    const Fighter *foe = &seat->player->sim->arena.fighters[SIDE_FOE];
    while (!fighter_coming_hit(foe) ||
           fighter_ticks_until(foe, fighter_coming_hit(foe)->start) != ticks_away) {
        player_wait(seat->player, 1);
    }
}

static void in_a_duel_a_dodge_works_whenever_it_is_cued(void **state) {
    const Seat *seat = *state;
    Player *player = seat->player;
    for (Tick left = 1; left <= 76; left++) {
        input_send(&player->input, (Command){.kind = COMMAND_AGAIN});
        wait_until_the_blow_is(seat, left + 1);
        assert_int_equal(dodge_timing(player->sim) == DODGE_EARLY, left == 76);
        player_wait(player, 1);
        assert_int_equal(dodge_is_cued(dodge_timing(player->sim)), left >= 12);
        player_tap(player, KEY_SPACE);
        assert_int_equal(fighter_is_acting(seat->hero), left <= 41);
        player_wait(player, left);
        assert_int_equal(seat->hero->run.choice.direction, DIRECTION_RIGHT);
        assert_int_equal(fighter_has_window(seat->hero, WINDOW_INVINCIBLE), left >= 12);
        player_wait(player, 20);
        assert_int_equal(duel_state(player->sim)->tally.dodges, left >= 12);
        assert_false(duel_state(player->sim)->steered);
    }
}

static void a_guard_takes_the_place_of_a_held_dodge(void **state) {
    const Seat *seat = *state;
    wait_until_the_blow_is(seat, 70);
    player_tap(seat->player, KEY_SPACE);
    hold(seat->player, KEY_LEFT_SHIFT, true);
    player_wait(seat->player, 80);
    assert_int_equal(duel_state(seat->player->sim)->tally.blocks, 1);
}

static void the_yard_neither_holds_a_dodge_nor_turns_it(void **state) {
    const Seat *seat = *state;
    player_click(seat->player, YARD_STRIKE);
    wait_until_the_blow_is(seat, 60);
    player_tap(seat->player, KEY_SPACE);
    assert_int_equal(fighter_state(seat->hero), FIGHTER_DODGING);
    assert_int_equal(seat->hero->run.choice.direction, DIRECTION_NEUTRAL);
}

static void the_length_of_a_drag_chooses_the_gait(void **state) {
    const Seat *seat = *state;
    const Point grip = rect_centre(duel_layout(&seat->player->input.layout).arena);
    const int32_t lengths[] = {[GAIT_WALK] = 40, [GAIT_RUN] = 100, [GAIT_SPRINT] = 200};
    player_do(seat->player, (RawInput){RAW_POINTER_DOWN, .x = grip.x, .y = grip.y});
    for (Gait gait = GAIT_WALK; gait <= GAIT_SPRINT; gait++) {
        player_do(seat->player,
                  (RawInput){RAW_POINTER_MOVE, .x = grip.x - lengths[gait], .y = grip.y});
        player_wait(seat->player, 1);
        assert_int_equal(seat->hero->pace, gait);
    }
    player_do(seat->player, (RawInput){RAW_POINTER_UP, .x = 0, .y = grip.y});
    assert_int_equal(seat->hero->gait, GAIT_RUN);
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

static void each_key_and_button_sends_its_own_command(void **state) {
    Player *player = ((Seat *)*state)->player;
    static const struct {
        Key keys[2];
        Command down, up;
    } cases[] = {
        {{KEY_W, KEY_STICK_UP}, {COMMAND_MOVE, .numbers = {0, 100000}}, {.kind = COMMAND_MOVE}},
        {{KEY_S, KEY_STICK_DOWN}, {COMMAND_MOVE, .numbers = {0, -100000}}, {.kind = COMMAND_MOVE}},
        {{KEY_A, KEY_STICK_LEFT}, {COMMAND_MOVE, .numbers = {-100000, 0}}, {.kind = COMMAND_MOVE}},
        {{KEY_D, KEY_STICK_RIGHT}, {COMMAND_MOVE, .numbers = {100000, 0}}, {.kind = COMMAND_MOVE}},
        {{KEY_E, KEY_PAD_LEFT_TRIGGER},
         {COMMAND_GAIT, .numbers = {GAIT_SPRINT}},
         {COMMAND_GAIT, .numbers = {GAIT_RUN}}},
        {{KEY_Q, KEY_PAD_LEFT_STICK},
         {COMMAND_GAIT, .numbers = {GAIT_WALK}},
         {COMMAND_GAIT, .numbers = {GAIT_RUN}}},
        {{KEY_F, KEY_PAD_RIGHT_TRIGGER},
         {COMMAND_PRESS, .name = "Attack"},
         {COMMAND_RELEASE, .name = "Attack"}},
        {{KEY_SPACE, KEY_MOUSE_RIGHT},
         {COMMAND_PRESS, .name = "Dodge"},
         {COMMAND_RELEASE, .name = "Dodge"}},
        {{KEY_LEFT_SHIFT, KEY_PAD_LEFT_SHOULDER},
         {COMMAND_PRESS, .name = "Guard"},
         {COMMAND_RELEASE, .name = "Guard"}},
    };
    for (int32_t i = 0; i < 4 * COUNT_OF(cases); i++) {
        const Command *wanted = i % 2 ? &cases[i / 4].up : &cases[i / 4].down;
        hold(player, cases[i / 4].keys[i / 2 % 2], i % 2 == 0);
        assert_int_equal(player->sent.kind, wanted->kind);
        assert_memory_equal(player->sent.numbers, wanted->numbers, sizeof wanted->numbers);
        assert_string_equal(player->sent.name, wanted->name);
    }
    static const char *const buttons[] = {"Guard", "Dodge", "Attack"};
    for (int32_t i = 0; i < COUNT_OF(buttons); i++) {
        player_press(player, buttons[i]);
        assert_string_equal(player->sent.name, buttons[i]);
    }
}

static void a_drag_moves_the_hero_its_own_way(void **state) {
    Player *player = ((Seat *)*state)->player;
    const Point grip = rect_centre(yard_layout(&player->input.layout).arena);
    static const Point drags[][2] = {
        {{10, -50}, {0, 1}}, {{50, 40}, {1, -1}}, {{-90, 30}, {-1, 0}}, {{9, 9}, {0, 0}}};
    player_do(player, (RawInput){RAW_POINTER_DOWN, .x = grip.x, .y = grip.y});
    for (int32_t i = 0; i < COUNT_OF(drags); i++) {
        player_do(player, (RawInput){RAW_POINTER_MOVE, .x = grip.x + drags[i][0].x,
                                     .y = grip.y + drags[i][0].y});
        assert_int_equal(player->sent.numbers[0], drags[i][1].x * 100000);
        assert_int_equal(player->sent.numbers[1], drags[i][1].y * 100000);
    }
}

static void the_yard_plays_on_unfocused_and_opens_at_full_speed(void **state) {
    Player *player = ((Seat *)*state)->player;
    player_do(player, (RawInput){.kind = RAW_FOCUS_LOST});
    assert_false(player->sim->paused);
    static const int32_t slowdowns[] = {2, 4, 10, 0};
    for (int32_t i = 0; i < COUNT_OF(slowdowns); i++) {
        player_click(player, YARD_SPEED);
        assert_int_equal(player->input.slowdown, slowdowns[i]);
    }
    player_send(player, command_open(MODE_YARD));
    assert_int_equal(player->input.slowdown, 1);
}

static void a_pause_drops_a_held_dodge_and_the_weapons_go_round(void **state) {
    const Seat *seat = *state;
    Player *player = seat->player;
    const Weapon first = seat->hero->weapon;
    for (int32_t presses = 1; presses <= WEAPON_COUNT; presses++) {
        player_tap(player, KEY_C);
        assert_int_equal(seat->hero->weapon, ((int32_t)first + presses) % WEAPON_COUNT);
    }
    player_press(player, "hint");
    assert_true(board_input(&player->input)->hinting);
    wait_until_the_blow_is(seat, 70);
    player_tap(player, KEY_SPACE);
    player_tap(player, KEY_P);
    player_tap(player, KEY_P);
    player_wait(player, 50);
    assert_false(fighter_is_acting(seat->hero));
}

static void each_length_of_drag_begins_on_its_pixel(void **state) {
    const Seat *seat = *state;
    const Point grip = rect_centre(duel_layout(&seat->player->input.layout).arena);
    static const struct {
        Point by, way;
        Gait gait;
    } drags[] = {{{23, 0}, {0, 0}, GAIT_RUN},    {{24, 0}, {1, 0}, GAIT_WALK},
                 {{0, -24}, {0, 1}, GAIT_WALK},  {{0, 24}, {0, -1}, GAIT_WALK},
                 {{-24, 0}, {-1, 0}, GAIT_WALK}, {{59, 0}, {1, 0}, GAIT_WALK},
                 {{60, 0}, {1, 0}, GAIT_RUN},    {{159, 0}, {1, 0}, GAIT_RUN},
                 {{160, 0}, {1, 0}, GAIT_SPRINT}};
    const HeroControls *controls = &duel_input(&seat->player->input)->controls;
    player_do(seat->player, (RawInput){RAW_POINTER_DOWN, .x = grip.x, .y = grip.y});
    for (int32_t i = 0; i < COUNT_OF(drags); i++) {
        player_do(seat->player, (RawInput){RAW_POINTER_MOVE, .x = grip.x + drags[i].by.x,
                                           .y = grip.y + drags[i].by.y});
        assert_int_equal(point_gap(controls->way, drags[i].way), 0);
        assert_int_equal(seat->hero->gait, drags[i].gait);
    }
}

static void the_stick_never_steers_the_board_even_when_it_is_unbound(void **state) {
    Player *player = ((Seat *)*state)->player;
    const Cell cursor = board_input(&player->input)->cursor;
    for (Intent intent = INTENT_HERO_UP; intent <= INTENT_HERO_RIGHT; intent++) {
        player_set(player, setting_of_binding(SETTING_FIRST_BUTTON, intent), KEY_NONE);
    }
    for (Key key = KEY_STICK_UP; key <= KEY_STICK_RIGHT; key++) {
        player_tap(player, key);
        assert_true(cell_equal(board_input(&player->input)->cursor, cursor));
    }
}

static void a_pointer_left_on_a_button_of_the_fight_chooses_nothing_on_the_result(void **state) {
    Player *player = ((Seat *)*state)->player;
    for (int32_t on_buttons = 0; on_buttons <= 1; on_buttons++) {
        player_send(player, command_open(MODE_DUEL));
        player->sim->finished = true;
        player_wait(player, 70);
        const Rect buttons = duel_layout(&player->input.layout).buttons;
        const Point rest = on_buttons ? rect_centre(buttons) : (Point){5, 5};
        result_input(&player->input)->opened_under = rest;
        // In this window none of the result's buttons is there, so one is used directly.
        const int32_t again = player->input.controls.focus;
        for (int32_t moved = 11; moved <= 12 && player->sim->finished; moved++) {
            player_do(player, (RawInput){RAW_POINTER_MOVE, .x = rest.x + moved, .y = rest.y});
            input_screen(&player->input)->use(&player->input, again, 0);
            player_wait(player, 1);
            assert_int_equal(player->sim->finished, on_buttons && moved == 11);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_two_hands_do_not_meet, sit_in_duel, leave),
        cmocka_unit_test_setup_teardown(the_mouse_alone_does_all_of_it, sit_in_duel, leave),
        cmocka_unit_test_setup_teardown(losing_the_focus_lets_go_of_everything, sit_in_duel, leave),
        cmocka_unit_test_setup_teardown(in_a_duel_a_dodge_works_whenever_it_is_cued, sit_in_duel,
                                        leave),
        cmocka_unit_test_setup_teardown(a_guard_takes_the_place_of_a_held_dodge, sit_in_duel,
                                        leave),
        cmocka_unit_test_setup_teardown(the_yard_neither_holds_a_dodge_nor_turns_it, sit_in_yard,
                                        leave),
        cmocka_unit_test_setup_teardown(the_length_of_a_drag_chooses_the_gait, sit_in_duel, leave),
        cmocka_unit_test(both_layouts_fit_any_window),
        cmocka_unit_test_setup_teardown(the_pad_reaches_every_control_of_the_yard, sit_in_yard,
                                        leave),
        cmocka_unit_test_setup_teardown(the_yards_controls_do_what_they_say, sit_in_yard, leave),
        cmocka_unit_test_setup_teardown(the_yard_slows_stops_and_steps, sit_in_yard, leave),
        cmocka_unit_test_setup_teardown(each_key_and_button_sends_its_own_command, sit_in_yard,
                                        leave),
        cmocka_unit_test_setup_teardown(a_drag_moves_the_hero_its_own_way, sit_in_yard, leave),
        cmocka_unit_test_setup_teardown(the_yard_plays_on_unfocused_and_opens_at_full_speed,
                                        sit_in_yard, leave),
        cmocka_unit_test_setup_teardown(a_pause_drops_a_held_dodge_and_the_weapons_go_round,
                                        sit_in_duel, leave),
        cmocka_unit_test_setup_teardown(each_length_of_drag_begins_on_its_pixel, sit_in_duel,
                                        leave),
        cmocka_unit_test_setup_teardown(the_stick_never_steers_the_board_even_when_it_is_unbound,
                                        sit_in_duel, leave),
        cmocka_unit_test_setup_teardown(
            a_pointer_left_on_a_button_of_the_fight_chooses_nothing_on_the_result, sit_in_duel,
            leave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
