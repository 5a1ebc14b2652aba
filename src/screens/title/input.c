#include "screens/title/input.h"

#include "base/text.h"
#include "sim/carousel.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static double decimal(const Settings *settings, SettingId id) {
    return (double)settings->values[id] / MILLI;
}

static double dot(WorldPoint a, WorldPoint b) {
    return a.x * b.x + a.y * b.y;
}

static WorldPoint from_to(WorldPoint from, WorldPoint to) {
    return (WorldPoint){to.x - from.x, to.y - from.y};
}

static WorldPoint quarter_turn(WorldPoint way) {
    return (WorldPoint){-way.y, way.x};
}

Lane lane_of(const Settings *settings, LaneId id, double travel) {
    const bool game = id == LANE_GAME;
    const WorldPoint up = {decimal(settings, SETTING_UP_X), decimal(settings, SETTING_UP_Y)};
    const double length = sqrt(dot(up, up));
    const WorldPoint unit =
        length > 0 ? (WorldPoint){up.x / length, up.y / length} : (WorldPoint){0, 1};
    const double distance = decimal(settings, SETTING_CARD_DISTANCE);
    return (Lane){
        .start = {decimal(settings, game ? SETTING_GAME_START_X : SETTING_MEMBER_START_X),
                  decimal(settings, game ? SETTING_GAME_START_Y : SETTING_MEMBER_START_Y)},
        .onward = game ? unit : (WorldPoint){-unit.x, -unit.y},
        .distance = distance,
        .passed = travel / TRAVEL_PER_UNIT / distance,
        .height = decimal(settings, SETTING_CARD_HEIGHT),
        .degrees = decimal(settings, SETTING_CARD_ROTATION),
    };
}

WorldPoint lane_centre(const Lane *lane, int64_t card) {
    const double along = ((double)card - lane->passed) * lane->distance;
    return (WorldPoint){lane->start.x + along * lane->onward.x,
                        lane->start.y + along * lane->onward.y};
}

// How far along the lane a spot is, in cards from its start, and how far to one side, in units.
static double lane_along(const Lane *lane, WorldPoint spot) {
    return dot(from_to(lane->start, spot), lane->onward) / lane->distance;
}

static double lane_aside(const Lane *lane, WorldPoint spot) {
    return fabs(dot(from_to(lane->start, spot), quarter_turn(lane->onward)));
}

static WorldPoint card_rightward(const Lane *lane) {
    const double angle = lane->degrees * (double)RADIANS_PER_DEGREE;
    return (WorldPoint){cos(angle), sin(angle)};
}

// How far apart, along `way`, the centres of a card and a box can be while the two still overlap.
static double reach(const Lane *lane, WorldPoint rightward, double aspect, WorldPoint half_size,
                    WorldPoint way) {
    const double card =
        aspect * fabs(dot(rightward, way)) + fabs(dot(quarter_turn(rightward), way));
    return card * lane->height / 2 + half_size.x * fabs(way.x) + half_size.y * fabs(way.y);
}

CardRange lane_range(const Lane *lane, double aspect, WorldPoint centre, WorldPoint half_size) {
    const double middle = lane->passed + lane_along(lane, centre);
    const double units = reach(lane, card_rightward(lane), aspect, half_size, lane->onward);
    const double cards = fmin(units / lane->distance, (LANE_CARD_LIMIT - 1) / 2.0);
    return (CardRange){(int64_t)ceil(middle - cards), (int64_t)floor(middle + cards)};
}

// Two rectangles overlap unless there is a gap across one of their sides.
bool lane_card_touches(const Lane *lane, int64_t card, double aspect, WorldPoint centre,
                       WorldPoint half_size) {
    const WorldPoint apart = from_to(centre, lane_centre(lane, card));
    const WorldPoint rightward = card_rightward(lane);
    const WorldPoint ways[] = {{1, 0}, {0, 1}, rightward, quarter_turn(rightward)};
    for (int32_t i = 0; i < COUNT_OF(ways); i++) {
        if (fabs(dot(apart, ways[i])) > reach(lane, rightward, aspect, half_size, ways[i])) {
            return false;
        }
    }
    return true;
}

