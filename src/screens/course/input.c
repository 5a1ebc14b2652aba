#include "screens/course/input.h"

#include <math.h>

enum { BUTTON_PLAY = 1, BUTTON_WATCH, BUTTON_RUNES, BUTTON_LEAVE };

enum {
    LEVELS_PER_PANEL = 13,
    FIRST_MARKER_X = 90,
    LAST_MARKER_X = 1190,
    LAIR_X = 1333,
    TILE_PITCH = TILE_SIZE + 10,
    CLICK_SLACK = 10,
    WHEEL_UNITS = 150,
    FLING_TICKS = 22, // for which a fling would go on at the pointer's pace
};

static const double GLIDE = 0.09; // of the way to the target, at each step
static const double PACE_SMOOTHING = 0.25;

static bool is_map(const Input *input) {
    return course_input(input)->course->id == COURSE_JOURNEY;
}

CourseLayout course_layout(const Input *input) {
    const Layout *layout = &input->layout;
    const bool portrait = layout->portrait;
    const int32_t gap = layout_px(layout, 12);
    const int32_t button = layout_px(layout, BUTTON_HEIGHT);
    CourseLayout at = {0};
    Rect rest = rect_inset(layout->window, gap);
    Rect top = rect_cut_top(&rest, layout_px(layout, 80), gap);
    at.heading = rect_around(rect_centre(top), layout_px(layout, portrait ? 340 : 400), top.h);
    top.h = button;
    at.leave = rect_cut_left(&top, layout_px(layout, portrait ? 164 : 190), 0);
    at.runes = rect_cut_right(&top, at.leave.w, 0);
    at.bar = rect_cut_bottom(&rest, layout_px(layout, portrait ? 176 : 100), gap);
    at.bar = rect_around(rect_centre(at.bar), min_i32(at.bar.w, layout_px(layout, 1120)), at.bar.h);
    at.area = is_map(input) ? layout->window : rest;

    Rect lower = rect_inset_sides(rect_inset(at.bar, gap), gap);
    Rect upper = portrait ? rect_cut_top(&lower, lower.h / 2, gap / 2) : lower;
    lower = rect_around(rect_centre(lower), lower.w, button + gap / 2);
    at.play = rect_cut_right(&lower, layout_px(layout, 176), gap);
    at.watch = rect_cut_right(&lower, layout_px(layout, 136), gap);
    upper.w = portrait ? upper.w : lower.w;
    at.record = rect_cut_right(&upper, layout_px(layout, 136), gap);
    at.goals = portrait ? lower : rect_cut_right(&upper, layout_px(layout, 310), gap);
    at.name = upper;
    return at;
}

// The strip

static void divide_into_regions(Strip *strip) {
    const Course *course = strip->course;
    for (int32_t region = 0, index = 0; region < REGION_COUNT; region++) {
        while (index < course->count && course->stages[index].region == region) {
            index++;
        }
        const int32_t levels = max_i32(index - strip->first_stage[region] - 1, 1);
        strip->first_stage[region + 1] = index;
        strip->first_panel[region + 1] =
            strip->first_panel[region] + divide_up(levels, LEVELS_PER_PANEL);
    }
}

static int32_t strip_room(const Strip *strip) {
    return strip->upright ? strip->area.h : strip->area.w;
}

// One that is shorter than its area stays in the middle.
static double keep_on(const Strip *strip, double middle) {
    const double half = fmin(strip_room(strip) / strip->scale, strip->length) / 2;
    return fmax(half, fmin(middle, strip->length - half));
}

Strip course_strip(const Input *input, double ahead) {
    const CourseInput *state = course_input(input);
    Strip strip = {course_input(input)->course, course_layout(input).area,
                   .upright = !is_map(input)};
    if (strip.upright) {
        strip.scale = (double)input->layout.scale / MILLI;
        strip.columns = clamp_i32((int32_t)(strip.area.w / strip.scale) / TILE_PITCH, 1, 11);
        strip.length = divide_up(strip.course->count, strip.columns) * TILE_PITCH;
    } else {
        divide_into_regions(&strip);
        // Panels are a whole number of pixels wide, so that they meet.
        strip.scale = (double)divide_up(strip.area.h * PANEL_WIDTH, PANEL_HEIGHT) / PANEL_WIDTH;
        strip.length = strip.first_panel[REGION_COUNT] * PANEL_WIDTH;
    }
    const double middle = state->middle + (state->target - state->middle) * GLIDE * ahead;
    strip.offset =
        (int32_t)lround(keep_on(&strip, middle) * strip.scale - strip_room(&strip) / 2.0);
    return strip;
}

int32_t strip_region_at(const Strip *strip, int32_t x) {
    int32_t region = 0;
    while (region + 1 < REGION_COUNT && x >= strip->first_panel[region + 1] * PANEL_WIDTH) {
        region++;
    }
    return region;
}

