#include "input/duel/duel_page.h"

#include "input/input.h"

static Rect duel_board_area(const Layout *layout) {
    return duel_layout(layout).board;
}

static void enter(Input *input, bool fresh) {
    input->duel.hand = (HeroHand){.gait = GAIT_RUN};
    board_input_enter(input, fresh);
}

static Weapon weapon_held(const Input *input) {
    return input->sim->arena.fighters[SIDE_HERO].weapon;
}

static void list_controls(Input *input) {
    const int32_t gap = layout_px(&input->layout, SPACE_SMALL);
    Rect row = duel_layout(&input->layout).buttons;
    const Rect pause = rect_cut_right(&row, row.h, gap);
    const Rect hint = rect_cut_right(&row, row.h, gap);
    const Rect weapon = rect_cut_right(&row, row.w * 33 / 100, gap);
    hero_hand_add_buttons(input, row, true);
    const Control buttons[] = {
        {DUEL_BUTTON_WEAPON, .rect = weapon, .label = weapon_title(weapon_held(input)),
         .pointer_only = true},
        {DUEL_BUTTON_HINT, .rect = hint, .icon = "hint", .pointer_only = true},
        {DUEL_BUTTON_PAUSE, .rect = pause, .icon = "pause", .pointer_only = true},
    };
    for (int32_t i = 0; i < COUNT_OF(buttons); i++) {
        controls_add(&input->controls, buttons[i]);
    }
}

static void take_next_weapon(Input *input) {
    const int32_t next = ((int32_t)weapon_held(input) + 1) % WEAPON_COUNT;
    input_send(input, (Command){.kind = COMMAND_WEAPON, .numbers = {next}});
}

static void use(Input *input, int32_t control, int32_t value) {
    (void)value;
    switch (control) {
    case DUEL_BUTTON_WEAPON: take_next_weapon(input); break;
    case DUEL_BUTTON_HINT: board_input_hint(input); break;
    case DUEL_BUTTON_PAUSE: input_send(input, (Command){.kind = COMMAND_PAUSE}); break;
    default: hero_hand_use_button(input, &input->duel.hand, control); break;
    }
}

static void pointer(Input *input, const PointerEvent *event) {
    HeroHand *hand = &input->duel.hand;
    if (hero_hand_pointer(input, hand, duel_layout(&input->layout).arena, event)) {
        hero_hand_pace_drag(input, hand, event->at);
    } else {
        board_input_pointer(input, event);
    }
}

static bool key(Input *input, const KeyEvent *event) {
    if (hero_hand_key(input, &input->duel.hand, event)) {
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
    hero_hand_time_dodge(input, &input->duel.hand);
    hero_hand_keep_guard(input);
}

const PageRules duel_page = {
    .name = "duel",
    .board_area = duel_board_area,
    .enter = enter,
    .list_controls = list_controls,
    .use = use,
    .pointer = pointer,
    .key = key,
    .step = step,
};
