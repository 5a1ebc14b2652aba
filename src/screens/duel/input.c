#include "screens/duel/input.h"

enum { THUMB_HEIGHT = 88, PHONE_TIP_HEIGHT = 72 };

// The hero is under the left hand and the board under the right.
static DuelLayout duel_side_by_side(const Layout *layout) {
    const int32_t gap = layout_px(layout, SPACE_MEDIUM);
    Rect rest = arena_screen_area(layout);
    const int32_t side = min_i32(rest.h, rest.w * 48 / 100);
    rest = rect_around(rect_centre(rest), rest.w,
                       min_i32(rest.h, side + layout_px(layout, ARENA_ROW_HEIGHT) + gap));
    DuelLayout duel;
    Rect right = rect_cut_right(&rest, side, gap);
    duel.buttons = rect_cut_bottom(&right, layout_px(layout, ARENA_ROW_HEIGHT), gap);
    duel.board = right;
    duel.tip = rect_cut_bottom(&rest, layout_px(layout, 104), gap);
    duel.arena = rest;
    return duel;
}

// A phone on its side: the buttons go under the left thumb.
static DuelLayout duel_in_both_hands(const Layout *layout) {
    const int32_t gap = layout_px(layout, SPACE_SMALL);
    Rect rest = arena_screen_area(layout);
    DuelLayout duel;
    duel.board = rect_cut_right(&rest, min_i32(rest.h, rest.w * 48 / 100), 2 * gap);
    duel.buttons = rect_cut_bottom(&rest, layout_px(layout, THUMB_HEIGHT), gap);
    duel.tip = rect_cut_bottom(&rest, layout_px(layout, PHONE_TIP_HEIGHT), gap);
    duel.arena = rest;
    return duel;
}

static DuelLayout duel_stacked(const Layout *layout) {
    const bool phone = layout_is_tall(layout);
    const int32_t gap = layout_px(layout, SPACE_SMALL);
    Rect rest = arena_screen_area(layout);
    DuelLayout duel;
    duel.buttons =
        rect_cut_bottom(&rest, layout_px(layout, phone ? THUMB_HEIGHT : ARENA_ROW_HEIGHT), gap);
    duel.board = rect_cut_bottom(&rest, min_i32(rest.w, rest.h * 54 / 100), gap);
    duel.tip = rect_cut_bottom(&rest, layout_px(layout, phone ? PHONE_TIP_HEIGHT : 60), gap);
    duel.arena = rest;
    return duel;
}

DuelLayout duel_layout(const Layout *layout) {
    return layout->portrait         ? duel_stacked(layout)
           : layout_is_long(layout) ? duel_in_both_hands(layout)
                                    : duel_side_by_side(layout);
}

static Rect duel_board_area(const Layout *layout) {
    return duel_layout(layout).board;
}

static void enter(Input *input, bool fresh) {
    duel_input(input)->controls = (HeroControls){.gait = GAIT_RUN};
    board_input_enter(input, fresh);
}

static Weapon weapon_held(const Input *input) {
    return input->sim->arena.fighters[SIDE_HERO].weapon;
}

static void list_controls(Input *input) {
    const int32_t gap = layout_px(&input->layout, SPACE_SMALL);
    Rect row = duel_layout(&input->layout).buttons;
    const int32_t narrow = min_i32(row.h, layout_px(&input->layout, 64));
    const Rect pause = rect_cut_right(&row, narrow, gap);
    const Rect hint = rect_cut_right(&row, narrow, gap);
    const Rect weapon = rect_cut_right(&row, row.w * 33 / 100, gap);
    hero_controls_add_buttons(input, row, true);
    const Control buttons[] = {
        {DUEL_BUTTON_WEAPON, .rect = weapon,
         .label = weapon_title(&input->sim->arena.fighters[SIDE_HERO]), .pointer_only = true},
        {DUEL_BUTTON_HINT, .rect = hint, .icon = "hint", .pointer_only = true},
        {DUEL_BUTTON_PAUSE, .rect = pause, .icon = "pause", .pointer_only = true},
    };
    controls_add_all(&input->controls, buttons, COUNT_OF(buttons));
}

static void take_next_weapon(Input *input) {
    const int32_t next =
        ((int32_t)weapon_held(input) + 1) % input->sim->tables->actions.weapon_count;
    input_send(input, command_weapon(input->sim, next));
}

static void use(Input *input, int32_t control, int32_t value) {
    (void)value;
    switch (control) {
    case DUEL_BUTTON_WEAPON: take_next_weapon(input); break;
    case DUEL_BUTTON_HINT: board_input_hint(input); break;
    case DUEL_BUTTON_PAUSE: input_send(input, (Command){.kind = COMMAND_PAUSE}); break;
    default: hero_controls_use_button(input, &duel_input(input)->controls, control); break;
    }
}

static void pointer(Input *input, const PointerEvent *event) {
    HeroControls *controls = &duel_input(input)->controls;
    if (hero_controls_pointer(input, controls, duel_layout(&input->layout).arena, event)) {
        hero_controls_pace_drag(input, controls, event->at);
    } else {
        board_input_pointer(input, event);
    }
}

static bool key(Input *input, const KeyEvent *event) {
    if (hero_controls_key(input, &duel_input(input)->controls, event)) {
        return true;
    }
    if (key_presses(event, INTENT_WEAPON)) {
        take_next_weapon(input);
        return true;
    }
    const bool of_stick = event->key >= KEY_STICK_UP && event->key <= KEY_STICK_RIGHT;
    return !of_stick && board_input_key(input, event); // the stick is the hero's
}

static void step(Input *input) {
    board_input_step(input);
    hero_controls_time_dodge(input, &duel_input(input)->controls);
    hero_controls_keep_guard(input);
}

const Screen duel_screen = {
    .state_size = sizeof(DuelInput),
    .back = BACK_TOGGLES_PAUSE,
    .pauses_unfocused = true,
    .is_busy = board_input_is_busy,
    .board_area = duel_board_area,
    .enter = enter,
    .list_controls = list_controls,
    .use = use,
    .pointer = pointer,
    .key = key,
    .step = step,
};