Point strip_road(const Strip *strip, int32_t x) {
    const double wave = sin(1.5 * (double)FULL_TURN * (x % PANEL_WIDTH) / PANEL_WIDTH);
    const int32_t swing = strip_region_at(strip, x) % 2 ? -ROAD_SWING : ROAD_SWING;
    return (Point){x, ROAD_Y + (int32_t)lround(swing * wave)};
}

Point strip_stage(const Strip *strip, int32_t index) {
    if (strip->upright) {
        return (Point){(2 * (index % strip->columns) + 1 - strip->columns) * TILE_PITCH / 2,
                       index / strip->columns * TILE_PITCH + TILE_PITCH / 2};
    }
    const Stage *stage = &strip->course->stages[index];
    const int32_t first = strip->first_stage[stage->region];
    const int32_t last = strip->first_stage[stage->region + 1] - 1;
    const int32_t gaps = max_i32(last - first - strip->course->stages[last].is_duel, 1);
    const int32_t start = strip->first_panel[stage->region] * PANEL_WIDTH + FIRST_MARKER_X;
    const int32_t end = (strip->first_panel[stage->region + 1] - 1) * PANEL_WIDTH;
    return strip_road(strip, stage->is_duel
                                 ? end + LAIR_X
                                 : start + (end + LAST_MARKER_X - start) * (index - first) / gaps);
}

Point strip_to_pixels(const Strip *strip, Point spot) {
    const Point scaled = {(int32_t)lround(spot.x * strip->scale),
                          (int32_t)lround(spot.y * strip->scale)};
    const Rect area = strip->area;
    return strip->upright
               ? (Point){rect_centre(area).x + scaled.x, area.y + scaled.y - strip->offset}
               : (Point){area.x + scaled.x - strip->offset, area.y + scaled.y};
}

static bool reaches_strip(const Input *input) {
    const CourseLayout at = course_layout(input);
    return rect_holds(at.area, input->pointer) && !rect_holds(at.bar, input->pointer);
}

int32_t course_pointed_stage(const Input *input) {
    const Strip strip = course_strip(input, 0);
    const bool points = input->device == DEVICE_POINTER && reaches_strip(input);
    for (int32_t i = 0; points && i < strip.course->count; i++) {
        const int32_t size = strip.course->stages[i].is_duel ? 2 * TILE_SIZE : TILE_SIZE;
        const Point centre = strip_to_pixels(&strip, strip_stage(&strip, i));
        if (point_gap(centre, input->pointer) <= size * strip.scale / 2) {
            return i;
        }
    }
    return NO_STAGE;
}

static void glide_to(Input *input, double middle) {
    CourseInput *state = course_input(input);
    const Strip strip = course_strip(input, 0);
    state->middle = keep_on(&strip, state->middle);
    state->target = keep_on(&strip, middle);
    if (state->held || input->sim->settings.values[SETTING_REDUCED_MOTION]) {
        state->middle = state->target;
    }
}

static void go_to(Input *input, int32_t index) {
    const Strip strip = course_strip(input, 0);
    if (index >= 0 && index < strip.course->count) {
        const Point spot = strip_stage(&strip, index);
        course_input(input)->chosen = index;
        glide_to(input, strip.upright ? spot.y : spot.x);
    }
}

bool course_is_scrolling(const Input *input) {
    const CourseInput *state = course_input(input);
    return state->held || state->middle != state->target;
}

static void step(Input *input) {
    CourseInput *state = course_input(input);
    const double left = state->target - state->middle;
    state->middle = fabs(left) < 0.5 ? state->target : state->middle + left * GLIDE;
    state->pace += (state->middle - state->last_middle - state->pace) * PACE_SMOOTHING;
    state->last_middle = state->middle;
}

// The screen

// Where the player left off, or the stage that they have just opened up.
static int32_t first_choice(const Sim *sim) {
    const Course *course = course_shown(sim);
    const int32_t frontier = course_frontier(course);
    if (course->visits > 0) {
        return course->last + 1 == frontier ? frontier : course->last;
    }
    const int32_t marked = course_bookmarked(sim, course);
    return marked == NO_STAGE ? frontier : marked;
}

static void enter(Input *input, bool fresh) {
    if (fresh) {
        *course_input(input) = (CourseInput){.course = course_shown(input->sim)};
        go_to(input, first_choice(input->sim));
        course_input(input)->middle = course_input(input)->target;
        if (course_input(input)->course->shows_ending) {
            input_open_overlay(input, SCREEN_ENDING);
        }
    }
}

// `margin` is in the strip's units.
static bool chosen_is_in_sight(const Input *input, int32_t margin) {
    const Strip strip = course_strip(input, 0);
    const int32_t chosen = course_input(input)->chosen;
    return chosen >= 0 && chosen < strip.course->count &&
           rect_holds(rect_inset(strip.area, (int32_t)(margin * strip.scale)),
                      strip_to_pixels(&strip, strip_stage(&strip, chosen)));
}