int32_t lane_picture(const Settings *settings, int64_t card, int32_t pictures) {
    const int32_t repeat = settings->values[SETTING_REPEAT_COUNT];
    const int32_t loop = repeat > 0 ? repeat : pictures;
    return (int32_t)((card % loop + loop) % loop) % pictures;
}

double world_pixels_per_unit(Rect window) {
    return (double)max_i32(window.h, 1) / WORLD_HEIGHT;
}

WorldPoint world_half_size(Rect window) {
    return (WorldPoint){window.w / 2.0 / world_pixels_per_unit(window), WORLD_HEIGHT / 2.0};
}

WorldPoint world_to_pixels(Rect window, WorldPoint spot) {
    const double scale = world_pixels_per_unit(window);
    return (WorldPoint){window.w / 2.0 + spot.x * scale, window.h / 2.0 - spot.y * scale};
}

WorldPoint world_from_pixels(Rect window, Point point) {
    const double scale = world_pixels_per_unit(window);
    return (WorldPoint){(point.x - window.w / 2.0) / scale, (window.h / 2.0 - point.y) / scale};
}

enum { CLICK_SLACK = 8, STEM_CAPACITY = 16 };

// Of a fling's speed, what is left after a step; and below what, in units a step, it ends.
static const double FLING_KEPT = 0.972;
static const double FLING_END = 0.0002;
static const double FASTEST_FLING = 0.6;
// Pointers report less often than the sim steps, so one step says little about their speed.
static const double PACE_SMOOTHING = 0.25;

static void receive_cards(Input *input, const RawInput *raw) {
    const LaneId id = raw->kind == RAW_GAME_CARDS ? LANE_GAME : LANE_MEMBER;
    cards_from_text(raw->text, &title_input(input)->lanes[id].cards);
}

// Until told otherwise the cards are the shipped ones, and a folder of the user's own is
// decoration.
static void start(Input *input) {
    if (!settings_text(&input->sim->settings, SETTING_GAME_CARDS)[0]) {
        cards_from_text("blitz,duel,journey,puzzles,runes,zen",
                        &title_input(input)->lanes[LANE_GAME].cards);
    }
    cards_from_text("-,-,-,-", &title_input(input)->lanes[LANE_MEMBER].cards);
}

ModeId title_card_mode(const char *file_name) {
    const char *name = file_name + strspn(file_name, "0123456789-_. ");
    const char *dot = strrchr(name, '.');
    char stem[STEM_CAPACITY];
    snprintf(stem, sizeof stem, "%.*s", dot ? (int)(dot - name) : 0, name);
    int32_t mode = 0;
    return text_to_word(stem, &mode_words, &mode) ? (ModeId)mode : DECORATION;
}

static ModeId card_mode(const Input *input, LaneId id, int64_t card) {
    const Cards *cards = &title_input(input)->lanes[id].cards;
    return cards->count > 0
               ? (ModeId)cards->modes[lane_picture(&input->sim->settings, card, cards->count)]
               : DECORATION;
}

static bool stands_still(const Input *input) {
    return input->sim->settings.values[SETTING_REDUCED_MOTION];
}

static Lane undisturbed_lane(const Input *input, LaneId id, double ahead) {
    const Sim *sim = input->sim;
    const double travel =
        (double)sim->carousel.travel + ahead * sim->settings.values[SETTING_SPEED];
    return lane_of(&sim->settings, id, stands_still(input) ? 0 : travel);
}

static WorldPoint pointer_spot(const Input *input) {
    return world_from_pixels(input->layout.window, input->pointer);
}

Lane title_lane(const Input *input, LaneId id, double ahead) {
    const LaneGrip *grip = &title_input(input)->grip;
    const LaneInput *moved = &title_input(input)->lanes[id];
    Lane lane = undisturbed_lane(input, id, ahead);
    if (grip->held && grip->pick.lane == id) {
        lane.passed = grip->card - lane_along(&lane, pointer_spot(input));
    } else {
        lane.passed += moved->shift + (input->screen == SCREEN_TITLE ? moved->fling * ahead : 0);
    }
    return lane;
}

