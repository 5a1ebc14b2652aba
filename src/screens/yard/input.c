#include "screens/yard/input.h"

#include <stdio.h>

enum { ROW_WEAPON, ROW_STANCE, ROW_GAIT, ROW_SPEED, ROW_TIME, ROW_PRESSES, ROW_OWN, ROW_LEAVE };

static void cut_rows(const Layout *layout, Rect *rest, int32_t across, Rect *rows) {
    const int32_t gap = layout_px(layout, SPACE_SMALL);
    for (int32_t i = YARD_ROW_COUNT / across - 1; i >= 0; i--) {
        const Rect strip = rect_cut_bottom(rest, layout_px(layout, ARENA_ROW_HEIGHT), gap);
        for (int32_t column = 0; column < across; column++) {
            rows[i * across + column] = rect_column(strip, column, across, gap);
        }
    }
}

YardLayout yard_layout(const Layout *layout) {
    const int32_t gap = layout_px(layout, layout->portrait ? SPACE_SMALL : SPACE_MEDIUM);
    Rect rest = arena_screen_area(layout);
    YardLayout yard;
    if (layout->portrait) {
        cut_rows(layout, &rest, 2, yard.rows);
        yard.explanation = rect_cut_bottom(&rest, layout_px(layout, 150), gap);
    } else {
        yard.explanation = rect_cut_right(&rest, layout_px(layout, 360), gap);
        cut_rows(layout, &yard.explanation, 1, yard.rows);
    }
    yard.timeline = rect_cut_bottom(&rest, layout_px(layout, layout->portrait ? 200 : 230), gap);
    yard.arena = rest;
    return yard;
}

typedef struct Speed {
    const char *title;
    int32_t slowdown;
} Speed;

static const Speed speeds[] = {
    {N_("Full"), 1}, {N_("1/2"), 2}, {N_("1/4"), 4}, {N_("1/10"), 10}, {N_("Stopped"), 0}};
enum { SPEED_STOPPED = COUNT_OF(speeds) - 1 };

static void set_speed(Input *input, int32_t speed) {
    yard_input(input)->speed = speed;
    input->slowdown = speeds[speed].slowdown;
}

static void enter(Input *input, bool fresh) {
    if (fresh) {
        *yard_input(input) = (YardInput){.controls.gait = GAIT_RUN};
    }
    set_speed(input, yard_input(input)->speed);
}

static void add_choice(Input *input, Control choice, int32_t count, const char *text) {
    choice.kind = CONTROL_CHOICE;
    choice.max = count - 1;
    snprintf(choice.text, sizeof choice.text, "%s", text);
    controls_add(&input->controls, choice);
}

static void add_choices(Input *input, const Rect *rows) {
    static const char *const stances[] = {N_("Relaxed"), N_("Combat")};
    static const char *const gaits[] = {N_("Walk"), N_("Run"), N_("Sprint")};
    const Fighter *hero = &input->sim->arena.fighters[SIDE_HERO];
    const YardInput *yard = yard_input(input);
    add_choice(input,
               (Control){YARD_WEAPON, .rect = rows[ROW_WEAPON], .label = N_("Weapon"),
                         .value = (int32_t)hero->weapon},
               input->sim->tables->actions.weapon_count, weapon_title(hero));
    add_choice(input,
               (Control){YARD_STANCE, .rect = rows[ROW_STANCE], .label = N_("Stance"),
                         .value = (int32_t)hero->stance},
               COUNT_OF(stances), stances[hero->stance]);
    add_choice(input,
               (Control){YARD_GAIT, .rect = rows[ROW_GAIT], .label = N_("Gait"),
                         .value = (int32_t)hero->gait},
               COUNT_OF(gaits), gaits[hero->gait]);
    add_choice(
        input,
        (Control){YARD_SPEED, .rect = rows[ROW_SPEED], .label = N_("Speed"), .value = yard->speed},
        COUNT_OF(speeds), speeds[yard->speed].title);
}

static void add_pair(Input *input, Rect row, Control left, Control right) {
    controls_add_row(&input->controls, (Control[]){left, right}, 2, row,
                     layout_px(&input->layout, SPACE_SMALL));
}

// A reload may have shortened the list.
static int32_t own_input_index(const Input *input) {
    return max_i32(
        0, min_i32(yard_input(input)->own_input, input->sim->tables->actions.own_input_count - 1));
}