static void resize(Input *input, Layout layout) {
    CourseInput *state = course_input(input);
    state->middle = state->target;
    const bool was_in_sight = chosen_is_in_sight(input, 0);
    const int32_t length = max_i32(course_strip(input, 0).length, 1);
    input->layout = layout;
    // With fewer columns the grid is longer.
    state->middle = state->target *= (double)course_strip(input, 0).length / length;
    if (was_in_sight && !chosen_is_in_sight(input, TILE_SIZE / 2)) {
        go_to(input, state->chosen);
        state->middle = state->target;
    }
}

static void list_controls(Input *input) {
    const Course *course = course_input(input)->course;
    const int32_t chosen = course_input(input)->chosen;
    const CourseLayout at = course_layout(input);
    const bool open = course_is_open(course, chosen);
    const bool resumes = course_bookmarked(input->sim, course) == chosen;
    Control leave = input_leave_button(input, BUTTON_LEAVE);
    leave.rect = at.leave;
    const Control buttons[] = {
        {BUTTON_PLAY, .rect = at.play, .primary = open, .icon = open ? "play" : "lock",
         .label = !open     ? N_("Locked")
                  : resumes ? N_("Resume")
                            : N_("Play")},
        {BUTTON_WATCH, .rect = at.watch, .label = N_("Watch"), .icon = "eye",
         .disabled = course->stages[chosen].standing.stars == 0},
        leave,
        {BUTTON_RUNES, .rect = at.runes, .label = N_("Runes"), .icon = "rune"},
    };
    controls_add_all(&input->controls, buttons, COUNT_OF(buttons) - !is_map(input));
}

static void use(Input *input, int32_t control, int32_t value) {
    (void)value;
    const int32_t chosen = course_input(input)->chosen;
    if (control == BUTTON_PLAY) {
        input_send(input, (Command){COMMAND_STAGE, .numbers = {chosen + 1}});
    } else if (control == BUTTON_WATCH) {
        input->requests.watch_stage = chosen + 1;
    } else {
        input_send_open(input, control == BUTTON_RUNES ? MODE_RUNES : input->sim->parent);
    }
}

// The first click chooses a stage, and the next plays it.
static void click(Input *input) {
    const int32_t pointed = course_pointed_stage(input);
    if (pointed == course_input(input)->chosen) {
        use(input, BUTTON_PLAY, 0);
    } else if (pointed != NO_STAGE) {
        course_input(input)->chosen = pointed;
        input->controls.focus = BUTTON_PLAY;
    }
}

static void pointer(Input *input, const PointerEvent *event) {
    CourseInput *state = course_input(input);
    if (event->phase == POINTER_DOWN && reaches_strip(input)) {
        *state = (CourseInput){state->course, state->chosen, state->middle, .held = true,
                               .from = event->at};
        glide_to(input, state->middle);
        state->middle_from = state->last_middle = state->middle;
    }
    if (!state->held) {
        return;
    }
    const Strip strip = course_strip(input, 0);
    state->dragged |= point_gap(event->at, state->from) > layout_px(&input->layout, CLICK_SLACK);
    if (state->dragged) {
        const int32_t by =
            strip.upright ? event->at.y - state->from.y : event->at.x - state->from.x;
        glide_to(input, state->middle_from - by / strip.scale);
    }
    state->held = event->phase == POINTER_DOWN || event->phase == POINTER_MOVE;
    if (event->phase == POINTER_UP && state->dragged) {
        glide_to(input, state->middle + state->pace * FLING_TICKS);
    } else if (event->phase == POINTER_UP) {
        click(input);
    }
}

// With the focus on Play the directions choose a stage. Up and down lead on to the other buttons.
static bool key(Input *input, const KeyEvent *event) {
    const CourseInput *state = course_input(input);
    if (event->down && (event->key == KEY_WHEEL_UP || event->key == KEY_WHEEL_DOWN)) {
        glide_to(input, state->target + (event->key == KEY_WHEEL_UP ? -WHEEL_UNITS : WHEEL_UNITS));
        return true;
    }
    const Point way = key_way(event);
    if (input->controls.focus != BUTTON_PLAY || !(way.x || way.y)) {
        return false;
    }
    const Strip strip = course_strip(input, 0);
    const int32_t next = state->chosen + way.x + way.y * strip.columns;
    if (way.x || (strip.upright && next >= 0 && next < strip.course->count)) {
        go_to(input, next);
    } else if (!event->repeated) {
        const bool watches = way.y > 0 && !controls_find(&input->controls, BUTTON_WATCH)->disabled;
        input->controls.focus = watches ? BUTTON_WATCH : BUTTON_LEAVE;
    }
    return true;
}

const Screen course_screen = {
    .state_size = sizeof(CourseInput),
    .back = BACK_GOES_HOME,
    .takes_overlays = true,
    .enter = enter,
    .resize = resize,
    .list_controls = list_controls,
    .use = use,
    .pointer = pointer,
    .key = key,
    .step = step,
    .is_busy = course_is_scrolling,
};
