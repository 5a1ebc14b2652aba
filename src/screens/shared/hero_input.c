#include "screens/shared/hero_input.h"

#include "sim/actions/hero.h"

#include <stdlib.h>

enum { FULL_TILT = 100 * MILLI, DRAG_SLACK = 24, RUNNING_DRAG = 60, SPRINTING_DRAG = 160 };

static const Intent press_intents[] = {
    [HERO_INPUT_DODGE] = INTENT_DODGE,
    [HERO_INPUT_ATTACK] = INTENT_ATTACK,
    [HERO_INPUT_GUARD] = INTENT_GUARD,
};

const char *weapon_title(const Fighter *hero) {
    static const char *const titles[WEAPON_COUNT] = {N_("Fists"), N_("Sword"), N_("Great sword")};
    return hero->own_weapon ? hero->own_weapon : titles[hero->weapon];
}

static void send_way(Input *input, Point way) {
    input_send(input,
               (Command){.kind = COMMAND_MOVE, .numbers = {way.x * FULL_TILT, way.y * FULL_TILT}});
}

// As in the buffer, a later press takes the place of one that waits.
static void press(Input *input, HeroControls *controls, const char *name) {
    const bool dodges = name_key(name) == hero_input_key(HERO_INPUT_DODGE);
    const int32_t sidestep = dodges ? dodge_sidestep(input->sim) : 0;
    controls->dodge_waits = dodges && dodge_timing(input->sim) == DODGE_SOON;
    if (controls->dodge_waits) {
        return;
    }
    if (sidestep) {
        send_way(input, (Point){0, sidestep});
    }
    input_send(input, command_named(COMMAND_PRESS, name));
    if (sidestep) {
        send_way(input, (Point){0, 0});
    }
}

// It is dropped if the blow is no longer coming.
void hero_controls_time_dodge(Input *input, HeroControls *controls) {
    controls->dodge_waits = controls->dodge_waits && dodge_timing(input->sim) != DODGE_NEEDLESS;
    if (controls->dodge_waits && dodge_timing(input->sim) != DODGE_EARLY) {
        press(input, controls, hero_input_words.names[HERO_INPUT_DODGE]);
    }
}

static void send_move(Input *input, const HeroControls *controls) {
    const int32_t x = input_holds(input, INTENT_HERO_RIGHT) - input_holds(input, INTENT_HERO_LEFT);
    const int32_t y = input_holds(input, INTENT_HERO_UP) - input_holds(input, INTENT_HERO_DOWN);
    send_way(input, x || y ? (Point){x, y} : controls->way);
}

static void send_gait(Input *input, const HeroControls *controls) {
    const Gait gait = input_holds(input, INTENT_SPRINT) ? GAIT_SPRINT
                      : input_holds(input, INTENT_WALK) ? GAIT_WALK
                                                        : controls->gait;
    input_send(input, (Command){.kind = COMMAND_GAIT, .numbers = {(int32_t)gait}});
}

static bool means_move(const KeyEvent *event) {
    return key_means(event, INTENT_HERO_UP) || key_means(event, INTENT_HERO_DOWN) ||
           key_means(event, INTENT_HERO_LEFT) || key_means(event, INTENT_HERO_RIGHT);
}

static bool send_press(Input *input, HeroControls *controls, const KeyEvent *event) {
    for (int32_t i = 0; i < COUNT_OF(press_intents); i++) {
        const bool by_mouse = i == HERO_INPUT_DODGE && event->key == KEY_MOUSE_RIGHT;
        if (!by_mouse && !key_means(event, press_intents[i])) {
            continue;
        }
        if (event->down && !event->repeated) {
            press(input, controls, hero_input_words.names[i]);
        } else if (!event->down && !input_holds(input, press_intents[i])) {
            input_send(input, command_named(COMMAND_RELEASE, hero_input_words.names[i]));
        }
        return true;
    }
    return false;
}

bool hero_controls_key(Input *input, HeroControls *controls, const KeyEvent *event) {
    if (means_move(event)) {
        if (!event->repeated) {
            send_move(input, controls);
        }
        return true;
    }
    if (key_means(event, INTENT_SPRINT) || key_means(event, INTENT_WALK)) {
        send_gait(input, controls);
        return true;
    }
    return send_press(input, controls, event);
}

