#include "monkey.h"

static const Key keys[] = {
    KEY_UP,          KEY_DOWN,       KEY_LEFT,
    KEY_RIGHT,       KEY_RETURN,     KEY_SPACE,
    KEY_ESCAPE,      KEY_TAB,        KEY_F1,
    KEY_H,           KEY_Z,          KEY_W,
    KEY_A,           KEY_S,          KEY_D,
    KEY_E,           KEY_F,          KEY_R,
    KEY_DELETE,      KEY_LEFT_SHIFT, KEY_PAD_A,
    KEY_PAD_X,       KEY_PAD_DOWN,   KEY_PAD_RIGHT,
    KEY_STICK_LEFT,  KEY_STICK_DOWN, KEY_PAD_LEFT_SHOULDER,
    KEY_MOUSE_RIGHT, KEY_WHEEL_DOWN, KEY_WHEEL_UP,
};

static void point(Runner *run, RawKind kind, Point at) {
    runner_handle(run, &(RawInput){kind, .x = at.x, .y = at.y});
}

static Point anywhere(Rect rect, Random *random) {
    const int32_t x = rect.x + random_below(random, rect.w);
    return (Point){x, rect.y + random_below(random, rect.h)};
}

static void click_a_control(Runner *run, Random *random) {
    Input listed = run->input;
    input_list_controls(&listed);
    if (listed.controls.count > 0) {
        const Point at = anywhere(
            listed.controls.items[random_below(random, listed.controls.count)].rect, random);
        point(run, RAW_POINTER_DOWN, at);
        point(run, RAW_POINTER_UP, at);
    }
}

void monkey_act(Runner *run, Random *random) {
    const int32_t roll = random_below(random, 100);
    if (roll < 45) {
        const Key key = keys[random_below(random, COUNT_OF(keys))];
        runner_handle(run,
                      &(RawInput){run->input.held[key] ? RAW_KEY_UP : RAW_KEY_DOWN, .key = key});
    } else if (roll < 85) {
        const RawKind end = run->input.pointer_held ? RAW_POINTER_UP : RAW_POINTER_DOWN;
        point(run, roll % 2 ? RAW_POINTER_MOVE : end,
              anywhere(rect_inset(run->input.layout.window, -40), random));
    } else if (roll < 97) {
        click_a_control(run, random);
    } else if (roll < 99) {
        point(run, RAW_WINDOW,
              anywhere((Rect){WINDOW_SIDE_MIN, WINDOW_SIDE_MIN, 2000, 2000}, random));
    } else {
        runner_handle(run, &(RawInput){.kind = RAW_FOCUS_LOST});
    }
}
