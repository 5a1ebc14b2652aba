#include "screens/viewer/input.h"

#include "base/text.h"
#include "screens/screens.h"

#include <stdio.h>

enum {
    SLIDER_SEEK = 1,
    BUTTON_STEP_BACK,
    BUTTON_PAUSE,
    BUTTON_STEP,
    CHOICE_SPEED,
    BUTTON_PLAY_ON,
    BUTTON_LEAVE
};
enum { SLOWEST = -2, FASTEST = 4, LEAP_TICKS = 5 * TICKS_PER_SECOND };
enum { FIRST_REPEAT_US = 350000, REPEAT_US = 60000 };

void viewer_input_start(Input *input, const Sim *sim, Tick first, Tick last) {
    input_start_on(input, sim, screen_table, SCREEN_VIEWER);
    *viewer_input(input) = (ViewerInput){.first = first, .last = last, .seek_to = NO_SEEK};
}

int32_t viewer_speed_in_quarters(const ViewerInput *viewer) {
    return 1 << (viewer->doublings - SLOWEST);
}

ViewerLayout viewer_layout(const Layout *layout) {
    const int32_t gap = layout_px(layout, SPACE_SMALL);
    ViewerLayout viewer = {.picture = layout->window};
    viewer.bar = rect_cut_bottom(&viewer.picture, layout_px(layout, 92), 0);
    Rect rest = rect_inset(viewer.bar, gap);
    viewer.seek = rect_cut_top(&rest, layout_px(layout, 28), gap);
    viewer.transport = rect_cut_left(&rest, layout_px(layout, 160), gap);
    viewer.speed = rect_cut_left(&rest, layout_px(layout, 120), gap);
    viewer.leave = rect_cut_right(&rest, layout_px(layout, 48), gap);
    viewer.play_on = rect_cut_right(&rest, layout_px(layout, layout->portrait ? 190 : 240), gap);
    viewer.clock = rest;
    return viewer;
}

static bool is_playing(const Input *input) {
    return !viewer_input(input)->paused && input->sim->tick < viewer_input(input)->last;
}

static void list_controls(Input *input) {
    const ViewerInput *viewer = viewer_input(input);
    const ViewerLayout at = viewer_layout(&input->layout);
    const int32_t gap = layout_px(&input->layout, SPACE_TINY);
    Control controls[] = {
        {SLIDER_SEEK, CONTROL_SLIDER, at.seek, .value = input->sim->tick, .min = viewer->first,
         .max = viewer->last, .step = 1},
        {BUTTON_STEP_BACK, .rect = rect_column(at.transport, 0, 3, gap), .icon = "step_back"},
        {BUTTON_PAUSE, .rect = rect_column(at.transport, 1, 3, gap),
         .icon = is_playing(input) ? "pause" : "play", .primary = true},
        {BUTTON_STEP, .rect = rect_column(at.transport, 2, 3, gap), .icon = "step_forward"},
        {CHOICE_SPEED, CONTROL_CHOICE, at.speed, .text_as_is = true, .value = viewer->doublings,
         .min = SLOWEST, .max = FASTEST},
        {BUTTON_PLAY_ON, .rect = at.play_on, .label = N_("Play on from here"), .icon = "hand"},
        {BUTTON_LEAVE, .rect = at.leave, .icon = "close"},
    };
    snprintf(controls[CHOICE_SPEED - 1].text, CONTROL_TEXT_CAPACITY, "%s×",
             text_from_decimal((int64_t)25 * viewer_speed_in_quarters(viewer), 2).text);
    for (int32_t i = 0; i < COUNT_OF(controls); i++) {
        controls[i].pointer_only = true;
        controls_add(&input->controls, controls[i]);
    }
}

static void seek_by(Input *input, Tick ticks) {
    ViewerInput *viewer = viewer_input(input);
    const Tick from = viewer->seek_to == NO_SEEK ? input->sim->tick : viewer->seek_to;
    viewer->seek_to = clamp_i32(from + ticks, viewer->first, viewer->last);
    viewer->paused = !is_playing(input) || ticks == 1 || ticks == -1;
}

static void use(Input *input, int32_t control, int32_t value) {
    ViewerInput *viewer = viewer_input(input);
    switch (control) {
    case SLIDER_SEEK:
        viewer->paused = !is_playing(input);
        viewer->seek_to = value;
        break;
    case BUTTON_STEP_BACK: seek_by(input, -1); break;
    case BUTTON_STEP: seek_by(input, 1); break;
    case CHOICE_SPEED: viewer->doublings = clamp_i32(value, SLOWEST, FASTEST); break;
    case BUTTON_PLAY_ON: viewer->play_on = true; break;
    case BUTTON_LEAVE: viewer->leave = true; break;
    default:
        viewer->paused = is_playing(input);
        viewer->seek_to = input->sim->tick < viewer->last ? viewer->seek_to : viewer->first;
        break;
    }
}

// The keys are fixed: bindings belong to the player who was recorded.
static Tick seek_of(Key key) {
    switch (key) {
    case KEY_COMMA:
    case KEY_PAD_LEFT_SHOULDER: return -1;
    case KEY_PERIOD:
    case KEY_PAD_RIGHT_SHOULDER: return 1;
    case KEY_LEFT:
    case KEY_PAD_LEFT: return -LEAP_TICKS;
    case KEY_RIGHT:
    case KEY_PAD_RIGHT: return LEAP_TICKS;
    case KEY_HOME: return -LAST_TICK;
    case KEY_END: return LAST_TICK;
    default: return 0;
    }
}

static bool key(Input *input, const KeyEvent *event) {
    ViewerInput *viewer = viewer_input(input);
    const Key pressed = event->down ? event->key : KEY_NONE;
    viewer->held_step = seek_of(pressed);
    viewer->repeat_in_us = FIRST_REPEAT_US;
    if (viewer->held_step) {
        seek_by(input, viewer->held_step);
    } else if (pressed == KEY_UP || pressed == KEY_PAD_UP) {
        use(input, CHOICE_SPEED, viewer->doublings + 1);
    } else if (pressed == KEY_DOWN || pressed == KEY_PAD_DOWN) {
        use(input, CHOICE_SPEED, viewer->doublings - 1);
    } else if (pressed == KEY_SPACE || pressed == KEY_PAD_A) {
        use(input, BUTTON_PAUSE, 0);
    } else if (pressed == KEY_RETURN || pressed == KEY_PAD_X) {
        use(input, BUTTON_PLAY_ON, 0);
    } else if (pressed == KEY_ESCAPE || pressed == KEY_PAD_B) {
        use(input, BUTTON_LEAVE, 0);
    }
    return true;
}

void viewer_input_advance(Input *input, int64_t elapsed_us) {
    ViewerInput *viewer = viewer_input(input);
    viewer->repeat_in_us -= elapsed_us;
    if (viewer->held_step && viewer->repeat_in_us <= 0) {
        viewer->repeat_in_us = REPEAT_US;
        seek_by(input, viewer->held_step);
    }
}

const Screen viewer_screen = {
    .state_size = sizeof(ViewerInput),
    .list_controls = list_controls,
    .use = use,
    .key = key,
};