void hero_controls_keep_guard(Input *input) {
    const Fighter *hero = &input->sim->arena.fighters[SIDE_HERO];
    if (!input_holds(input, INTENT_GUARD) || fighter_state(hero) == FIGHTER_GUARDING ||
        hero->buffered.choice.action) {
        return;
    }
    const PressReport report =
        fighter_consider(hero, &input->sim->tables->actions, hero_input_key(HERO_INPUT_GUARD));
    const ActionRow *action = report.choice.action;
    const bool counts = report.refusal == REFUSAL_NONE ||
                        (report.refusal == REFUSAL_BUSY && action->buffer_time >= TICK_MS);
    if (counts && action->type == ACTION_GUARD) {
        input_send(input, command_named(COMMAND_PRESS, hero_input_words.names[HERO_INPUT_GUARD]));
    }
}

// One of eight ways, or none within the slack.
static Point drag_way(int32_t x, int32_t y, int32_t slack) {
    const int32_t min = max_i32(slack, max_i32(abs(x), abs(y)) / 2);
    return (Point){(x >= min) - (x <= -min), (y >= min) - (y <= -min)};
}

bool hero_controls_pointer(Input *input, HeroControls *controls, Rect arena,
                           const PointerEvent *event) {
    if (event->phase == POINTER_DOWN) {
        controls->dragging = rect_holds(arena, event->at);
        controls->grabbed_at = event->at;
    }
    if (!controls->dragging) {
        return false;
    }
    controls->dragging = event->phase == POINTER_DOWN || event->phase == POINTER_MOVE;
    const Point way = controls->dragging ? drag_way(event->at.x - controls->grabbed_at.x,
                                                    controls->grabbed_at.y - event->at.y,
                                                    layout_px(&input->layout, DRAG_SLACK))
                                         : (Point){0, 0};
    if (way.x != controls->way.x || way.y != controls->way.y) {
        controls->way = way;
        send_move(input, controls);
    }
    return true;
}

void hero_controls_pace_drag(Input *input, HeroControls *controls, Point at) {
    const int32_t length = point_gap(at, controls->grabbed_at);
    Gait gait = GAIT_RUN;
    if (controls->way.x || controls->way.y) {
        gait = length < layout_px(&input->layout, RUNNING_DRAG)     ? GAIT_WALK
               : length < layout_px(&input->layout, SPRINTING_DRAG) ? GAIT_RUN
                                                                    : GAIT_SPRINT;
    }
    if (gait != controls->gait) {
        controls->gait = gait;
        send_gait(input, controls);
    }
}

void hero_controls_add_buttons(Input *input, Rect row, bool pointer_only) {
    static const char *const labels[] = {N_("Dodge"), N_("Attack"), N_("Guard")};
    const Fighter *hero = &input->sim->arena.fighters[SIDE_HERO];
    for (int32_t i = 0; i < COUNT_OF(labels); i++) {
        const Control button = {
            .id = HERO_BUTTON_DODGE + i,
            .rect = rect_column(row, i, COUNT_OF(labels), layout_px(&input->layout, SPACE_SMALL)),
            .label = labels[i],
            .selected = i == HERO_INPUT_GUARD && fighter_state(hero) == FIGHTER_GUARDING,
            .pointer_only = pointer_only,
        };
        controls_add(&input->controls, button);
    }
}

void hero_controls_tap(Input *input, HeroControls *controls, const char *name) {
    const Fighter *hero = &input->sim->arena.fighters[SIDE_HERO];
    const bool holding =
        fighter_state(hero) == FIGHTER_GUARDING && hero->run.choice.input == name_key(name);
    if (holding) {
        input_send(input, command_named(COMMAND_RELEASE, name));
    } else {
        press(input, controls, name);
    }
}

void hero_controls_use_button(Input *input, HeroControls *controls, int32_t control) {
    hero_controls_tap(input, controls, hero_input_words.names[control - HERO_BUTTON_DODGE]);
}

Rect arena_screen_area(const Layout *layout) {
    enum { WIDEST = 1560, TALLEST = 1280 };
    const int32_t tallest = layout->portrait ? TALLEST : LANDSCAPE_HEIGHT + 80;
    const Rect area = rect_around(rect_centre(layout->window),
                                  min_i32(layout->window.w, layout_px(layout, WIDEST)),
                                  min_i32(layout->window.h, layout_px(layout, tallest)));
    return rect_inset(area, layout_px(layout, SPACE_MEDIUM));
}