bool title_lanes_are_moving(const Input *input) {
    const TitleInput *title = title_input(input);
    const bool flung = title->lanes[LANE_GAME].fling != 0 || title->lanes[LANE_MEMBER].fling != 0;
    return (input->sim->settings.values[SETTING_SPEED] != 0 && !stands_still(input)) ||
           (input->screen == SCREEN_TITLE && (flung || title->grip.held));
}

static bool pointer_reaches_cards(const Input *input) {
    const int32_t *values = input->sim->settings.values;
    const bool on_menu =
        values[SETTING_OVERLAY] && rect_holds(title_layout(input).menu, input->pointer);
    return input->screen == SCREEN_TITLE && input->device == DEVICE_POINTER && !on_menu &&
           values[SETTING_OPACITY] > 0 && rect_holds(input->layout.window, input->pointer);
}

CardPick title_pointed_card(const Input *input) {
    const LaneGrip *grip = &title_input(input)->grip;
    if (!pointer_reaches_cards(input) || (grip->held && grip->dragged)) {
        return (CardPick){0};
    }
    const WorldPoint spot = pointer_spot(input);
    for (int32_t id = LANE_COUNT - 1; id >= 0; id--) {
        const Lane lane = title_lane(input, (LaneId)id, 0);
        const CardRange range = lane_range(&lane, CARD_ASPECT, spot, (WorldPoint){0, 0});
        for (int64_t card = range.last; card >= range.first; card--) {
            if (lane_card_touches(&lane, card, CARD_ASPECT, spot, (WorldPoint){0, 0})) {
                const ModeId mode = card_mode(input, (LaneId)id, card);
                return (CardPick){true, (LaneId)id, card, !mode_of(mode)->is_home, mode};
            }
        }
    }
    return (CardPick){0};
}

// A press between two cards takes their lane too.
static void take_hold(Input *input) {
    const WorldPoint spot = pointer_spot(input);
    const Lane lanes[LANE_COUNT] = {title_lane(input, 0, 0), title_lane(input, 1, 0)};
    CardPick pick = title_pointed_card(input);
    if (!pick.found) {
        pick.lane = lane_aside(&lanes[LANE_GAME], spot) <= lane_aside(&lanes[LANE_MEMBER], spot)
                        ? LANE_GAME
                        : LANE_MEMBER;
    }
    const Lane *lane = &lanes[pick.lane];
    if (pick.found || (pointer_reaches_cards(input) && lane_aside(lane, spot) < lane->height / 2)) {
        title_input(input)->grip = (LaneGrip){.held = true,
                                              .pick = pick,
                                              .from = input->pointer,
                                              .card = lane->passed + lane_along(lane, spot),
                                              .passed = lane->passed};
    }
}

// The lane goes on at the pointer's pace, and from there settles to its own.
static void let_go(Input *input) {
    LaneGrip *grip = &title_input(input)->grip;
    const LaneId id = grip->pick.lane;
    const Lane now = undisturbed_lane(input, id, 0);
    const double own_pace = undisturbed_lane(input, id, 1).passed - now.passed;
    const double fastest = FASTEST_FLING / now.distance;
    LaneInput *moved = &title_input(input)->lanes[id];
    moved->shift = title_lane(input, id, 0).passed - now.passed;
    moved->fling = stands_still(input) ? 0 : fmax(-fastest, fmin(grip->pace, fastest)) - own_pace;
    grip->held = false;
}

static void title_cards_pointer(Input *input, const PointerEvent *event) {
    LaneGrip *grip = &title_input(input)->grip;
    if (event->phase == POINTER_DOWN && !grip->held) {
        take_hold(input);
    }
    if (!grip->held) {
        return;
    }
    const int32_t moved = point_gap(event->at, grip->from);
    grip->dragged |= moved > layout_px(&input->layout, CLICK_SLACK);
    if (event->phase == POINTER_UP && !grip->dragged && grip->pick.opens) {
        input_send_open(input, grip->pick.mode);
    }
    if (event->phase == POINTER_UP || event->phase == POINTER_CANCEL) {
        let_go(input);
    }
}