static void add_own_inputs(Input *input, Rect row) {
    const ActionTables *tables = &input->sim->tables->actions;
    const bool none = tables->own_input_count == 0;
    const int32_t index = own_input_index(input);
    const Rect button = rect_cut_right(&row, row.w / 4, layout_px(&input->layout, SPACE_SMALL));
    add_choice(input,
               (Control){YARD_OWN_INPUT, .rect = row, .label = N_("Your input"), .value = index,
                         .text_as_is = true, .disabled = none},
               max_i32(1, tables->own_input_count), none ? "-" : tables->own_inputs[index].text);
    controls_add(&input->controls,
                 (Control){YARD_PRESS, .rect = button, .label = N_("Press"), .disabled = none});
}

// In the arena, beneath the foe's health.
static void add_foes(Input *input, Rect arena) {
    const ActionTables *tables = &input->sim->tables->actions;
    const MonsterRow *monster = input->sim->arena.monster;
    Rect room = rect_inset(arena, layout_px(&input->layout, SPACE_MEDIUM));
    rect_cut_top(&room, layout_px(&input->layout, 54), 0);
    room = rect_cut_top(&room, layout_px(&input->layout, 36), 0);
    char tid[CONTROL_TEXT_CAPACITY];
    snprintf(tid, sizeof tid, "Tid %d", (int)monster->head.id);
    add_choice(input,
               (Control){YARD_FOE, .rect = rect_cut_right(&room, layout_px(&input->layout, 290), 0),
                         .label = N_("Foe"), .value = (int32_t)(monster - tables->monsters),
                         .text_as_is = true},
               tables->monster_count, tid);
}

static void list_controls(Input *input) {
    const YardLayout yard = yard_layout(&input->layout);
    add_choices(input, yard.rows);
    add_pair(input, yard.rows[ROW_TIME],
             (Control){YARD_STRIKE, .label = N_("Strike me"), .primary = true},
             (Control){YARD_STEP, .label = N_("One tick")});
    hero_controls_add_buttons(input, yard.rows[ROW_PRESSES], false);
    add_own_inputs(input, yard.rows[ROW_OWN]);
    add_pair(input, yard.rows[ROW_LEAVE],
             (Control){YARD_RESET, .label = N_("Reset"), .icon = "rotate"},
             (Control){YARD_PAUSE, .label = N_("Menu"), .icon = "pause"});
    add_foes(input, yard.arena);
}

static void send(Input *input, CommandKind kind, int32_t number) {
    input_send(input, (Command){.kind = kind, .numbers = {number}});
}

static void take_one_step(Input *input) {
    set_speed(input, SPEED_STOPPED);
    input->requests.steps++;
}

static void use(Input *input, int32_t control, int32_t value) {
    const RowName *own_inputs = input->sim->tables->actions.own_inputs;
    switch (control) {
    case YARD_WEAPON: input_send(input, command_weapon(input->sim, value)); break;
    case YARD_STANCE: send(input, COMMAND_STANCE, value); break;
    case YARD_GAIT:
        yard_input(input)->controls.gait = (Gait)value;
        send(input, COMMAND_GAIT, value);
        break;
    case YARD_OWN_INPUT: yard_input(input)->own_input = value; break;
    case YARD_PRESS:
        hero_controls_tap(input, &yard_input(input)->controls,
                          own_inputs[own_input_index(input)].text);
        break;
    case YARD_FOE:
        send(input, COMMAND_FOE, input->sim->tables->actions.monsters[value].head.id);
        break;
    case YARD_SPEED: set_speed(input, value); break;
    case YARD_STEP: take_one_step(input); break;
    case YARD_STRIKE: send(input, COMMAND_STRIKE, 0); break;
    case YARD_RESET: send(input, COMMAND_AGAIN, 0); break;
    case YARD_PAUSE: send(input, COMMAND_PAUSE, 0); break;
    default: hero_controls_use_button(input, &yard_input(input)->controls, control); break;
    }
}

static void pointer(Input *input, const PointerEvent *event) {
    hero_controls_pointer(input, &yard_input(input)->controls, yard_layout(&input->layout).arena,
                          event);
}

static bool key(Input *input, const KeyEvent *event) {
    if (hero_controls_key(input, &yard_input(input)->controls, event)) {
        return true;
    }
    if (event->down && event->key == KEY_PERIOD) {
        take_one_step(input);
        return true;
    }
    return false;
}

const Screen yard_screen = {
    .state_size = sizeof(YardInput),
    .back = BACK_TOGGLES_PAUSE,
    .pauses_unfocused = false, // its designer is in the next window, editing its tables
    .enter = enter,
    .list_controls = list_controls,
    .use = use,
    .pointer = pointer,
    .key = key,
};