static void title_cards_step(Input *input) {
    for (LaneId id = 0; id < LANE_COUNT; id++) {
        LaneInput *moved = &title_input(input)->lanes[id];
        moved->shift += moved->fling;
        moved->fling *= FLING_KEPT;
        if (fabs(moved->fling) * input->sim->settings.values[SETTING_CARD_DISTANCE] <
            FLING_END * MILLI) {
            moved->fling = 0;
        }
    }
    LaneGrip *grip = &title_input(input)->grip;
    if (grip->held) {
        const double passed = title_lane(input, grip->pick.lane, 0).passed;
        grip->pace += (passed - grip->passed - grip->pace) * PACE_SMOOTHING;
        grip->passed = passed;
    }
}

static void title_cards_enter(Input *input, bool fresh) {
    for (LaneId id = 0; id < LANE_COUNT; id++) {
        title_input(input)->lanes[id].fling = 0;
        if (fresh) {
            title_input(input)->lanes[id].shift = 0;
        }
    }
}

enum { BUTTON_QUIT = 1, BUTTON_FILES, FIRST_SCREEN, FIRST_MODE = FIRST_SCREEN + SCREEN_COUNT };

#define SCREEN_BUTTON(ID) .id = (FIRST_SCREEN + SCREEN_##ID)
// It takes its label and its icon from the mode.
#define MODE_BUTTON(ID) .id = (FIRST_MODE + MODE_##ID)

enum {
    MENU_WIDTH = 400,
    WIDE_MENU_WIDTH = 600,
    LOGO_WIDTH = 470,
    WIDE_LOGO_WIDTH = 620,
    LOGO_HEIGHT = 150,
    FIRST_ROW_HEIGHT = 68,
    GAP = 12,
    MENU_MARGIN = 72,
    ROW_CAPACITY = 4,
};

typedef struct MenuRow {
    int32_t height;
    int32_t gap; // below it
    Control buttons[ROW_CAPACITY];
} MenuRow;

// It ends with a row of no height.
static const MenuRow menu_rows[] = {
    {FIRST_ROW_HEIGHT, GAP, {{MODE_BUTTON(JOURNEY), .primary = true}}},
    {BUTTON_HEIGHT, GAP, {{MODE_BUTTON(PUZZLES)}, {MODE_BUTTON(BLITZ)}}},
    {BUTTON_HEIGHT,
     GAP,
     {{SCREEN_BUTTON(DAILY), .label = N_("Daily"), .icon = "calendar"}, {MODE_BUTTON(ZEN)}}},
    {BUTTON_HEIGHT, SPACE_LARGE, {{MODE_BUTTON(DUEL)}, {MODE_BUTTON(RUNES)}}},
    {SPACE_HUGE,
     GAP,
     {{SCREEN_BUTTON(RECORDS), .label = N_("Records"), .icon = "medal"},
      {SCREEN_BUTTON(SCORES), .label = N_("Top ten"), .icon = "trophy"},
      {SCREEN_BUTTON(HELP), .label = N_("How to play")}}},
    {SPACE_HUGE,
     0,
     {{SCREEN_BUTTON(OPTIONS), .label = N_("Options"), .icon = "gear"},
      {SCREEN_BUTTON(WORKSHOP), .label = N_("Workshop"), .icon = "wrench"},
      {BUTTON_QUIT, .label = N_("Quit"), .icon = "power"}}},
    {0},
};

// A phone that is held upright has the room, and a finger needs it.
static int32_t row_height(const Layout *layout, const MenuRow *row) {
    return layout_px(layout, layout_is_tall(layout) ? row->height * 3 / 2 : row->height);
}

static int32_t menu_height(const Input *input) {
    int32_t height = 0;
    for (const MenuRow *row = menu_rows; row->height > 0; row++) {
        height += row_height(&input->layout, row) + layout_px(&input->layout, row->gap);
    }
    return height;
}

TitleLayout title_layout(const Input *input) {
    const Layout *layout = &input->layout;
    const bool portrait = layout->portrait;
    const Rect window = layout->window;
    const int32_t margin = layout_px(layout, portrait ? SPACE_HUGE : MENU_MARGIN);
    Rect logo = {.w = layout_px(layout, portrait ? WIDE_LOGO_WIDTH : LOGO_WIDTH),
                 .h = layout_px(layout, LOGO_HEIGHT)};
    Rect menu = {.w = layout_px(layout, portrait ? WIDE_MENU_WIDTH : MENU_WIDTH),
                 .h = menu_height(input)};
    if (portrait) {
        menu.x = (window.w - menu.w) / 2;
        menu.y = window.h - margin - menu.h;
        logo.y = margin;
    } else {
        const int32_t gap = layout_px(layout, SPACE_LARGE);
        // A window wider than usual keeps the menu near the cards.
        menu.x = margin + max_i32(window.w - window.h * 16 / 9, 0) / 2;
        logo.y = (window.h - logo.h - gap - menu.h) * 45 / 100;
        menu.y = logo.y + logo.h + gap;
    }
    logo.x = menu.x + (menu.w - logo.w) / 2;
    return (TitleLayout){logo, menu};
}

static const char *badge_of(const Input *input, int32_t id) {
    const Records *records = input->records;
    if (records && id == FIRST_SCREEN + SCREEN_DAILY && !records_day(records, input->today)) {
        return N_("Today");
    }
    if (records && id == FIRST_SCREEN + SCREEN_RECORDS && achievements_unseen(records)) {
        return N_("New");
    }
    const bool resumes = id >= FIRST_MODE && mode_of((ModeId)(id - FIRST_MODE))->resumes;
    return resumes && input->sim->progress.zen.grid.rows > 0 ? N_("In progress") : NULL;
}

static void list_controls(Input *input) {
    if (!input->sim->settings.values[SETTING_OVERLAY]) {
        return;
    }
    const Layout *layout = &input->layout;
    Rect rest = title_layout(input).menu;
    for (const MenuRow *row = menu_rows; row->height > 0; row++) {
        const Rect strip =
            rect_cut_top(&rest, row_height(layout, row), layout_px(layout, row->gap));
        int32_t count = 0;
        while (count < ROW_CAPACITY && row->buttons[count].id != NO_CONTROL) {
            count++;
        }
        for (int32_t i = 0; i < count; i++) {
            Control button = row->buttons[i];
            if (button.id >= FIRST_MODE) {
                button.label = mode_of((ModeId)(button.id - FIRST_MODE))->title;
                button.icon = mode_of((ModeId)(button.id - FIRST_MODE))->icon;
            }
            if (button.id == FIRST_MODE + MODE_JOURNEY && input->journey_begun) {
                button.label = N_("Continue");
            }
            if (button.id == BUTTON_QUIT && input->in_page) {
                button = (Control){BUTTON_FILES, .label = N_("Files"), .icon = "save"};
            }
            button.badge = badge_of(input, button.id);
            button.rect = rect_column(strip, i, count, layout_px(layout, GAP));
            controls_add(&input->controls, button);
        }
    }
}

static void use(Input *input, int32_t control, int32_t value) {
    (void)value;
    if (control >= FIRST_MODE) {
        input_send_open(input, (ModeId)(control - FIRST_MODE));
    } else if (control >= FIRST_SCREEN) {
        input_open_overlay(input, (ScreenId)(control - FIRST_SCREEN));
    } else if (control == BUTTON_FILES) {
        input->requests.files = true;
    } else {
        input->requests.quit = true;
    }
}

static bool key(Input *input, const KeyEvent *event) {
    if (key_presses(event, INTENT_TUNER)) {
        input_open_overlay(input, SCREEN_TUNER);
        return true;
    }
    return false;
}

const Screen title_screen = {
    .state_size = sizeof(TitleInput),
    .takes_overlays = true,
    .start = start,
    .receive = receive_cards,
    .enter = title_cards_enter,
    .list_controls = list_controls,
    .use = use,
    .pointer = title_cards_pointer,
    .key = key,
    .step = title_cards_step,
};
